import { useEffect } from 'preact/hooks';
import type { Box } from '../../catalog.ts';
import { myTable, rememberTable } from '../../my-tables.ts';
import { soloVariants, variantOf } from '../../setup/variants.ts';
import type { Frame, SeatFrame } from '../session/frame.ts';

/** Notes how far a long game has come, for its ticket on the home page and for "Go on". */
export function useProgressNote({ game, ui }: Box, { table }: Frame, { view }: SeatFrame): void {
  const variant = variantOf(game, soloVariants(game), table.options)?.id;
  const progress = ui.progress?.(view);
  const known = myTable(table.id);
  const isNews = known !== undefined && (known.variant !== variant || known.progress !== progress);
  useEffect(() => {
    if (isNews) rememberTable(table.id, { variant, progress });
  }, [known === undefined, variant, progress]);
}
