import Papa from 'papaparse';

// Papa Parse's own pattern lets a formula through when its text has a second line.
const FORMULA = /^[=+\-@\t\r]/;

/** Text that a spreadsheet would run is quoted. */
export const csvText = (fields: string[], data: unknown[][]): string =>
  `${Papa.unparse({ fields, data }, { escapeFormulae: FORMULA })}\r\n`;
