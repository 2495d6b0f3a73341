import { useEffect, useState } from 'preact/hooks';
import { readDraft, writeDraft } from '../../../../kit/ui/browser/drafts.ts';
import { readStored, readVersioned, writeStored } from '../../../../kit/ui/browser/storage.ts';
import { MAPS } from '../../map/maps.ts';
import { readSheet, type Sheet, writeSheet } from '../../map/sheet.ts';

const SHEET = 'excalibur.painter';
const EARLIER = 'excalibur.drawings';
const EARLIER_VERSION = 1;
const HISTORY = 'excalibur.history';
const MOST_UNDOS = 200;
const MOST_UNDOS_STORED = 20;
const MOST_EARLIER = 12;

interface History {
  past: Sheet[];
  sheet: Sheet;
  future: Sheet[];
  /** The gesture that made the last change. */
  gesture?: unknown;
  /** What could be redone before that gesture began. */
  oldFuture?: Sheet[];
}

function lastSheet(): Sheet {
  try {
    return readSheet(readStored(SHEET));
  } catch {
    return { ...readSheet(MAPS[1].text), name: '' };
  }
}

function lastHistory(): History {
  const sheet = lastSheet();
  return { past: [], future: [], ...readDraft<Partial<History>>(HISTORY, writeSheet(sheet)), sheet };
}

const storedDrawings = (): Sheet[] => (readVersioned(EARLIER, EARLIER_VERSION)?.value as Sheet[] | undefined) ?? [];
const isAlike = (a: Sheet, b: Sheet): boolean => a.rows.join() === b.rows.join();
const isOwnWork = (sheet: Sheet): boolean =>
  /[^.]/.test(sheet.rows.join('')) && !MAPS.some(({ text }) => isAlike(readSheet(text), sheet));

export interface SheetEditor {
  sheet: Sheet;
  /** Changes that follow one another with the same `gesture`, such as a stroke or typing a name, are one Undo. */
  change(edit: (sheet: Sheet) => Sheet, gesture?: unknown): void;
  /** Forgets the last change, if this gesture made it. */
  discard(gesture: unknown): void;
  /** Begins another map, and sets the present one aside. */
  startFrom(sheet: Sheet): void;
  /** The drawings that were set aside, newest first. */
  earlier: readonly Sheet[];
  undo: (() => void) | undefined;
  redo: (() => void) | undefined;
}

/** The map being painted and its history, which are still there after a reload. */
export function useSheet(): SheetEditor {
  const [history, setHistory] = useState(lastHistory);
  const [earlier, setEarlier] = useState(storedDrawings);
  const { past, sheet, future } = history;
  useEffect(() => {
    const text = writeSheet(sheet);
    writeStored(SHEET, text);
    writeDraft(HISTORY, { past: past.slice(-MOST_UNDOS_STORED), future: future.slice(0, MOST_UNDOS_STORED) }, text);
  }, [history]);

  const change: SheetEditor['change'] = (edit, gesture) =>
    setHistory((old) => {
      const next = edit(old.sheet);
      if (isAlike(next, old.sheet) && next.name === old.sheet.name) return old;
      const continues = gesture !== undefined && gesture === old.gesture;
      return {
        past: continues ? old.past : [...old.past, old.sheet].slice(-MOST_UNDOS),
        sheet: next,
        future: [],
        gesture,
        oldFuture: continues ? old.oldFuture : old.future,
      };
    });

  const discard: SheetEditor['discard'] = (gesture) =>
    setHistory((old) =>
      old.gesture === gesture
        ? { past: old.past.slice(0, -1), sheet: old.past[old.past.length - 1], future: old.oldFuture ?? [] }
        : old,
    );

  function startFrom(next: Sheet): void {
    const others = storedDrawings().filter((other) => !isAlike(other, sheet) && !isAlike(other, next));
    const value = (isOwnWork(sheet) && !isAlike(sheet, next) ? [sheet, ...others] : others).slice(0, MOST_EARLIER);
    writeStored(EARLIER, JSON.stringify({ version: EARLIER_VERSION, value }));
    setEarlier(value);
    change(() => next);
  }

  const undo = (): void =>
    setHistory({ past: past.slice(0, -1), sheet: past[past.length - 1], future: [sheet, ...future] });
  const redo = (): void => setHistory({ past: [...past, sheet], sheet: future[0], future: future.slice(1) });
  return {
    sheet,
    change,
    discard,
    startFrom,
    earlier,
    undo: past.length > 0 ? undo : undefined,
    redo: future.length > 0 ? redo : undefined,
  };
}
