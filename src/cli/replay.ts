import type { Command } from 'commander';
import type { Game, Names } from '../engine/contract/index.ts';
import { InputError, quote } from '../engine/errors.ts';
import { describeEvent } from '../engine/events.ts';
import type { Match } from '../engine/match.ts';
import { readRecord } from '../engine/read-record.ts';
import { countMoves, type GameRecord } from '../engine/record.ts';
import { replay } from '../engine/replay.ts';
import { SPECTATOR, seatList } from '../engine/seats.ts';
import { rulesOfVersion } from '../engine/versions.ts';
import { counted } from '../engine/words.ts';
import { loadBuiltInGame } from '../games/load.ts';
import { findGame, isGamePath } from './lab/find-game.ts';
import { printJson } from './lab/output.ts';
import { readTextFile } from './text-file.ts';

interface ReplayFlags {
  game?: string;
  log?: boolean;
  json?: boolean;
}

async function rulesFor(record: GameRecord, file: string | undefined): Promise<Game> {
  if (file === undefined) return loadBuiltInGame(record.game, record.version);
  const { game } = await findGame(file);
  if (game.info.id !== record.game) {
    throw new InputError(`This is a record of ${quote(record.game)}, not of ${quote(game.info.id)}.`);
  }
  const rules = isGamePath(file)
    ? await (await import('./own-game/bundle.ts')).rulesOfFile(file, record.version)
    : rulesOfVersion(game, record.version);
  await rules.load?.();
  return rules;
}

/** A record comes from anywhere, so its names must not steer the terminal. */
const namesIn = (record: GameRecord): Names =>
  seatList(record.seats).map((seat) => record.players?.[seat].name.replace(/\p{Cc}/gu, ' ') ?? `Seat ${seat}`);

const logOf = (match: Match, names: Names): string[] =>
  match.log(SPECTATOR).flatMap((event) => describeEvent(match.game, event, names) ?? []);

export function addReplay(program: Command): void {
  program
    .command('replay')
    .description('Check a record by playing it again, and say how it ended.')
    .argument('<file>', 'a record, as the replay page downloads it')
    .option('--game <file>', 'the rules, for a record of your own game')
    .option('--log', 'also print what a spectator saw')
    .option('--json', 'print one JSON value')
    .addHelpText('after', '\nExample:\n  tablecloth replay mango.json --log')
    .action(async (file: string, flags: ReplayFlags) => {
      const record = readRecord(readTextFile(file, 20));
      const match = replay(await rulesFor(record, flags.game), record);
      const { game, over } = match;
      const moves = countMoves(record);
      const names = namesIn(record);
      const log = flags.log ? logOf(match, names) : undefined;
      if (flags.json)
        return printJson({ game: game.info.id, moves, over, payoffs: over ? match.payoffs() : null, log });
      const outcome = over ? match.outcome(names) : { headline: 'The game is not over', detail: '' };
      const summary = `${game.info.name}, ${counted(moves, 'move')}. ${outcome.headline}. ${outcome.detail}`;
      console.log([...(log ?? []), summary.trim()].join('\n'));
    });
}
