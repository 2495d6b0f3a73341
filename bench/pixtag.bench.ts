// PixTag's netcode on the real server, over real sockets. `npm run bench -- pixtag line [SECONDS]` runs only the round
// over a slow line, and `npm run bench -- pixtag rooms [COUNT...]` only the load.
import { rooms } from './pixtag/rooms.ts';
import { slowLine } from './pixtag/slow-line.ts';

const [part, ...rest] = process.argv.slice(2);
const numbers = rest.map(Number);

if (part !== 'rooms') await slowLine(numbers[0] ?? 120);
if (part !== 'line') {
  console.log('Rooms of 8 players on one core, with no delay, for 20 s each:');
  let most = 0;
  for (const count of numbers.length > 0 ? numbers : [50, 100, 150, 200]) if (await rooms(count, 20)) most = count;
  console.log(`The most of these with 99% of ticks on time: ${most || 'none'}.`);
}
