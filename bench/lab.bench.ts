// The lab's speed on two-seat Bugs, beside boardgame.io and a bare loop. `--games` lists only the twelve games' speeds.
import { columns } from '../src/cli/lab/output.ts';
import { GAMES } from '../src/games/list.ts';
import { figure } from '../src/lab/view/format.ts';
import { medians, run, trial } from './lab/trials.ts';

function commandRate(threads: number): number {
  const { moves, seconds } = run(
    'dist/cli.js',
    'simulate',
    'bugs',
    '--games',
    '3000000',
    '--threads',
    `${threads}`,
    '--json',
  );
  return moves / seconds;
}

function compare(): void {
  const rates = medians({
    peer: () => trial('peer'),
    bare: () => trial('bare'),
    ours: () => trial('simulate', 'bugs'),
    mixed: () => trial('mixed'),
    peerSearch: () => trial('peer-search'),
    search: () => trial('search'),
    one: () => commandRate(1),
    two: () => commandRate(2),
  });
  const [few, many] = ['1000000', '10000000'].map((games) => trial('memory', games));
  console.log(
    columns([
      ['two-seat Bugs', 'a second'],
      ['boardgame.io, moves', figure(rates.peer)],
      ['bare loop, moves', figure(rates.bare)],
      ['simulate, moves', figure(rates.ours)],
      ['simulate after all twelve games, moves', figure(rates.mixed)],
      ['boardgame.io search, iterations', figure(rates.peerSearch)],
      ['tree search, iterations', figure(rates.search)],
      ['the command on one thread, moves by the clock', figure(rates.one)],
      ['the command on two threads, moves by the clock', figure(rates.two)],
    ]),
  );
  const ratios: [string, number, number][] = [
    ['simulate to boardgame.io', rates.ours / rates.peer, 1000],
    ['simulate to the bare loop', rates.ours / rates.bare, 0.2],
    ['the same, after all twelve games', rates.mixed / rates.bare, 0.1],
    ['tree search to boardgame.io', rates.search / rates.peerSearch, 600],
    ['two threads to one', rates.two / rates.one, 1.7],
  ];
  const rows = ratios.map(([name, ratio, aim]) => [name, figure(ratio), figure(aim), ratio >= aim ? 'met' : 'MISSED']);
  console.log(`\n${columns([['ratio', 'measured', 'aim', ''], ...rows])}`);
  console.log(`\nPeak memory: ${figure(few)} MB for 1 million games, ${figure(many)} MB for 10 million.\n`);
}

if (!process.argv.includes('--games')) compare();
console.log(
  columns([
    ['random play', 'moves a second'],
    ...GAMES.map(({ info }) => [info.id, figure(trial('simulate', info.id))]),
  ]),
);
