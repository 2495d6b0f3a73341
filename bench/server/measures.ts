export const round = (value: number, digits = 0) => Number(value.toFixed(digits));

/** What some spells of `play` come to, taken as one. */
export function totalOf(spells) {
  const sum = (part: string) => spells.reduce((total, spell) => total + spell[part], 0);
  const delays = spells.flatMap((spell) => spell.delays).sort((a, b) => a - b);
  const moves = delays.length;
  return {
    movesPerSecond: moves / sum('seconds'),
    cpuMicroseconds: (1e6 * sum('cpu')) / moves,
    bytesToEach: sum('bytes') / moves / 2,
    median: delays[Math.floor(moves / 2)],
    p99: delays[Math.floor(moves * 0.99)],
  };
}

/** Gives each player's spells. They take short turns, because a shared machine's speed can halve from one minute to the next. */
export async function inTurns(turns: number, players: (() => Promise<unknown>)[]) {
  const spells = players.map(() => []);
  for (let turn = 0; turn < turns; turn++) {
    for (const [index, player] of players.entries()) spells[index].push(await player());
  }
  return spells;
}

/** A figure's ratio between two sides over all their spells, and its range from turn to turn. */
export function compare(figure: string, ours, theirs) {
  const ratioOf = (one, other) => totalOf(one)[figure] / totalOf(other)[figure];
  const each = ours.map((spell, turn) => ratioOf([spell], [theirs[turn]]));
  const [all, least, most] = [ratioOf(ours, theirs), Math.min(...each), Math.max(...each)].map((n) => n.toFixed(2));
  return `${all}x (${least} to ${most})`;
}
