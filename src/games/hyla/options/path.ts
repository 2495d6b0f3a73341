import { InputError, quote } from '../../../engine/errors.ts';

export const MOST_SQUARES = 400;
export const MOST_EVENTS = 40;
const LONGEST_NAME = 40;

export const USUAL_PATH = 'S.H.H.H.EEE.H.HH..EEEH..H.H.EE.H.H.H.EEE.HH..H.EE.H.H.H.EEEF';

export const USUAL_EVENTS = ['Field trip', 'School play', 'Picnic', 'Birthday party', 'Snow day', 'Summer camp'];

export interface PathEvent {
  name: string;
  first: number;
  last: number;
}

export interface Path {
  /** One letter a square: `S`, `.`, `H`, `E` or `F`. */
  squares: string;
  finish: number;
  events: PathEvent[];
  /** For each square, the number of its event, or -1. */
  eventAt: number[];
}

interface Written {
  squares: string;
  /** The file's line for each square. */
  lines: number[];
  names: string[];
  namesLine: number;
}

const fault = (line: number, text: string): InputError => new InputError(`Line ${line} of the board: ${text}`);

function readSquares(row: string, line: number, written: Written): void {
  // Word processors turn three dots into one character, and spreadsheets put separators between cells.
  for (const typed of row.replaceAll('…', '...').replace(/[\s,;|"]/g, '')) {
    const letter = typed.toUpperCase();
    if (letter.length > 1 || !'S.HEF'.includes(letter)) {
      const advice = 'Use S (start), . (plain), H (Hyla), E (event) and F (finish). Begin a title or a note with #.';
      throw fault(line, `${quote(typed)} is not a square. ${advice}`);
    }
    if (written.squares.length === MOST_SQUARES) throw fault(line, `a board has ${MOST_SQUARES} squares at most.`);
    written.squares += letter;
    written.lines.push(line);
  }
}

function readLines(text: string): Written {
  const written: Written = { squares: '', lines: [], names: [], namesLine: 0 };
  for (const [index, whole] of text.split('\n').entries()) {
    const row = whole.trim();
    const [, key, value] = /^(version|events?)\s*[:=](.*)$/is.exec(row) ?? [];
    if (key === undefined) {
      if (!row.startsWith('#')) readSquares(row, index + 1, written);
    } else if (key.toLowerCase() === 'version') {
      if (value.trim() !== '1') throw fault(index + 1, `only version 1 is known, not ${quote(value.trim())}.`);
    } else {
      const names = value.split(/[,;\t]/).map((name) => name.replace(/[\s\p{Cc}]+/gu, ' ').trim());
      written.names.push(...names.filter(Boolean).slice(0, MOST_EVENTS + 1));
      written.namesLine = index + 1;
      const long = names.find((name) => name.length > LONGEST_NAME);
      if (long) throw fault(index + 1, `the name ${quote(long)} is longer than ${LONGEST_NAME} characters.`);
    }
  }
  return written;
}

function checkEnds({ squares, lines }: Written): void {
  if (squares === '') throw new InputError(`The board has no squares. One looks like this: S.H.H.EEE.H.EEEF`);
  if (squares[0] !== 'S') throw fault(lines[0], 'the first square must be S, the start.');
  const secondStart = squares.indexOf('S', 1);
  if (secondStart > 0) throw fault(lines[secondStart], `square ${secondStart + 1} is a second start.`);
  const finish = squares.indexOf('F');
  if (finish < 0) throw fault(lines[squares.length - 1], 'the last square must be F, the finish.');
  if (finish < squares.length - 1) throw fault(lines[finish + 1], 'there are squares after F, the finish.');
}

function usualName(event: number): string {
  const name = USUAL_EVENTS[event % USUAL_EVENTS.length];
  const year = Math.floor(event / USUAL_EVENTS.length) + 1;
  return year === 1 ? name : `${name} ${year}`;
}

function pathOf(written: Written): Path {
  checkEnds(written);
  const { squares, lines, names } = written;
  const events = [...squares.matchAll(/E+/g)].map((run, event) => ({
    name: names[event] ?? usualName(event),
    first: run.index,
    last: run.index + run[0].length - 1,
  }));
  if (events.length === 0) throw new InputError('The board has no event (E), so nobody could make a friend.');
  if (events.length > MOST_EVENTS) {
    throw fault(lines[events[MOST_EVENTS].first], `a board has ${MOST_EVENTS} events at most.`);
  }
  if (names.length > events.length) {
    throw fault(written.namesLine, `there are more names than the board has events (${events.length}).`);
  }
  const eventAt = [...squares].map((_, at) => events.findIndex(({ first, last }) => first <= at && at <= last));
  return { squares, finish: squares.length - 1, events, eventAt };
}

export const readPath = (text: string): Path => pathOf(readLines(text));

export function cleanPath(text: string): string {
  const written = readLines(text);
  const { squares } = pathOf(written);
  return written.names.length === 0 ? squares : `${squares}\nevents: ${written.names.join(', ')}`;
}
