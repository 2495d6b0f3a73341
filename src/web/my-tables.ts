import { persisted } from '../kit/ui/browser/storage.ts';
import { EXPORTED_GAME } from './exported.ts';

/** What this device remembers of a table, for the home page and for coming back. */
export interface MyTable {
  id: string;
  /** In this browser alone, or on the server. */
  local: boolean;
  /** The secrets that this device holds there: the host's, and one for each person. */
  tokens: string[];
  /** The people at the table who use this device. */
  members: number[];
  game: string;
  names: string[];
  status: 'waiting' | 'playing' | 'over';
  myTurn: boolean;
  /** This device is the game master's there. */
  story?: boolean;
  /** The id of the game's solo variant that is being played, and how far it has come. */
  variant?: string;
  progress?: string;
  seen: number;
}

const store = persisted<Record<string, MyTable>>('tables', {});

/** The newest first. Exported sites on one host share their storage, and each lists only its own game. */
export const myTables = (): MyTable[] =>
  Object.values(store.value)
    .filter(({ local, game }) => !EXPORTED_GAME || (local && game === EXPORTED_GAME.id))
    .sort((a, b) => b.seen - a.seen);

export const myTable = (id: string): MyTable | undefined =>
  Object.hasOwn(store.value, id) ? store.value[id] : undefined;

export const pathOf = ({ id, local }: Pick<MyTable, 'id' | 'local'>): string => `${local ? 'local' : 't'}/${id}`;

export function rememberTable(id: string, change: Partial<MyTable>): void {
  const blank: MyTable = {
    id,
    local: false,
    tokens: [],
    members: [],
    game: '',
    names: [],
    status: 'waiting',
    myTurn: false,
    seen: Date.now(),
  };
  store.change((tables) => ({ ...tables, [id]: { ...blank, ...tables[id], ...change } }));
}

export function forgetTable(id: string): void {
  store.change(({ [id]: _, ...others }) => others);
}

let hasAsked = false;

/** Seats and games live in the site's storage, which a browser may erase unless it has agreed to keep it. */
export function askToKeepStorage(): void {
  if (hasAsked) return;
  hasAsked = true;
  navigator.storage?.persist?.().catch(() => {});
}
