// Print and play: a game's cards, boards, counters and rules as a PDF. It runs in Node and in a page.

import type { Game } from '../engine/contract/index.ts';
import { InputError } from '../engine/errors.ts';
import type { OptionSpec, Options, OptionValue } from '../engine/options.ts';
import { sameData } from '../engine/state.ts';
import { capitalised } from '../engine/words.ts';
import { PRINTS } from '../games/prints.ts';
import type { Art } from '../kit/define/design/look.ts';
import { isDesigned } from '../kit/define/display.ts';
import { toMarkup } from '../kit/print/markup.ts';
import type { Passage, Printable } from '../kit/print/printable.ts';
import { ownPrintable } from './own-game.tsx';
import { type Typefaces, writePdf } from './pdf.ts';
import { type ParseHtml, paragraphsOf, rulesSheets } from './rules-sheets.tsx';
import { cardSheets, cutoutSheets, PAPERS, posterSheets } from './sheets.tsx';

export interface PrintJob {
  game: Game;
  options: Options;
  art: Art;
  paper: keyof typeof PAPERS;
  lowInk: boolean;
  backs: boolean;
  typefaces: Typefaces;
  parse: ParseHtml;
}

/** A section that only says where to tap is of no use at a real table. */
const isForPaper = ({ paragraphs }: Passage): boolean =>
  paragraphs.filter((text) => /\b(tap|drag|pinch)\b/i.test(text)).length < 2;

/** A game's things, with the rules page's words where it has one. */
export async function printableOf({
  game,
  options,
  art,
  parse,
}: Pick<PrintJob, 'game' | 'options' | 'art' | 'parse'>): Promise<Printable> {
  if (isDesigned(game)) return ownPrintable(game, options, art);
  const { id, name } = game.info;
  if (!Object.hasOwn(PRINTS, id)) {
    throw new InputError(
      `${name} cannot be printed: ${game.live ? 'it is played in real time' : 'it is not made with defineGame, so its things are not known'}.`,
    );
  }
  const { page, things } = await PRINTS[id](options);
  const sections =
    things.rules ?? page.sections.map(({ title, body }) => ({ title, paragraphs: paragraphsOf(body, parse) }));
  const rulings = { title: 'Our rulings', paragraphs: page.rulings.map((ruling) => `• ${ruling}`) };
  return {
    ...things,
    rules: [
      { title: 'The aim', paragraphs: [page.aim] },
      ...sections.filter(isForPaper),
      rulings,
      { title: '', paragraphs: [page.credit] },
    ],
  };
}

function valueInWords(spec: OptionSpec, value: OptionValue): string {
  if (spec.kind === 'flag') return value ? 'yes' : 'no';
  if (spec.kind === 'choice') return spec.choices.find((choice) => choice.value === value)?.label ?? String(value);
  if (spec.kind === 'data') return spec.presets?.find(({ text }) => text === value)?.label ?? 'your own';
  return [value].flat().join(', ');
}

function houseRules(game: Game, options: Options): Passage {
  const changed = Object.entries(game.options).filter(
    ([name, spec]) => !sameData(options[name] ?? spec.default, spec.default),
  );
  const paragraphs = changed.map(
    ([name, spec]) => `• ${spec.label}: ${valueInWords(spec, options[name])}. ${spec.about ?? ''}`,
  );
  return { title: 'House rules for this table, which come before the rest', paragraphs };
}

function gameMastersReference({ scene }: Game, options: Options): Passage[] {
  if (!scene) return [];
  const blanks = (given: Options): string[] =>
    scene.beats(given).map(({ label }) => `${label}:\n${'_'.repeat(36)}\n${'_'.repeat(36)}`);
  const help = scene.help?.option;
  const [alone, helped] = [false, true].map((isOn) => blanks(help ? { ...options, [help]: isOn } : options));
  return [
    { title: 'What happens in the story', paragraphs: alone },
    { title: 'When an MC helps', paragraphs: sameData(alone, helped) ? [] : helped },
    { title: 'The endings, from best to worst', paragraphs: scene.endings.map((ending) => `• ${capitalised(ending)}`) },
  ];
}

export async function printGame(job: PrintJob): Promise<{ pdf: Uint8Array<ArrayBuffer>; pages: number }> {
  const { game, options, backs } = job;
  const { name } = game.info;
  const paper = PAPERS[job.paper];
  const { decks = [], posters = [], cutouts = [], needs, rules = [] } = await printableOf(job);
  // The cards come first, so that each sheet of faces has its backs on the other side.
  const cards = cardSheets(decks, paper, backs);
  const things = [
    ...cards,
    ...posters.flatMap((one) => posterSheets(one, paper)),
    ...cutouts.flatMap((one) => cutoutSheets(one, paper)),
  ];
  const advice = [
    things.length > 0 && 'Print at actual size, not shrunk to fit.',
    backs &&
      cards.length > 0 &&
      `Print pages 1 to ${cards.length} on both sides, turned on the long edge, and the rest on one.`,
    needs && `You need: ${needs}`,
  ];
  const preparing = {
    title: 'Before you play',
    paragraphs: advice.filter((line) => typeof line === 'string' && line !== '') as string[],
  };
  const reference = gameMastersReference(game, options);
  const pages = [
    ...things,
    ...rulesSheets(name, [preparing, houseRules(game, options), ...rules], paper),
    ...(reference.length > 0 ? rulesSheets(`${name}: for the game master`, reference, paper) : []),
  ].map(toMarkup);
  return { pdf: await writePdf({ ...job, title: name, pages, size: paper }), pages: pages.length };
}
