import type { Command } from 'commander';
import { unknownSentence } from '../lab/findings/enough.ts';
import type { Finding } from '../lab/findings/finding.ts';
import {
  type Flaw,
  highlights,
  isFlaw,
  type Report,
  report,
  USUAL_REPORT,
  usualSeats,
} from '../lab/findings/report.ts';
import { tableOf } from '../lab/run/setup.ts';
import { figure } from '../lab/view/format.ts';
import { gamesAtFlag, type LabFlags, labCommand, readSetup, secondsFlag, timeLimit } from './lab/flags.ts';
import { columns, printJson, withProgress } from './lab/output.ts';
import { type SavingFlags, savePage, withSavingFlags } from './lab/saving.ts';
import { onThreads } from './lab/threads.ts';

const lineOf = ({ headline, games }: Finding): string => `${headline} (${figure(games)} games)`;

function mendTable(flaws: readonly Flaw[], site: string): string[] {
  const mends = flaws.flatMap(({ mending }) => mending?.mend ?? []);
  return mends.map(({ changes, measure, before, after, games, table }) =>
    [
      columns([
        [`--set ${changes.join(' --set ')}`, 'before', `after (${figure(games)} fresh games)`],
        [measure, before, after],
      ]),
      `Play it: ${site}${table}`,
    ].join('\n'),
  );
}

/** The verdict comes first, a line for each flaw with its mend. */
function inWords(name: string, result: Report, site: string): string {
  const { strategy, unknown } = result;
  const flaws = result.findings.filter(isFlaw);
  const first = highlights(result);
  const others = [...first, ...result.findings.filter((finding) => !isFlaw(finding) && !first.includes(finding))];
  const verdict = flaws.map((flaw, at) => `${at + 1}. ${lineOf(flaw)} ${flaw.mending?.sentence ?? ''}`.trim());
  const simplest = strategy?.rules.length
    ? [`- The simplest strategy found: ${strategy.sentence} ${strategy.verdict}`]
    : [];
  const findings = [...others.map((finding) => `- ${lineOf(finding)}`), ...simplest];
  return [
    ...(flaws.length > 0
      ? [verdict, ...mendTable(flaws, site).map((table) => [table]), findings]
      : [[result.verdict, ...findings]]),
    unknown.length > 0 ? ['Not found out:', ...unknown.map((one) => `- ${unknownSentence(one)}`)] : [],
    [`${name}: ${figure(result.allGames)} games in ${figure(result.seconds)} s. ${result.caveat ?? ''}`.trim()],
  ]
    .filter((lines) => lines.length > 0)
    .map((lines) => lines.join('\n'))
    .join('\n\n');
}

/** A sample's setup may hold the whole code of a designer's game, which is no use to a reader. */
function withoutRules(result: Report): object {
  const findings = result.findings.map(({ sample: { setup, ...sample }, ...finding }) => ({
    ...finding,
    sample: { ...sample, bots: setup.bots, rotate: setup.rotate },
  }));
  return { ...result, findings };
}

export function addReport(program: Command): void {
  const command = labCommand(program, 'report', {
    seats: 'the strongest bots that finish 200 games',
    games: `games for each table of bots (default: ${USUAL_REPORT.games})`,
  });
  withSavingFlags(command, 'write the report as one self-contained HTML page')
    .description('Playtest a game: its flaws with a mend for each, and then its length, skill, cards and more.')
    .addOption(secondsFlag(USUAL_REPORT.seconds))
    .addOption(gamesAtFlag())
    .option('--flaws-only', 'play only what the verdict needs, and look for no mends')
    .option('--rotate', 'the bots of --seats take turns in every seat')
    .addHelpText('after', '\nExample:\n  tablecloth report mango --out mango.html --set jokers=on')
    .action(async (argument: string, flags: LabFlags & SavingFlags & { flawsOnly?: boolean }) => {
      const { game, setup } = await readSetup(argument, flags, (rules) => tableOf('hard', usualSeats(rules)));
      const { games = USUAL_REPORT.games, gamesAt, flawsOnly } = flags;
      const plan = { setup, games, gamesAt, flawsOnly, botsAreChosen: flags.seats !== undefined };
      const limits = { threads: flags.threads, seconds: timeLimit(flags, USUAL_REPORT.seconds) };
      await onThreads(limits, setup, async (context) => {
        const result = await withProgress(limits.seconds, (show) => report(context, game, plan, show));
        if (flags.json) printJson(withoutRules(result));
        else console.log(inWords(game.info.name, result, flags.site));
        await savePage(game, flags, (pages, saving) => pages.reportPage(saving, result, context.pool));
      });
    });
}
