import { setTimeout as sleep } from 'node:timers/promises';
import { connectTable } from '../../src/client/index.ts';
import { SeededChance } from '../../src/engine/chance.ts';
import { readOptions } from '../../src/engine/options.ts';
import { TagClient } from '../../src/games/pixtag/net/client.ts';
import { mapOf, OPTIONS } from '../../src/games/pixtag/options.ts';
import { isFrozen, isSafe, MOST_REWIND, SPEED } from '../../src/games/pixtag/rules/index.ts';
import { ACROSS, DOWN, HALF_BODY, nearestDirection, stride, TILE } from '../../src/games/pixtag/rules/movement.ts';
import { seatedTable } from '../../test/server/players.ts';
import { startServer } from '../../test/support/server.ts';
import { until } from '../../test/support/services.ts';
import { startProxy } from './proxy.ts';

const FRAME_MS = 1000 / 60;
const map = mapOf(readOptions(OPTIONS));

export const quantile = (values: number[], share: number) =>
  values.toSorted((a, b) => a - b)[Math.ceil(share * values.length) - 1] ?? 0;

const apart = (a, b) => Math.hypot(a.x - b.x, a.y - b.y);
const canTag = (picture, seat: number) => picture.it === seat && !isFrozen(picture, seat);
const quarries = (picture) => picture.runners.filter((_, seat) => seat !== picture.it && !isSafe(picture, seat));

/** A page with a restless player, who changes keys several times a second and mostly chases when it. */
function player(site: string, id: string, token: string, seat: number, tally) {
  const chance = new SeededChance(seat);
  const client = new TagClient(map, 8, (bytes) => table.sendLive(bytes));
  const table = connectTable(site, id, [token], {
    update: (update) => update.type === 'live' && client.receive(update.bytes, performance.now()),
  });
  client.onCorrection = (distance, byTag) => byTag || tally.corrections.push(distance / TILE);
  let [held, changeAt, picture, touchedAt] = [0, 0, undefined, 0];

  function chooseKeys() {
    const me = picture.runners[seat];
    if (picture.it !== seat || chance.below(4) === 0) return chance.below(5) === 0 ? 0 : 1 + chance.below(8);
    const [nearest] = quarries(picture).sort((a, b) => apart(a, me) - apart(b, me));
    return nearestDirection(nearest.x - me.x, nearest.y - me.y);
  }

  function noteKey(before) {
    const [from, to] = [before.runners[seat], picture.runners[seat]];
    const free = { x: Math.round(from.x), y: Math.round(from.y) };
    stride(map, free, held, SPEED);
    const onwards = ({ x, y }) => (x - from.x) * ACROSS[held] + (y - from.y) * DOWN[held];
    // A key against a wall, or while frozen, rightly does nothing.
    if (picture.line !== 'good' || isFrozen(picture, seat) || onwards(free) < SPEED / 2) return;
    tally.keys++;
    if (onwards(to) > 0 && to.heading === held) tally.keysAnswered++;
  }

  function noteTouch(now: number) {
    const me = picture.runners[seat];
    if (touchedAt && (picture.it !== seat || now - touchedAt > 600)) {
      tally.touches++;
      if (picture.it !== seat) tally.touchesCounted++;
      touchedAt = 0;
    }
    const isTouching = canTag(picture, seat) && quarries(picture).some((other) => apart(other, me) < 2 * HALF_BODY);
    if (isTouching) touchedAt ||= now;
  }

  function frame() {
    const [now, before, wasHeld] = [performance.now(), picture, held];
    if (picture && now > changeAt) [held, changeAt] = [chooseKeys(), now + 120 + chance.below(300)];
    picture = client.frame(now, () => held);
    if (before && held !== 0 && held !== wasHeld) noteKey(before);
    if (picture) noteTouch(now);
  }
  const timer = setInterval(frame, FRAME_MS);
  return {
    client,
    jsonBytes: () =>
      JSON.stringify(picture, (_, value) => (typeof value === 'number' ? Math.round(value) : value)).length,
    close() {
      clearInterval(timer);
      table.close();
    },
  };
}

/** Eight players, each behind a proxy of their own, play one round on the real server. */
export async function slowLine(seconds: number, roundTrip = 150, jitter = 30) {
  const server = await startServer();
  const table = await seatedTable(server, { game: 'pixtag', seats: Array(8).fill('human'), options: { seconds } });
  const proxies = await Promise.all(table.tokens.map(() => startProxy(server.port, roundTrip, jitter)));
  const tally = { corrections: [], keys: 0, keysAnswered: 0, touches: 0, touchesCounted: 0 };
  const players = table.tokens.map((token, seat) => player(proxies[seat].url, table.id, token, seat, tally));

  await until(() => players.every(({ client }) => client.seen > 0));
  const perSecond: number[] = [];
  for (let second = 0; second < seconds; second++) {
    const [began, before] = [performance.now(), proxies.map(({ bytesDown }) => bytesDown)];
    await sleep(1000);
    perSecond.push(
      ...proxies.map(({ bytesDown }, at) => ((bytesDown - before[at]) * 1000) / (performance.now() - began)),
    );
  }
  const ping = quantile(
    players.map(({ client }) => client.ping),
    0.5,
  );
  const jsonBytes = players[0].jsonBytes();
  while (!(await table.see()).over) await sleep(500);
  const { body: record } = await server.api(`${table.path}/record`);
  for (const each of [...players, ...proxies]) each.close();
  await server.stop();

  const rewinds = record.steps.flatMap(({ input }) => input.inputs.map((each) => each >> 4)).filter(Boolean);
  const moved = tally.corrections.filter((distance) => distance > 0);
  const share = (part: number, whole: number) => `${part} of ${whole} (${((100 * part) / whole).toFixed(2)}%)`;
  const small = (distances: number[]) =>
    share(distances.filter((distance) => distance < 0.25).length, distances.length);
  const busiest = Math.max(...perSecond);
  console.log(`8 players for ${seconds} s at ${roundTrip} ms round trip, ±${jitter} ms each way. /ping says ${ping} ms.
  keys answered on the next frame:               ${share(tally.keysAnswered, tally.keys)}
  reconciliations under 1/4 tile, tags aside:    ${small(tally.corrections)}
    of those that moved the prediction at all:   ${small(moved)}, the largest ${quantile(moved, 1).toFixed(2)} tiles
  touches on the tagger's screen that counted:   ${share(tally.touchesCounted, tally.touches)}
  rewind in ticks (the cap is ${MOST_REWIND}):               median ${quantile(rewinds, 0.5)}, 99% ${quantile(rewinds, 0.99)}
  bytes a second to a client, with framing:      median ${quantile(perSecond, 0.5).toFixed(0)}, busiest ${busiest.toFixed(0)}
    against the same snapshots as JSON:          ${(busiest / (15 * jsonBytes)).toFixed(2)}x`);
}
