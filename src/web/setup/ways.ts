import type { Game } from '../../engine/contract/index.ts';
import { counted } from '../../engine/words.ts';
import type { SeatKind } from '../../host/protocol.ts';
import type { GlyphName } from '../parts/Glyph.tsx';
import { botsInWords, type HouseRules, peopleIn, seatsFor } from './seating.ts';

export type Way = 'alone' | 'online' | 'shared';

export const WAY_GLYPHS: Record<Way, GlyphName> = { alone: 'bot', online: 'link', shared: 'screen' };

/** The ways in which a game can be played, each with the seats that it starts with. */
export function waysToPlay(game: Game, preset?: SeatKind[]): Partial<Record<Way, SeatKind[]>> {
  const most = game.info.seats[1];
  const ways: Partial<Record<Way, SeatKind[]>> = { alone: seatsFor(game, 1), online: seatsFor(game, most) };
  if (most > 1) ways.shared = seatsFor(game, 2);
  if (!preset) return ways;
  if (peopleIn(preset) <= 1) return { ...ways, alone: preset, online: preset.map(() => 'human') };
  return { ...ways, online: preset, ...(ways.shared && { shared: preset }) };
}

/** The label of a way's button, and a line that says who will play. */
export function wayInWords(way: Way, seats: readonly SeatKind[], game: Game): [title: string, line: string] {
  const people = peopleIn(seats);
  const bots = botsInWords(seats);
  const withBots = bots && `, with ${bots}`;
  if (way === 'online') {
    const who = people > 1 ? `A link for up to ${people} players` : 'You play, and they watch by link';
    return ['Invite friends', who + withBots];
  }
  if (way === 'shared') return ['Share this screen', `${counted(people, 'player')} on this device${withBots}`];
  const you = people > 1 ? counted(people, 'player') : 'You';
  if (!bots) return ['Play alone', people > 1 ? `${you} on this device` : 'Just you, on this device'];
  return [
    `Play ${game.cooperative ? 'with' : 'against'} ${seats.length - people > 1 ? 'bots' : 'a bot'}`,
    `${you} and ${bots}`,
  ];
}

/** The rules that one screen will play by: "On equal cards: Draw lots". */
export function oneScreenInWords(game: Game, rules: HouseRules): string {
  const lines = Object.entries(rules).map(([name, value]) => {
    const spec = game.options[name];
    const named = spec.kind === 'choice' ? spec.choices : spec.kind === 'number' ? spec.presets : undefined;
    const plain = spec.kind === 'flag' ? (value ? 'on' : 'off') : String(value);
    return `${spec.label}: ${named?.find((choice) => String(choice.value) === String(value))?.label ?? plain}`;
  });
  return lines.join('. ');
}
