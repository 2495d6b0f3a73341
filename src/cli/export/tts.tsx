// Deck sheets and a saved object for Tabletop Simulator.
import { join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import type { JSX } from 'preact';
import { InputError } from '../../engine/errors.ts';
import { toMarkup } from '../../kit/print/markup.ts';
import { CARD_HEIGHT, CARD_WIDTH, type PrintedDeck, times } from '../../kit/print/printable.ts';
import { type PrintJob, printableOf } from '../../print/index.ts';
import { checkLetters } from '../../print/pdf.ts';
import { toPng } from '../rasterise.ts';
import type { Files } from './site.ts';

const [MOST_ACROSS, MOST_DOWN] = [10, 7];
/** Ten across and seven down stay within 4,096 pixels. */
const CARD_PIXELS = 408;

const placed = (x: number) => ({
  posX: x,
  posY: 1,
  posZ: 0,
  rotX: 0,
  rotY: 180,
  rotZ: 180,
  scaleX: 1,
  scaleY: 1,
  scaleZ: 1,
});

function sheetOf(drawings: readonly JSX.Element[], across: number, down: number): string {
  return toMarkup(
    <svg
      xmlns="http://www.w3.org/2000/svg"
      viewBox={`0 0 ${across * CARD_WIDTH} ${down * CARD_HEIGHT}`}
      font-family="Nunito, DejaVu Sans"
      aria-hidden="true"
    >
      <rect width="100%" height="100%" fill="#fff" />
      {drawings.map((drawing, at) => (
        <svg
          key={at}
          x={(at % across) * CARD_WIDTH}
          y={Math.floor(at / across) * CARD_HEIGHT}
          width={CARD_WIDTH}
          height={CARD_HEIGHT}
          aria-hidden="true"
        >
          {drawing}
        </svg>
      ))}
    </svg>,
  );
}

/** `url` is where the pictures will be put for other players. Without it the object names them on this computer. */
export async function ttsFiles(
  job: Omit<PrintJob, 'paper' | 'lowInk' | 'backs'>,
  folder: string,
  url?: string,
): Promise<Files> {
  const { name: title, id } = job.game.info;
  const { decks = [] } = await printableOf(job);
  if (decks.length === 0) throw new InputError(`${title} has no cards of its own, so there is no deck to export.`);
  const files: Files = new Map();
  const save = async (
    name: string,
    drawings: readonly JSX.Element[],
    across: number,
    down: number,
  ): Promise<string> => {
    checkLetters(
      drawings.map((drawing) => toMarkup(<g>{drawing}</g>)),
      job.typefaces,
    );
    files.set(name, await toPng(sheetOf(drawings, across, down), across * CARD_PIXELS, job.typefaces.flat()));
    return url ? `${url.replace(/\/?$/, '/')}${name}` : pathToFileURL(resolve(join(folder, name))).href;
  };
  let sheets = 0;

  async function objectOf({ name, cards: all, back }: PrintedDeck, number: number): Promise<object> {
    const kinds = all.filter(({ copies }) => copies > 0);
    const BackURL = await save(`${id}-back-${number + 1}.png`, [back], 1, 1);
    const CustomDeck: Record<number, object> = {};
    const cards: { CardID: number }[] = [];
    for (let first = 0; first < kinds.length; first += MOST_ACROSS * MOST_DOWN) {
      const some = kinds.slice(first, first + MOST_ACROSS * MOST_DOWN);
      const sheet = ++sheets;
      // A sheet has at least two columns and two rows.
      const NumWidth = Math.max(2, Math.min(MOST_ACROSS, some.length));
      const NumHeight = Math.max(2, Math.ceil(some.length / NumWidth));
      const FaceURL = await save(
        `${id}-faces-${sheet}.png`,
        some.map(({ face }) => face),
        NumWidth,
        NumHeight,
      );
      // With `BackIsHidden` the last cell is a card like any other.
      CustomDeck[sheet] = { FaceURL, BackURL, NumWidth, NumHeight, BackIsHidden: true, UniqueBack: false };
      for (const [at, card] of some.entries()) {
        const object = { Name: 'Card', Nickname: card.name, CardID: 100 * sheet + at, Transform: placed(3 * number) };
        cards.push(...times(card.copies, { ...object, CustomDeck: { [sheet]: CustomDeck[sheet] } }));
      }
    }
    // A deck of one is a card.
    if (cards.length === 1) return cards[0];
    const Nickname = decks.length > 1 ? `${title}: ${name}` : title;
    return {
      Name: 'DeckCustom',
      Nickname,
      Transform: placed(3 * number),
      DeckIDs: cards.map(({ CardID }) => CardID),
      CustomDeck,
      ContainedObjects: cards,
    };
  }

  const ObjectStates: object[] = [];
  for (const [number, deck] of decks.entries()) {
    if (deck.cards.some(({ copies }) => copies > 0)) ObjectStates.push(await objectOf(deck, number));
  }
  return files.set(`${id}.json`, JSON.stringify({ SaveName: title, ObjectStates }, null, 2));
}
