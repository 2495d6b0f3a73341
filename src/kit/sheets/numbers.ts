const NUMBER = /^[+-]?(\d+([.,]\d*)?|[.,]\d+)(e[+-]?\d{1,2})?$/i;

/** The number in a cell as spreadsheets write them, `(3)` and `3-` for -3 included, or nothing. */
export function numberIn(cell = ''): number | undefined {
  if (cell.length > 40) return undefined;
  const plain = cell
    .normalize('NFKC')
    .replace('−', '-')
    .replace(/^\((.+)\)$|^(.+)-$/, '-$1$2');
  return NUMBER.test(plain) ? Number(plain.replace(',', '.')) : undefined;
}

/** The comma or the point, in a number where it could mark thousands or a fraction. */
export const thousandsMark = (cell: string): string | undefined => /^[+-]?[1-9]\d{0,2}([.,])\d{3}$/.exec(cell)?.[1];

export const hasDecimalComma = (cell: string): boolean => /^[+-]?\d+,\d+$/.test(cell) && !thousandsMark(cell);

/** What a spreadsheet shows for a formula that failed. */
export const isErrorCell = (cell: string): boolean =>
  /^(#(REF|DIV\/0|VALUE|NUM|NULL|SPILL|CALC|ERROR|WERT|BEZUG|VALEUR|¡REF|¡VALOR)!|#N\/[AD]|#NV|#NAME\?|Err:\d{3}|#{3,})$/.test(
    cell,
  );
