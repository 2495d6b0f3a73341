import { setTimeout as sleep } from 'node:timers/promises';
import { createTable, getRecord, Refusal, sendCommand } from '../../src/client/index.ts';
import { fraction, pick, SeededChance } from '../../src/engine/chance.ts';
import { mayAct } from '../../src/engine/moves.ts';
import { readOptions } from '../../src/engine/options.ts';
import { GAMES } from '../../src/games/list.ts';
import { loadBuiltInGame } from '../../src/games/load.ts';
import { GALLERY, GALLERY_FOLDER, galleryGame } from '../support/gallery.ts';
import { startServer } from '../support/server.ts';
import { auditRecord, Witness } from './chaos-audit.ts';
import { closeAll, Page, randomMoves, startLine } from './players.ts';

/** Random play can go on for ever, so a seat resigns after this many chances to act. */
const LONGEST_GAME = 120;
/** Counted once the kills have ended: until then a timer or a bot's thought may need longer than any server lives. */
const STUCK_MS = 120_000;
const RETRY_MS = 300;
/** Building the gallery slows a start. In between, its tables go on with the rules that the database has kept. */
const STARTS_TO_A_GALLERY = 25;
/** Every table gets a new snapshot every few moves, so that kills fall in the middle of writing them. */
const FLAGS = ['--tables-per-minute', '0', '--snapshot-ms', '1', '--metrics-port', '0'];

const isPassing = (error) => error instanceof Refusal && (error.status === 503 || error.status === 429);

async function insist(attempt) {
  for (;;) {
    try {
      return await attempt();
    } catch (error) {
      if (!isPassing(error)) throw error;
      await sleep(RETRY_MS);
    }
  }
}

/** A seat that plays by socket, through the client that pages use. */
function socketSeat(site: string, id: string, token: string, witness: Witness) {
  const page = new Page(site, id, [token]);
  const apply = page.apply.bind(page);
  page.apply = (update) => {
    const changed = apply(update);
    for (const { sight } of changed) witness.saw(sight.view);
    return changed;
  };
  return {
    look: async () => page.sight && { ...page.sight, over: page.table.status === 'over' },
    send: (command) => page.client.request(command),
    wake: () => page.client.wake(),
    close: () => page.client.close(),
  };
}

/** A seat that plays by HTTP, as a script would. */
function scriptSeat(site: string, id: string, token: string, witness: Witness) {
  async function look() {
    const report = await fetch(`${site}api/tables/${id}`, { headers: { authorization: `Bearer ${token}` } })
      .then((response) => response.json())
      .catch(() => sleep(RETRY_MS, {}));
    if (report.view) witness.saw(report.view);
    return report.view && report;
  }
  return { look, send: (command) => sendCommand(site, id, [token], command), wake() {}, close() {} };
}

/**
 * Plays every turn-based game while the server is killed, lines are cut, answers are lost and moves are sent twice. The
 * seed fixes the choices; the instants also depend on the machine.
 */
export async function runChaos({ kills, seed, gallery = GALLERY, onKill = (_tally) => {}, isCutShort = () => false }) {
  const chance = new SeededChance(seed);
  const withGallery = [...FLAGS, ...gallery.flatMap((name) => ['--game', GALLERY_FOLDER + name])];
  const server = await startServer({ args: withGallery });
  const line = await startLine(server);
  const builtIn = await Promise.all(GAMES.map(({ info }) => loadBuiltInGame(info.id)));
  const games = [
    ...builtIn.filter((game) => !game.live).map((game) => ({ game, name: game.info.id, options: {} })),
    { game: await loadBuiltInGame('excalibur'), name: 'excalibur with the ruler', options: { ground: 'ruler' } },
    ...(await Promise.all(gallery.map(async (name) => ({ game: await galleryGame(name), name: `gallery/${name}` })))),
  ];
  const snapshots = { read: 0, discarded: 0 };
  const tally = { kills: 0, cuts: 0, moves: 0, resent: 0, views: 0, snapshots, records: {}, faults: [] as string[] };
  const seats = new Set<ReturnType<typeof socketSeat>>();
  let endedAt = 0;
  /** Seats rest while a server starts, so as not to slow it. What they had sent keeps trying. */
  let starting: Promise<unknown> | undefined;

  async function playSeat(game, seat, witness: Witness) {
    for (; !endedAt || Date.now() - endedAt < STUCK_MS; await sleep(20 + chance.below(60))) {
      await starting;
      const sight = await seat.look();
      if (sight?.over) return;
      if (!sight || witness.resigned) continue;
      const { view, at } = sight;
      if (endedAt || at >= LONGEST_GAME) {
        await insist(() => seat.send({ type: 'resign', seat: view.seat })).catch(() => {});
        witness.resigned = true;
      } else if (mayAct(view) && at > witness.lastAt) {
        const moves = randomMoves(game, view, chance);
        const send = () => insist(() => seat.send({ type: 'move', seat: view.seat, moves, at, round: 0 }));
        const times = chance.below(5) === 0 ? 2 : 1;
        const answers = await Promise.allSettled(Array.from({ length: times }, send));
        const refusal = answers.find(({ status }) => status === 'rejected')?.reason;
        const played = answers.some(({ status }) => status === 'fulfilled');
        // A chance can close while the move is on its way: a race ends, or a rival resigns.
        if (refusal && (played || refusal.status !== 409)) throw refusal;
        if (played) witness.played(at, moves);
        tally.moves += Number(played);
        tally.resent += times - 1;
      }
    }
    throw new Error('The game is stuck.');
  }

  async function playTable({ game, options }) {
    const [least, most] = game.info.seats;
    const botSeats = game.botSeats?.(readOptions(game.options)) ?? [];
    const kinds = Array.from({ length: least }, (_, seat) => (botSeats.includes(seat) ? 'easy' : 'human'));
    if (most > least && chance.below(2)) kinds.push('easy');
    const { id } = await insist(() => createTable(line.url, { game: game.info.id, seats: kinds, options })).catch(
      (error) =>
        typeof game.version === 'string' && /no game/i.test(error.message) ? sleep(1000, {}) : Promise.reject(error),
    );
    if (!id) return;
    const people = [];
    while (people.length < kinds.filter((kind) => kind === 'human').length) {
      // A join whose answer is lost has taken a seat that nobody can use, so that table is left.
      const joined = await sendCommand(line.url, id, [], { type: 'join', name: 'Chaos' }).catch(() => undefined);
      if (!joined) return;
      people.push(joined);
    }
    const witnesses = people.map(({ seat }) => new Witness(seat));
    const playing = people.map(async ({ token }, index) => {
      const seat = pick([socketSeat, socketSeat, scriptSeat], chance)(line.url, id, token, witnesses[index]);
      seats.add(seat);
      await playSeat(game, seat, witnesses[index]).finally(() => seats.delete(seat) && seat.close());
    });
    await Promise.all(playing);
    return { id, witnesses };
  }

  const finished = [];
  const tables = games.map(async (kind) => {
    let played = 0;
    while (!endedAt || played === 0) {
      try {
        const table = await playTable(kind);
        if (table) played = finished.push({ ...kind, ...table });
      } catch (error) {
        played = tally.faults.push(`${kind.name}: ${error.message}`);
        await sleep(1000);
      }
    }
  });

  try {
    while (tally.kills < kills && !isCutShort()) {
      const [enough, deadline] = [tally.moves + chance.below(50), Date.now() + 10_000];
      while (tally.moves < enough && Date.now() < deadline) await sleep(1 + chance.below(10));
      if (chance.below(4) === 0) {
        line.losesAnswers = true;
        await sleep(chance.below(100));
        line.cut();
        tally.cuts++;
        continue;
      }
      for (const outcome in snapshots)
        snapshots[outcome] += await server.metric(`tablecloth_snapshots_total{outcome="${outcome}"}`);
      await server.kill();
      tally.kills++;
      server.options.args = FLAGS;
      if (tally.kills < kills && chance.below(20) === 0) {
        // This one dies while it starts, and perhaps while it recovers from the last.
        await Promise.all([server.start().catch(() => {}), sleep(fraction(chance) * 1500).then(() => server.kill())]);
        tally.kills++;
      }
      if (tally.kills % STARTS_TO_A_GALLERY === 0 || tally.kills >= kills) server.options.args = withGallery;
      starting = server.start();
      await starting;
      for (const seat of seats) seat.wake();
      onKill(tally);
    }
    if (server.options.args !== withGallery) {
      server.options.args = withGallery;
      await server.restart();
    }
    endedAt = Date.now();
    await Promise.all(tables);
    // The records are read from the disk by one more new process, so that no later kill can have spoilt an early one.
    server.options.args = FLAGS;
    await server.restart();
    for (const { game, name, id, witnesses } of finished) {
      const record = await insist(() => getRecord(server.url, id)).catch((error) => error);
      tally.faults.push(...auditRecord(game, record, witnesses).map((fault) => `${name}: ${fault}`));
      tally.records[name] = (tally.records[name] ?? 0) + 1;
      for (const witness of witnesses) tally.views += witness.views.size;
    }
    const logged = server.log.split('\n').filter((text) => text.includes('"level":"error"'));
    return { ...tally, games: games.length, faults: [...tally.faults, ...logged] };
  } finally {
    closeAll();
    await server.stop();
  }
}
