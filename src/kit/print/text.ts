// Breaks text into lines that fit a box. It goes by a table of widths, so that a screen and a printer agree.

/** Of Nunito's characters from the space to the tilde, in hundredths of the size: regular, then extra bold. */
const WIDTHS = [
  '26 23 40 60 60 93 70 23 32 32 45 60 23 43 23 29 60 60 60 60 60 60 60 60 60 60 23 23 60 60 60 45 95 73 68 68 75 59 55 73 77 26 33 63 55 86 74 77 64 77 67 62 61 73 69 111 65 60 59 32 29 32 60 50 36 53 59 47 59 54 34 59 57 24 24 50 30 86 57 56 59 59 36 49 35 57 52 85 53 52 47 36 27 36 60',
  '28 26 49 60 60 96 75 26 39 39 46 60 26 44 26 34 60 60 60 60 60 60 60 60 60 60 26 26 60 60 60 47 96 76 70 69 78 61 57 75 78 30 38 69 58 88 76 80 67 80 70 65 64 75 73 112 69 64 62 38 34 38 60 50 39 56 61 48 61 55 39 62 60 27 28 56 34 89 60 59 61 61 42 50 41 59 54 87 56 54 48 42 31 42 60',
].map((row) => row.split(' ').map(Number));
/** Of other alphabets' small letters, regular and extra bold, and of anything else. */
const SMALL_WIDTHS = [56, 61];
const OTHER_WIDTH = 68;
export const LINE_HEIGHT = 1.25;
/** An icon is a square a little larger than the size. */
export const ICON_WIDTH = 1.15;

/** At size 1. */
export function widthOf(text: string, isBold = false): number {
  let total = 0;
  for (const letter of text.normalize('NFD').replace(/\p{M}/gu, '')) {
    const known = WIDTHS[Number(isBold)][(letter.codePointAt(0) ?? 0) - 32];
    total += known ?? (/\p{Ll}/u.test(letter) ? SMALL_WIDTHS[Number(isBold)] : OTHER_WIDTH);
  }
  return total / 100;
}

export interface Run {
  /** Words, or an icon's name. */
  text: string;
  isIcon: boolean;
  /** At size 1. */
  width: number;
}

export interface Type {
  isBold?: boolean;
  /** Whether `{name}` in the text stands for an icon. */
  hasIcon?(name: string): boolean;
}

function runsOf(line: string, { isBold, hasIcon }: Type): Run[] {
  const runs: Run[] = [];
  for (const part of line.split(/(\{[^{}]+\})/).filter(Boolean)) {
    const name = /^\{(.+)\}$/.exec(part)?.[1];
    if (name && hasIcon?.(name)) runs.push({ text: name, isIcon: true, width: ICON_WIDTH });
    else runs.push({ text: part, isIcon: false, width: widthOf(part, isBold) });
  }
  return runs;
}

export const widthOfRuns = (runs: readonly Run[]): number => runs.reduce((total, { width }) => total + width, 0);

/** `room` is the width at size 1. A word that is wider has a line to itself. */
export function wrap(text: string, room: number, type: Type = {}): Run[][] {
  const space = widthOf(' ', type.isBold);
  return text.split('\n').flatMap((paragraph) => {
    const lines: string[][] = [[]];
    let used = 0;
    for (const word of paragraph.match(/(\{[^{}]+\}|[^ ])+/g) ?? []) {
      const width = widthOfRuns(runsOf(word, type));
      if (used > 0 && used + width > room) {
        lines.push([]);
        used = 0;
      }
      lines[lines.length - 1].push(word);
      used += width + space;
    }
    return lines.map((words) => runsOf(words.join(' '), type));
  });
}

/** The largest size up to `most` at which the text fits a box, with its lines. */
export function fit(
  text: string,
  width: number,
  height: number,
  most: number,
  type: Type = {},
): { size: number; lines: Run[][] } {
  for (let size = most; ; size *= 0.94) {
    const lines = wrap(text, width / size, type);
    const fits =
      lines.length * size * LINE_HEIGHT <= height && lines.every((runs) => widthOfRuns(runs) * size <= width);
    if (fits || size < 0.3) return { size, lines };
  }
}
