export const CARD_ASPECT = 1.4;

// All in card widths.
const LEAST_STEP = 0.44;
const WIDEST_STEP = 0.82;
const LEAST_GAP = 0.22;
const WIDEST_GAP = 0.7;
const ROW_STEP = 0.92;
/** Room above for a card that is lifted, and below for the curve. */
const MARGIN = 0.16;
/** Room at the two ends together, where the cards lean out. */
const ENDS = 0.26;

export interface FanPlace {
  x: number;
  y: number;
  degrees: number;
}

export interface FanLayout {
  cardWidth: number;
  places: FanPlace[];
}

export interface FanRoom {
  width: number;
  height: number;
  mostCardWidth: number;
}

/** Shares the cards evenly between rows. A row ends early or late by a card or two to keep a group whole. */
function splitRows(count: number, rows: number, groupStarts: readonly number[]): number[][] {
  const starts = Array.from({ length: rows + 1 }, (_, row) => {
    const even = Math.ceil((row * count) / rows);
    if (row === 0 || row === rows || count < 5 * rows) return even;
    return [0, -1, 1, -2, 2].map((shift) => even + shift).find((start) => groupStarts.includes(start)) ?? even;
  });
  return starts
    .slice(1)
    .map((end, row) => Array.from({ length: Math.max(0, end - starts[row]) }, (_, index) => starts[row] + index))
    .filter((row) => row.length > 0);
}

const gapsIn = (row: readonly number[], groupStarts: readonly number[]): number =>
  row.slice(1).filter((index) => groupStarts.includes(index)).length;

function widestCard(rows: readonly number[][], groupStarts: readonly number[], room: FanRoom): number {
  const spans = rows.map((row) => 1 + ENDS + (row.length - 1) * LEAST_STEP + gapsIn(row, groupStarts) * LEAST_GAP);
  const depth = CARD_ASPECT + 2 * MARGIN + (rows.length - 1) * ROW_STEP;
  return Math.min(room.mostCardWidth, room.width / Math.max(...spans), room.height / depth);
}

/** Places a hand in a box, in as many rows as give the largest cards with every corner index showing. */
export function layOutFan(count: number, room: FanRoom, groupStarts: readonly number[] = []): FanLayout {
  let rows: number[][] = [];
  let cardWidth = 0;
  for (let rowCount = 1; rowCount <= Math.min(5, count); rowCount++) {
    const split = splitRows(count, rowCount, groupStarts);
    const width = widestCard(split, groupStarts, room);
    // Another row must earn its place.
    if (width > cardWidth * 1.08 || rowCount === 1) [rows, cardWidth] = [split, width];
  }
  const top = (room.height - cardWidth * (CARD_ASPECT + (rows.length - 1) * ROW_STEP)) / 2;
  const curved = rows.length === 1 && groupStarts.length === 0;
  const places = rows.flatMap((row, rowIndex) => {
    const steps = Math.max(1, row.length - 1);
    const gapCount = gapsIn(row, groupStarts);
    const free = room.width - cardWidth * (1 + ENDS);
    // Spare room parts the groups first, and only then spreads their cards.
    const gap = Math.min(WIDEST_GAP * cardWidth, (free - steps * LEAST_STEP * cardWidth) / Math.max(1, gapCount));
    const gaps = gapCount * gap;
    const step = Math.min(WIDEST_STEP * cardWidth, (free - gaps) / steps);
    const left = (room.width - cardWidth - gaps - step * (row.length - 1)) / 2;
    return row.map((_, column) => {
      const offCentre = curved ? (column - (row.length - 1) / 2) / Math.max(3, (row.length - 1) / 2) : 0;
      return {
        x: left + column * step + gapsIn(row.slice(0, column + 1), groupStarts) * gap,
        y: top + (rowIndex * ROW_STEP + offCentre * offCentre * 0.1) * cardWidth,
        degrees: offCentre * 6,
      };
    });
  });
  return { cardWidth, places };
}
