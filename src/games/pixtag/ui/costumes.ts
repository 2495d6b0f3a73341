import type { Player } from '../../../kit/ui/board.ts';
import { COSTUMES } from './art/sprites.ts';

/** Each seat's costume. It follows the player's picture and not the seat, since seats go round at each rematch. */
export function costumesOf(players: readonly Player[]): number[] {
  const isBot = ({ bot, standIn }: Player): boolean => bot && !standIn;
  const wish = (player: Player): number => (isBot(player) ? 0 : player.picture);
  const order = [...players.entries()].sort(
    ([, a], [, b]) => Number(isBot(a)) - Number(isBot(b)) || wish(a) - wish(b) || a.name.localeCompare(b.name),
  );
  const costumes: number[] = [];
  for (const [seat, player] of order) {
    const nearest = COSTUMES.map((_, step) => (wish(player) + step) % COSTUMES.length);
    costumes[seat] = nearest.find((costume) => !costumes.includes(costume)) ?? 0;
  }
  return costumes;
}
