import { SeededChance } from '../../engine/chance.ts';
import { TagClient } from '../../games/pixtag/net/client.ts';
import { mapOf } from '../../games/pixtag/options.ts';
import { drawn } from '../../games/pixtag/pixtag.fixture.ts';
import { DIRECTIONS } from '../../games/pixtag/rules/movement.ts';
import { testEnvironment } from '../host.fixture.ts';
import { Table } from '../table.ts';

const FRAME_MS = 1000 / 60;

/** One way of a line on the test clock: late, in order, and able to stall. */
function wayOf(clock, delay) {
  const way = {
    freeAt: 0,
    carry: (deliver) => {
      way.freeAt = Math.max(way.freeAt + 0.001, clock.now() + delay());
      clock.after(way.freeAt - clock.now(), deliver);
    },
  };
  return way;
}

/** The page's own client, drawing 60 frames a second, on a line to a table. */
export function screenAt(env, table, tokens, { roundTrip = 0, jitter = 0 } = {}) {
  const { clock } = env;
  const chance = new SeededChance(env.timers.size);
  const delay = () => roundTrip / 2 + chance.below(2 * jitter + 1) - jitter;
  const [up, down] = [wayOf(clock, delay), wayOf(clock, delay)];
  const { plan } = table.projection.round;
  const screen = {
    /** The direction held for each of its seats. */
    keys: [],
    isHidden: false,
    picture: undefined,
    connection: undefined,
    bytes: 0,
    corrections: [],
    onFrame: (_before) => {},
    client: new TagClient(mapOf(plan.options), table.projection.places.length, (bytes) => {
      const { connection } = screen;
      up.carry(() => connection?.sendLive(bytes));
    }),
    stall(ms) {
      up.freeAt = down.freeAt = clock.now() + ms;
    },
    drop() {
      screen.connection.close();
      screen.connection = undefined;
    },
    connect(to = table) {
      screen.connection = to.connect(tokens, ({ type, bytes }) => {
        if (type !== 'live') return;
        screen.bytes += bytes.length;
        down.carry(() => screen.client.receive(bytes, clock.now()));
      });
    },
  };
  screen.client.onCorrection = (distance, byTag) => byTag || screen.corrections.push(distance);
  (function frame() {
    clock.after(FRAME_MS, frame);
    if (screen.isHidden) return;
    const before = screen.picture;
    screen.picture = screen.client.frame(clock.now(), (place) => DIRECTIONS.indexOf(screen.keys[place] ?? ''));
    if (before) screen.onFrame(before);
  })();
  screen.connect();
  return screen;
}

/** A table of PixTag whose seats are taken, and at which nobody has a page open yet. */
export async function tagTable(seats, { rows = undefined, seconds = 60 } = {}) {
  const env = testEnvironment();
  const options = { seconds, ...(rows && { map: drawn(rows) }) };
  const { table, token: host } = await Table.create(env, 't', { game: 'pixtag', seats, options });
  const tokens = [];
  for (const _ of seats.filter((kind) => kind === 'human')) {
    tokens.push((await table.request([], { type: 'join', name: `Player ${tokens.length}` })).token);
  }
  return { env, table, host, tokens, world: () => table.core.play.match.state.open };
}
