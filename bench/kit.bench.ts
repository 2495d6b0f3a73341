// Random play on one thread in designers' games: the gallery beside the bare loop, and files in the first release's
// style beside that release's own kit. Names after `--` pick the games.
import { writeFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { bundleGame } from '../dist/own-game-bundler.js';
import { columns } from '../src/cli/lab/output.ts';
import { bundleAsFirstRelease } from '../src/cli/own-game/first-release.ts';
import { figure } from '../src/lab/view/format.ts';
import { GALLERY } from '../test/support/gallery.ts';
import { medians, trial } from './lab/trials.ts';

const FIRST_STYLE = ['trick-taker', 'drafting', 'deck-builder', 'grid'];
const asked = process.argv.slice(2);
const wanted = (name: string): boolean => asked.length === 0 || asked.includes(name);

function timer(name: string, code: string): () => number {
  const file = resolve(`dist/bench/${name}.js`);
  writeFileSync(file, code);
  return () => trial('simulate', file);
}

const galleryRows = [['gallery game', 'moves a second', 'the bare loop makes', 'aim: 100 at most']];
for (const name of GALLERY.filter(wanted)) {
  const ours = timer(name, (await bundleGame(`examples/games/${name}`)).code);
  const rates = medians({ ours, bare: () => trial('bare', '0.2') });
  const ratio = rates.bare / rates.ours;
  galleryRows.push([name, figure(rates.ours), `${figure(ratio)} times as many`, ratio <= 100 ? 'met' : 'MISSED']);
}
console.log(columns(galleryRows));

const firstRows = [["first release's style", 'then', 'now', 'ratio']];
let product = 1;
for (const name of FIRST_STYLE.filter((style) => wanted(`first-${style}`))) {
  const file = resolve(`bench/kit/${name}.ts`);
  const before = timer(`${name}-then`, (await bundleAsFirstRelease(file))?.code ?? '');
  const rates = medians({ before, now: timer(`${name}-now`, (await bundleGame(file)).code) });
  product *= rates.now / rates.before;
  firstRows.push([name, figure(rates.before), figure(rates.now), figure(rates.now / rates.before)]);
}
if (firstRows.length > 1) {
  console.log(`\n${columns(firstRows)}\nGeometric mean: ${figure(product ** (1 / (firstRows.length - 1)))} (aim: 4)`);
}

if (wanted('listing')) {
  const rows = [100, 1000, 10_000].map((count) => [figure(count), figure(1e9 / trial('listing', `${count}`))]);
  console.log(`\n${columns([['moves offered', 'nanoseconds each, listed and written'], ...rows])}`);
}
