import type { JSX } from 'preact';
import { type Choice, Select } from '../parts/fields.tsx';
import type { Row } from './question.ts';

/** `example` is shown in the empty text box. A choice without one takes no text. */
export type RowChoice = Choice<string> & { example?: string };

interface RowsProps {
  legend: string;
  /** What one row is: "option". */
  noun: string;
  choices: readonly RowChoice[];
  rows: Row[];
  most: number;
  onChange(rows: Row[]): void;
}

/** A list that grows and shrinks, of names to pick with a value or a range for each. */
export function Rows({ legend, noun, choices, rows, most, onChange }: RowsProps): JSX.Element {
  const unused = choices.find(({ value }) => rows.every(({ name }) => name !== value));
  return (
    <fieldset class="lab-rows">
      <legend>{legend}</legend>
      {rows.map((row, index) => {
        const choice = choices.find(({ value }) => value === row.name);
        return (
          <div class="lab-row" key={index}>
            <Select
              label={`${legend}: ${noun} ${index + 1}`}
              value={row.name}
              choices={choices}
              onChange={(name) => onChange(rows.with(index, { name, text: '' }))}
            />
            {choice?.example && (
              <input
                type="text"
                autocomplete="off"
                aria-label={`Values for ${choice.label}`}
                placeholder={choice.example}
                value={row.text}
                onInput={(event) => onChange(rows.with(index, { ...row, text: event.currentTarget.value }))}
              />
            )}
            {rows.length > 1 && (
              <button
                type="button"
                class="button quiet small"
                aria-label={`Remove ${choice?.label}`}
                onClick={() => onChange(rows.toSpliced(index, 1))}
              >
                ×
              </button>
            )}
          </div>
        );
      })}
      {unused && rows.length < most && (
        <button
          type="button"
          class="button quiet small"
          onClick={() => onChange([...rows, { name: unused.value, text: '' }])}
        >
          Add an {noun}
        </button>
      )}
    </fieldset>
  );
}
