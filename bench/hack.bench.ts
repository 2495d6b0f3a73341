// Hack's solver against a plain exact search, on the same deals: `npm run bench -- hack [DEALS]`.
import { SeededChance } from '../src/engine/chance.ts';
import { plainPar } from '../src/games/hack/solver/plain-search.fixture.ts';
import { parOf } from '../src/games/hack/solver/solve.ts';
import { CARDS, dealtTableau, type Tableau } from '../src/games/hack/state/tableau.ts';
import { newDeck } from '../src/kit/cards/cards.ts';

const DEALS = Number(process.argv[2] ?? 1500);

function deals(count: number, jokers: boolean, seed = 1): Tableau[] {
  const chance = new SeededChance(seed);
  return Array.from({ length: count }, () => {
    const deck = newDeck(jokers);
    return dealtTableau(Array.from({ length: CARDS }, () => chance.draw(deck)));
  });
}

/** Five stacks of five cards at random: the hardest kind of position to have played into. */
const jumbled = ({ cards }: Tableau): Tableau => ({ cards, stacks: [0, 1, 2, 3, 4].map((stack) => 31 << (5 * stack)) });

function cpuMs(): number {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1000;
}

function timed(name: string, layouts: Tableau[], findPar: (layout: Tableau) => number | null) {
  let worst = 0;
  const began = cpuMs();
  const pars = layouts.map((layout) => {
    const start = cpuMs();
    const par = findPar(layout);
    worst = Math.max(worst, cpuMs() - start);
    return par;
  });
  const mean = (cpuMs() - began) / layouts.length;
  const winnable = (100 * pars.filter((par) => par !== null).length) / layouts.length;
  const figures = `${mean.toFixed(3)} ms of CPU each, ${worst.toFixed(1)} ms at worst, ${winnable.toFixed(1)}% can be won`;
  console.log(`${name.padEnd(36)} ${String(layouts.length).padStart(6)}: ${figures}`);
  return { pars, mean };
}

const solver = (layout: Tableau): number | null => parOf(layout, false);
deals(500, true, 2).forEach(solver);

const plain = timed('plain search, deals from 52 cards', deals(DEALS, false), plainPar);
const fast = timed('solver, the same deals', deals(DEALS, false), solver);
timed('solver, deals from 52 cards', deals(20 * DEALS, false), solver);
timed('solver, deals from 54 cards', deals(10 * DEALS, true), solver);
timed('solver, jumbled stacks from 54', deals(Math.ceil(DEALS / 10), true).map(jumbled), solver);

const disagreements = plain.pars.filter((par, index) => par !== fast.pars[index]).length;
console.log(
  `The solver is ${(plain.mean / fast.mean).toFixed(0)} times as fast. They differ on ${disagreements} deals.`,
);
if (disagreements > 0) process.exitCode = 1;
