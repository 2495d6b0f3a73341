import type { Command } from 'commander';
import { highlights, type Report, report, USUAL_REPORT, usualSeats } from '../lab/findings/report.ts';
import { tableOf } from '../lab/run/setup.ts';
import { figure } from '../lab/view/format.ts';
import { type LabFlags, labCommand, readSetup, secondsFlag, timeLimit } from './lab/flags.ts';
import { printJson, withProgress } from './lab/output.ts';
import { type SavingFlags, savePage, withSavingFlags } from './lab/saving.ts';
import { onThreads } from './lab/threads.ts';

function inWords(name: string, result: Report): string {
  const first = highlights(result);
  const findings = [...first, ...result.findings.filter((finding) => !first.includes(finding))];
  const heading = `${name}: ${figure(result.allGames)} games in ${figure(result.seconds)} s`;
  return [heading, ...findings.map(({ headline }) => `- ${headline}`), result.caveat ?? []].flat().join('\n');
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
    .description('Playtest a game: fairness, length, skill against luck, strong cards and more.')
    .addOption(secondsFlag(USUAL_REPORT.seconds))
    .option('--rotate', 'the bots of --seats take turns in every seat')
    .addHelpText('after', '\nExample:\n  tablecloth report mango --out mango.html --set jokers=on')
    .action(async (argument: string, flags: LabFlags & SavingFlags) => {
      const { game, setup } = await readSetup(argument, flags, (rules) => tableOf('hard', usualSeats(rules)));
      const plan = { setup, games: flags.games ?? USUAL_REPORT.games, botsAreChosen: flags.seats !== undefined };
      const limits = { threads: flags.threads, seconds: timeLimit(flags, USUAL_REPORT.seconds) };
      await onThreads(limits, setup, async (context) => {
        const result = await withProgress(limits.seconds, (show) => report(context, game, plan, show));
        if (flags.json) printJson(withoutRules(result));
        else console.log(inWords(game.info.name, result));
        await savePage(game, flags, (pages, saving) => pages.reportPage(saving, result, context.pool));
      });
    });
}
