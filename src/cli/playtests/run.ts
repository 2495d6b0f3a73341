import { importGame } from '../../engine/bundle.ts';
import type { Game, Level } from '../../engine/contract/index.ts';
import { InputError, messageOf, quote } from '../../engine/errors.ts';
import { groupBy } from '../../engine/group-by.ts';
import { rulesPartOf, sameRules } from '../../engine/versions.ts';
import { GAMES } from '../../games/list.ts';
import type { Entry } from '../../host/entries.ts';
import { idFor } from '../../kit/define/design/read-design.ts';
import { playtestsCsv } from '../../lab/playtests/csv.ts';
import { playtestsPage } from '../../lab/playtests/page.tsx';
import type { PlayedGame } from '../../lab/playtests/played-game.ts';
import { reportVersion, type VersionReport, type WalkedGame, walkGame } from '../../lab/playtests/report.ts';
import { headingOf, sectionsOf } from '../../lab/playtests/sections.ts';
import { type Database, eachTable } from '../../server/storage/database.ts';
import { GroupStore } from '../../server/storage/group-store.ts';
import { findGame, isGamePath } from '../lab/find-game.ts';
import { columns, printJson } from '../lab/output.ts';
import { type SavingFlags, saveFile } from '../lab/saving.ts';
import { openSite, using } from '../operator.ts';
import { gamesAt } from './read.ts';

export interface PlaytestFlags extends SavingFlags {
  data: string;
  database?: string;
  csv?: string;
  bots: Level;
  games?: number;
  seconds?: number;
  seed: number;
  json?: boolean;
}

const STALE_SECONDS = 24 * 3600;
const USUAL_BOT_PLAY = { games: 300, seconds: 10 };

/** What could not be read is named, so that no figure leaves it out in silence. */
interface Found {
  games: (WalkedGame & { rules: Game })[];
  skipped: { table: string; reason: string }[];
  /** The ids of all the games that are played on the site. */
  ids: Set<string>;
}

async function findGames(database: Database, id: string): Promise<Found> {
  const found: Found = { games: [], skipped: [], ids: new Set() };
  const store = new GroupStore(database);
  const builds = new Map<string, Game>();
  const rulesOf = async ({ record }: PlayedGame): Promise<Game> => {
    const version = String(record.version);
    const stored = builds.has(version) ? undefined : await database.readGame(id, version);
    if (stored) builds.set(version, await importGame(stored.code));
    const rules = builds.get(version);
    if (!rules) throw new InputError(`The site lacks version ${quote(version)} of the rules.`);
    return rules;
  };
  for await (const { id: table, writtenAt } of eachTable(database)) {
    const skip = (error: unknown): void => void found.skipped.push({ table, reason: messageOf(error) });
    try {
      const entries: Entry[] = [];
      // Saved scenes say nothing of play, and can be most of a table's bytes.
      for await (const { entry } of store.read(table)) if (entry.type !== 'scenes-saved') entries.push(entry);
      for (const entry of entries) if ('plan' in entry && entry.plan) found.ids.add(entry.plan.game);
      for (const played of gamesAt(table, entries, id, Date.now() / 1000 - writtenAt > STALE_SECONDS)) {
        await rulesOf(played)
          .then((rules) => found.games.push({ ...walkGame(rules, played), rules }))
          .catch(skip);
      }
    } catch (error) {
      skip(error);
    }
  }
  found.games.sort((a, b) => (a.began ?? 0) - (b.began ?? 0));
  return found;
}

function inWords(rules: Game, report: VersionReport): string {
  const sections = sectionsOf(rules, report).map(({ title, text, table, moments = [] }) => {
    const lines = [text, table && columns(table), ...moments.map((one) => `${one.who}: ${one.text} (${one.where})`)];
    return `${title}\n${lines.filter(Boolean).join('\n').replace(/^/gm, '  ')}`;
  });
  const { title, text } = headingOf(report);
  return [`${title}\n${text}`, ...sections].join('\n\n');
}

export async function reportPlaytests(argument: string, flags: PlaytestFlags): Promise<void> {
  const present = isGamePath(argument) ? (await findGame(argument)).game : undefined;
  const id = present?.info.id ?? idFor(argument);
  const isBuiltIn = (one: string): boolean => GAMES.some(({ info }) => info.id === one);
  if (isBuiltIn(id))
    throw new InputError(`Playtests are kept only of your own games, and ${quote(id)} is one of Tablecloth's.`);
  const { games, skipped, ids } = await using(openSite(flags), (database) => findGames(database, id));
  if (!present && !ids.has(id)) {
    const own = [...ids].filter((one) => !isBuiltIn(one));
    throw new InputError(
      `No table of this site has a game called ${quote(id)}.${own.length > 0 ? ` They have: ${own.join(', ')}.` : ''}`,
    );
  }
  const seconds = flags.seconds ?? (flags.games === undefined ? USUAL_BOT_PLAY.seconds : undefined);
  const how = { level: flags.bots, games: flags.games ?? USUAL_BOT_PLAY.games, seed: flags.seed, seconds };
  const versions = [...groupBy(games, ({ record }) => rulesPartOf(record.version))]
    .reverse()
    .map(([version, group]) => {
      const { rules } = group[group.length - 1];
      const current = present !== undefined && sameRules(present.version, rules.version);
      return { rules, games: group, report: reportVersion(rules, { version, current }, group, how) };
    });
  const name = (present ?? versions[0]?.rules)?.info.name ?? id;
  const leftOut = skipped.map(({ table, reason }) => `Left out of table ${table}: ${reason}`);
  for (const line of leftOut) console.error(line);
  if (flags.out)
    saveFile(flags.out, playtestsPage(name, versions, [`games begun: ${games.length}`, ...leftOut], flags.site));
  if (flags.csv) saveFile(flags.csv, playtestsCsv(versions, flags.site));
  if (flags.json) printJson({ game: id, versions: versions.map(({ report }) => report), skipped });
  else if (versions.length === 0) console.log(`Nobody has played ${name} at an online table of this site yet.`);
  else console.log([name, ...versions.map(({ rules, report }) => inWords(rules, report))].join('\n\n'));
}
