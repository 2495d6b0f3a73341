// Turns a table's entries into the games that people played at it.
import type { Entry } from '../../host/entries.ts';
import { Projection } from '../../host/projection.ts';
import type { Moment, PlayedGame } from '../../lab/playtests/played-game.ts';

/** One game while its entries are read. */
interface Reading {
  game: PlayedGame;
  /** Each seat's member, or null for a bot. */
  members: (number | null)[];
  pausedAt: number | null;
  pausedMs: number;
}

function begin(table: string, projection: Projection, time: number | null): Reading | undefined {
  const record = projection.emptyRecord();
  const members = projection.places.map(({ member }) => member);
  const people = [...members.keys()].filter((seat) => members[seat] !== null);
  if (!record || people.length === 0) return undefined;
  const lists = { steps: [], stops: [], refusals: [], notes: [], answers: [] };
  const game: PlayedGame = {
    table,
    round: projection.roundNumber,
    record,
    status: 'running',
    payoffs: null,
    began: time,
    people,
    ...lists,
  };
  return { game, members, pausedAt: null, pausedMs: 0 };
}

function momentOf({ game, members }: Reading, projection: Projection, member: number): Moment {
  const seat = members.indexOf(member);
  return { step: game.steps.length, who: projection.nameOf(member), seat: seat < 0 ? null : seat };
}

/** The projection has already taken the entry in. */
function follow(reading: Reading, projection: Projection, entry: Entry): void {
  const { game, members } = reading;
  const stop = (member: number | null, how: PlayedGame['stops'][number]['how']): void => {
    if (member !== null && members.includes(member) && !game.payoffs)
      game.stops.push({ ...momentOf(reading, projection, member), how });
  };
  const { time } = entry;
  if (entry.type === 'played') {
    const ms =
      time === undefined || game.began === null ? null : (reading.pausedAt ?? time) - game.began - reading.pausedMs;
    for (const step of entry.steps) {
      if ('input' in step && step.input.type === 'resign') stop(members[step.input.seat], 'resigned');
      game.record.steps.push(step);
      game.steps.push({ byPerson: 'move' in step && !entry.bot, ms });
    }
  } else if (entry.type === 'left') stop(entry.member, 'left the table');
  else if (entry.type === 'stand-in' && entry.on) stop(members[entry.seat], 'was replaced by a bot');
  else if (entry.type === 'noted')
    game.notes.push({ ...momentOf(reading, projection, entry.member), text: entry.text });
  else if (entry.type === 'refused') {
    const { seat, move, reason } = entry;
    game.refusals.push({ step: game.steps.length, who: projection.nameOf(members[seat]), seat, move, reason });
  }
  if (time !== undefined && projection.paused) reading.pausedAt ??= time;
  else if (time !== undefined && reading.pausedAt !== null) {
    reading.pausedMs += time - reading.pausedAt;
    reading.pausedAt = null;
  }
  const result = projection.round?.result;
  if (!result) return;
  game.payoffs = result.payoffs;
  const hasResigned = game.stops.some(({ how }) => how === 'resigned');
  game.status = result.decidedBy === 'ruling' ? 'overruled' : hasResigned ? 'resigned' : 'finished';
}

/** The games of one id in which a person had a seat. `isStale` says that nobody is coming back to the last one. */
export function gamesAt(table: string, entries: readonly Entry[], id: string, isStale: boolean): PlayedGame[] {
  const projection = new Projection();
  const readings = new Map<number, Reading>();
  const answers = new Map<string, Extract<Entry, { type: 'answered' }>>();
  for (const entry of entries) {
    projection.apply(entry);
    if (entry.type === 'answered') answers.set(`${entry.round} ${entry.member}`, entry);
    const { roundNumber, round } = projection;
    const begun = entry.type === 'began' && round?.plan.game === id && begin(table, projection, entry.time ?? null);
    if (begun) readings.set(roundNumber, begun);
    const reading = readings.get(roundNumber);
    if (reading) follow(reading, projection, entry);
  }
  for (const { round, member, answers: given } of answers.values()) {
    const reading = readings.get(round);
    reading?.game.answers.push(...given.map((answer) => ({ ...momentOf(reading, projection, member), ...answer })));
  }
  const games = [...readings.values()].map(({ game }) => game);
  for (const game of games) {
    if (game.status === 'running' && (isStale || game.round < projection.roundNumber)) game.status = 'abandoned';
  }
  return games;
}
