import { type Chance, fraction } from '../../../engine/chance.ts';
import type { Bot, Level } from '../../../engine/contract/index.ts';
import { isFaceDown } from '../rules.ts';
import { AGREE, NO_CARD, partnerOf, type Search, type SearchMemory, type SearchOpen } from '../state/index.ts';
import { columnOf, rowOf, SPOTS, type Spot, spotAt } from '../state/spots.ts';

const NOWHERE = -1;
const spotOfCard = new Int32Array(SPOTS);
const unknown = new Int32Array(SPOTS);

/**
 * A sighting fades after up to `span` further cards, and lasts longer each time it is repeated. How long is fixed by the
 * sighting itself, so that what is forgotten stays forgotten.
 */
function recalls(memory: SearchMemory, spot: Spot, span: number): boolean {
  const card = memory.cards[spot];
  if (card === NO_CARD) return false;
  const vividness = (1 + (Math.imul(memory.seenAt[spot] * SPOTS + card, 0x9e3779b1) >>> 24)) / 256;
  return memory.now - memory.seenAt[spot] <= 2 + span * vividness * memory.sightings[spot];
}

/** The card next to the one that was meant, if one lies there. */
function nextTo(open: SearchOpen, spot: Spot, chance: Chance): Spot {
  const step = chance.below(2) ? 1 : -1;
  const near = chance.below(2)
    ? spotAt(columnOf(spot) + step, rowOf(spot))
    : spotAt(columnOf(spot), rowOf(spot) + step);
  return near !== undefined && isFaceDown(open, near) ? near : spot;
}

/** Takes a pair that it knows of, and otherwise turns a card that it does not know. With no lapses that is the best play. */
function seeker(span: number, slips: number): Bot<Search> {
  return {
    choose({ open }, memory, chance) {
      if (open.givingUp === 'asking') return AGREE;
      spotOfCard.fill(NOWHERE);
      let unknowns = 0;
      let ofKnownPair = NOWHERE;
      for (let spot = 0; spot < SPOTS; spot++) {
        if (!isFaceDown(open, spot)) continue;
        if (!recalls(memory, spot, span)) {
          unknown[unknowns++] = spot;
          continue;
        }
        spotOfCard[memory.cards[spot]] = spot;
        if (spotOfCard[partnerOf(memory.cards[spot])] !== NOWHERE) ofKnownPair = spot;
      }
      const meant = open.upCard === NO_CARD ? ofKnownPair : spotOfCard[partnerOf(open.upCard)];
      if (meant === NOWHERE) return unknown[chance.below(unknowns)];
      return fraction(chance) < slips ? nextTo(open, meant, chance) : meant;
    },
  };
}

const BOTS = { easy: seeker(14, 0.25), medium: seeker(40, 0.12), hard: seeker(Number.POSITIVE_INFINITY, 0) };

export const bot = (level: Exclude<Level, 'random'>): Bot<Search> => BOTS[level];
