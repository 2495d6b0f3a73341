// What `print` and `export` need of Node to draw a game's things.
import { readFile } from 'node:fs/promises';
import { parseHTML } from 'linkedom';
import type { GameBundle } from '../engine/bundle.ts';
import type { Art } from '../kit/define/design/look.ts';
import { loadTypefaces } from '../print/fonts.ts';
import type { PrintJob } from '../print/index.ts';

export const printingTools = async (
  bundle?: GameBundle & { art?: Art },
): Promise<Pick<PrintJob, 'art' | 'typefaces' | 'parse'>> => ({
  art: bundle?.art ?? {},
  typefaces: await loadTypefaces(readFile),
  parse: (html) => parseHTML(html).document as unknown as Document,
});
