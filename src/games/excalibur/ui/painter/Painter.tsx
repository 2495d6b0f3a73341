import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import type { ToolProps } from '../../../../kit/ui/board.ts';
import { useDraft } from '../../../../kit/ui/browser/drafts.ts';
import { download } from '../../../../kit/ui/browser/files.ts';
import { layOut, SIDE_NAMES } from '../../map/battlefield.ts';
import { faultsOf } from '../../map/check.ts';
import { tidyName, writeSheet } from '../../map/sheet.ts';
import type { Square } from '../../map/squares.ts';
import { Canvas } from './Canvas.tsx';
import { mirrored, paint, type Symmetry } from './edits.ts';
import { HAND, Palette } from './Palette.tsx';
import { SheetFields } from './SheetFields.tsx';
import { useSheet } from './use-sheet.ts';
import './painter.css';

const SYMMETRIES: Record<Symmetry, string> = { turn: 'Half a turn', flip: 'Left to right', none: 'Off' };
const GROUNDS = { paper: 'Graph paper', ruler: 'Tablecloth' };
const MOST_FAULTS_SHOWN = 6;

export function Painter({ setTable }: ToolProps): JSX.Element {
  const editor = useSheet();
  const { sheet, change, undo, redo } = editor;
  const [brush, setBrush] = useState('~');
  const [side, setSide] = useState(0);
  const [symmetry, setSymmetry] = useState<Symmetry>('turn');
  const [ground, setGround] = useDraft<string>('excalibur.painter-ground', 'paper');
  const map = useMemo(() => layOut(sheet), [sheet.rows]);
  const faults = useMemo(() => faultsOf(map), [map]);
  const fileName = `${tidyName(sheet.name)
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]+/gu, '-')}.txt`;

  function onPaint(squares: Square[], gesture?: unknown): void {
    change((old) => paint(old, squares, side === 0 ? brush : brush.toLowerCase(), symmetry), gesture);
  }

  return (
    <div class="excalibur-painter">
      <div class="excalibur-studio">
        <Palette brush={brush} side={side} onBrush={setBrush} />
        <Canvas
          map={map}
          isCloth={ground === 'ruler'}
          faults={faults}
          onPaint={brush === HAND ? undefined : onPaint}
          onDiscard={editor.discard}
        />
      </div>
      <div class="excalibur-desk">
        <div class="excalibur-row">
          <label>
            Side
            <select value={side} onChange={(event) => setSide(Number(event.currentTarget.value))}>
              {SIDE_NAMES.map((name, seat) => (
                <option key={name} value={seat}>
                  {name}
                </option>
              ))}
            </select>
          </label>
          <label>
            Mirror
            <select value={symmetry} onChange={(event) => setSymmetry(event.currentTarget.value as Symmetry)}>
              {Object.entries(SYMMETRIES).map(([value, label]) => (
                <option key={value} value={value}>
                  {label}
                </option>
              ))}
            </select>
          </label>
          <label>
            Played on
            <select value={ground} onChange={(event) => setGround(event.currentTarget.value)}>
              {Object.entries(GROUNDS).map(([value, label]) => (
                <option key={value} value={value}>
                  {label}
                </option>
              ))}
            </select>
          </label>
          <button type="button" class="button small quiet" data-rapid disabled={!undo} onClick={undo}>
            Undo
          </button>
          <button type="button" class="button small quiet" data-rapid disabled={!redo} onClick={redo}>
            Redo
          </button>
          <button
            type="button"
            class="button small quiet"
            disabled={symmetry === 'none'}
            onClick={() => change((old) => mirrored(old, symmetry))}
          >
            Copy the left half to the right
          </button>
        </div>
        <div role="status" class={faults.length > 0 ? 'excalibur-trouble' : 'excalibur-fit'}>
          {faults.length === 0 && <p>This map is ready to play.</p>}
          {faults.slice(0, MOST_FAULTS_SHOWN).map(({ message }) => (
            <p key={message}>{message}</p>
          ))}
        </div>
        <div class="excalibur-row">
          <button
            type="button"
            class="button primary"
            disabled={faults.length > 0}
            onClick={() => setTable({ map: writeSheet(sheet), ground })}
          >
            Play on this map
          </button>
          <button type="button" class="button" onClick={() => download(fileName, writeSheet(sheet))}>
            Download
          </button>
        </div>
        <SheetFields {...editor} />
      </div>
    </div>
  );
}
