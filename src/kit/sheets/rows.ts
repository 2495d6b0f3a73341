// Tells a table's rows of cards from its notes, section titles and totals.
import { quote } from '../../engine/errors.ts';
import { oneLine, type Row } from './csv.ts';
import { isErrorCell, numberIn } from './numbers.ts';
import type { Table, TableSpec } from './types.ts';

const SUMMARY = /^(grand |sub-? ?)?(totals?|sum|summe|gesamt|totale|average|avg|mean)\b/i;
/** What may follow such a word in a label that is nothing else: "Total cards:". */
const REST_OF_LABEL = /^\W*((number )?(of )?(cards|friends|copies))?\W*$/i;

/** A note begins with # or //. A card's number such as "#1 Fan", or a colour, does not make one. */
export const isNote = ([first]: readonly string[]): boolean =>
  /^(#(?!\d|[\da-f]{6}$)|\/\/)/i.test(first) && !isErrorCell(first);

const isPlainLabel = (label: string): boolean => SUMMARY.test(label) && REST_OF_LABEL.test(label.replace(SUMMARY, ''));
const filledIn = ({ cells }: Row): number => cells.filter(Boolean).length;
const add = (values: readonly number[]): number => values.reduce((sum, value) => sum + value, 0);

/** Whether a number in the row sums up or averages those in some rows, perhaps by their copies. */
function sumsUp({ cells }: Row, above: readonly Row[], copies: number): boolean {
  const weights = above.map((row) => numberIn(row.cells[copies]) ?? 1);
  return cells.some((cell, column) => {
    const value = numberIn(cell);
    if (value === undefined || above.length === 0) return false;
    const values = above.map((row) => numberIn(row.cells[column]) ?? 0);
    const [sum, weighted] = [add(values), add(values.map((one, at) => one * weights[at]))];
    const figures = [sum, weighted, sum / above.length, weighted / add(weights), add(weights)];
    // An average is shown rounded.
    return figures.some((figure) => Math.abs(figure - value) < (Number.isInteger(value) ? 1e-6 : 0.051));
  });
}

/** Where every card has some number, a row that has only a name is a section's title. */
function hasSections({ rows, keys }: Table): boolean {
  const name = keys.indexOf('name');
  const full = rows.filter((row) => filledIn(row) > 1 && !SUMMARY.test(row.cells[name] ?? ''));
  const isAlwaysNumber = (column: number): boolean => full.every(({ cells }) => numberIn(cells[column]) !== undefined);
  const numbered = keys.some(
    (key, column) => key !== '' && key !== 'name' && key !== 'copies' && isAlwaysNumber(column),
  );
  return numbered && 2 * full.length >= rows.length;
}

/** Takes out the rows that are no cards, each with its reason. */
export function sortRows(table: Table, { things, isLenient }: TableSpec): void {
  const { keys, rows, headings, skipped, warnings } = table;
  const [name, copies] = [keys.indexOf('name'), keys.indexOf('copies')];
  const isInSections = hasSections(table);
  const kept: Row[] = [];
  let sectionStart = 0;
  let wasSummary = false;

  function isSummary(row: Row, label: string): boolean {
    const { cells } = row;
    if (isPlainLabel(label) && (wasSummary || (isLenient && /total/i.test(label)))) return true;
    // "Total Eclipse" is a card if it has all that a card has.
    const isLabelled = isPlainLabel(label) || (SUMMARY.test(label) && filledIn(row) < Math.min(...kept.map(filledIn)));
    const isOnlyNumbers =
      !cells[name] && kept.length > 1 && cells.every((cell) => !cell || numberIn(cell) !== undefined);
    if (!isLabelled && !(isOnlyNumbers && row === rows.at(-1))) return false;
    return sumsUp(row, kept, copies) || sumsUp(row, kept.slice(sectionStart), copies);
  }

  for (const row of rows) {
    const label = oneLine(row.cells[name] || row.cells.find(Boolean) || '');
    const isBare = isInSections && filledIn(row) === 1 && numberIn(label) === undefined;
    let why: string | undefined;
    wasSummary = isSummary(row, label);
    if (wasSummary) why = `${quote(label)} sums up the rows above it.`;
    else if (row.cells.every((cell, column) => oneLine(cell) === (headings[column] ?? '')))
      why = 'It repeats the headings.';
    else if (isBare && row !== rows.at(-1)) {
      why = `${quote(label)} stands alone, like the title of a section. To make it one of the ${things}, fill in another cell.`;
    }
    if (why) {
      skipped.push({ row: row.number, why });
      sectionStart = kept.length;
      continue;
    }
    kept.push(row);
    const doubt = isPlainLabel(label)
      ? 'as it does not add up the rows above it'
      : isBare && 'although its other cells are empty';
    if (doubt) warnings.push(`Row ${row.number}: ${quote(label)} is kept, ${doubt}.`);
  }
  table.rows = kept;
}
