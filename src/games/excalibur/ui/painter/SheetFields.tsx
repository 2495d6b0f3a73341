import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { messageOf } from '../../../../engine/errors.ts';
import { useDraft } from '../../../../kit/ui/browser/drafts.ts';
import { readTextFile } from '../../../../kit/ui/browser/files.ts';
import { MAPS } from '../../map/maps.ts';
import { LONGEST_NAME, readSheet, type Sheet, writeSheet } from '../../map/sheet.ts';
import { LARGEST_SIDE } from '../../map/squares.ts';
import { blank, resized } from './edits.ts';
import type { SheetEditor } from './use-sheet.ts';

/** The map's name and size, and the ways to start from another map. */
export function SheetFields({ sheet, change, startFrom, earlier }: SheetEditor): JSX.Element {
  const [trouble, setTrouble] = useState('');
  // What is being typed stays as typed, faults and all, until the map is changed some other way.
  const [typed, setTyped] = useDraft<{ text: string; map: string } | null>('excalibur.typed-map', null);
  const size = { Width: sheet.rows[0].length, Height: sheet.rows.length };

  function load(text: string, use: (read: Sheet) => void): Sheet {
    try {
      const read = readSheet(text);
      use(read);
      setTrouble('');
      return read;
    } catch (error) {
      setTrouble(messageOf(error));
      return sheet;
    }
  }

  const type = (text: string): void =>
    setTyped({ text, map: writeSheet(load(text, (read) => change(() => read, 'text'))) });

  function open(input: HTMLInputElement): void {
    const file = input.files?.[0];
    if (file) {
      readTextFile(file, 1).then(
        (text) => load(text, startFrom),
        (error) => setTrouble(messageOf(error)),
      );
    }
    input.value = '';
  }

  function resize(side: string, value: number): void {
    const fits = Number.isInteger(value) && value >= 1 && value <= LARGEST_SIDE;
    setTrouble(fits ? '' : `${side} is a whole number from 1 to ${LARGEST_SIDE}.`);
    if (fits) change((old) => (side === 'Width' ? resized(old, value, size.Height) : resized(old, size.Width, value)));
  }

  return (
    <>
      <div class="excalibur-row">
        <label class="excalibur-name">
          Name
          <input
            type="text"
            maxLength={LONGEST_NAME}
            value={sheet.name}
            onInput={({ currentTarget: { value } }) => change((old) => ({ ...old, name: value }), 'name')}
          />
        </label>
        {Object.entries(size).map(([side, value]) => (
          <label key={side}>
            {side}
            <input
              type="number"
              min={1}
              max={LARGEST_SIDE}
              value={value}
              onChange={(event) => resize(side, event.currentTarget.valueAsNumber)}
            />
          </label>
        ))}
      </div>
      <fieldset class="excalibur-row">
        <legend>Start from</legend>
        <button type="button" class="button small quiet" onClick={() => startFrom(blank(sheet))}>
          A blank sheet
        </button>
        {MAPS.map(({ label, text }) => (
          <button key={label} type="button" class="button small quiet" onClick={() => load(text, startFrom)}>
            {label}
          </button>
        ))}
      </fieldset>
      {earlier.length > 0 && (
        <fieldset class="excalibur-row">
          <legend>Your earlier drawings</legend>
          {earlier.map((drawing, index) => (
            <button
              key={drawing.rows.join()}
              type="button"
              class="button small quiet"
              onClick={() => startFrom(drawing)}
            >
              {drawing.name.trim() || `Drawing ${earlier.length - index}`}
            </button>
          ))}
        </fieldset>
      )}
      <label>
        Open a map file
        <input type="file" accept=".txt,.csv" onChange={(event) => open(event.currentTarget)} />
      </label>
      {trouble && (
        <p class="excalibur-trouble" role="alert">
          {trouble}
        </p>
      )}
      <details>
        <summary>Type it as text</summary>
        <textarea
          aria-label="The map as text"
          rows={14}
          wrap="off"
          spellcheck={false}
          value={typed?.map === writeSheet(sheet) ? typed.text : writeSheet(sheet)}
          onInput={(event) => type(event.currentTarget.value)}
        />
      </details>
    </>
  );
}
