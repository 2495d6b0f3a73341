import { useEffect, useState } from 'preact/hooks';
import { MAPS } from '../../map/maps.ts';
import { readSheet, type Sheet, writeSheet } from '../../map/sheet.ts';
import { keep, kept } from '../storage.ts';

const KEY = 'painter';
const MOST_UNDOS = 200;

function lastSheet(): Sheet {
  try {
    return readSheet(kept(KEY));
  } catch {
    return { ...readSheet(MAPS[1].text), name: '' };
  }
}

export interface SheetEditor {
  sheet: Sheet;
  /** With `continues`, one Undo takes back this change and the one before it. */
  change(edit: (sheet: Sheet) => Sheet, continues?: boolean): void;
  undo: (() => void) | undefined;
}

/** The map being painted, which is still there after a reload. */
export function useSheet(): SheetEditor {
  const [history, setHistory] = useState(() => [lastSheet()]);
  const sheet = history[history.length - 1];
  useEffect(() => keep(KEY, writeSheet(sheet)), [sheet]);
  return {
    sheet,
    change: (edit, continues) =>
      setHistory((past) => [...past.slice(-MOST_UNDOS, continues ? -1 : undefined), edit(past[past.length - 1])]),
    undo: history.length > 1 ? () => setHistory(history.slice(0, -1)) : undefined,
  };
}
