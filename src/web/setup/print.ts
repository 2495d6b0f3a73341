// Makes the PDF in the page, so that it needs no server. It is large, and loads only when somebody prints.
import type { Game } from '../../engine/contract/index.ts';
import { readOptions } from '../../engine/options.ts';
import { download } from '../../kit/ui/browser/files.ts';
import { loadTypefaces } from '../../print/fonts.ts';
import { type PrintJob, printGame } from '../../print/index.ts';
import { isBuiltIn, ownGameFile } from '../load-game.ts';

export type PrintChoices = Pick<PrintJob, 'paper' | 'lowInk' | 'backs'>;

export async function downloadPdf(game: Game, rules: Record<string, unknown>, choices: PrintChoices): Promise<void> {
  const { id } = game.info;
  const options = readOptions(game.options, rules);
  const typefaces = await loadTypefaces(async (url) => new Uint8Array(await (await fetch(url)).arrayBuffer()));
  const { art = {} } = isBuiltIn(id)
    ? {}
    : await (await import('../own/index.tsx')).importBoard(ownGameFile(id, game.version, 'board.js'));
  const parse = (html: string): Document => new DOMParser().parseFromString(html, 'text/html');
  const { pdf } = await printGame({ game, options, art, typefaces, parse, ...choices });
  download(`${id}.pdf`, pdf, 'application/pdf');
}
