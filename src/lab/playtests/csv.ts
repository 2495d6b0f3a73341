import { csvText } from '../view/csv.ts';
import type { Linked, VersionReport, WalkedGame } from './report.ts';

const FIELDS = ['version', 'table', 'game', 'kind', 'player', 'seat', 'step', 'subject', 'text', 'number', 'replay'];

/** One row for each game, each seat's result, and each thing that a player said or did. */
export function playtestsCsv(
  versions: readonly { report: VersionReport; games: readonly WalkedGame[] }[],
  site: string,
): string {
  const data = versions.flatMap(({ report, games }) => {
    // The letter keeps a spreadsheet from reading a hash such as 12e45 as a number.
    const version = `v${report.version}`;
    const row = (
      kind: string,
      { table, round, who, seat, step, replay }: Linked,
      subject: string,
      text = '',
      number?: number,
    ) => [version, table, round + 1, kind, who, seat, step, subject, text, number, site + replay];
    return [
      ...games.flatMap(({ table, round, status, minutes, moves, payoffs, record }) => [
        [
          version,
          table,
          round + 1,
          'game',
          '',
          '',
          moves,
          status,
          '',
          minutes === null ? '' : Number(minutes.toFixed(2)),
          '',
        ],
        ...(payoffs ?? []).map((payoff, seat) => {
          const player = record.players?.[seat];
          return [
            version,
            table,
            round + 1,
            'result',
            player?.name,
            seat,
            '',
            player?.bot ? 'bot' : 'person',
            '',
            payoff,
            '',
          ];
        }),
      ]),
      ...report.notes.map((note) => row('note', note, '', note.text)),
      ...report.questions.flatMap(({ question, answers }) =>
        answers.map((one) => row('answer', one, question, one.answer)),
      ),
      ...report.refused.map((one) => row('refused', one, one.move, one.reason)),
      ...report.gaveUp.map((one) => row('gave up', one, one.how)),
      ...report.longestThoughts.map((one) => row('long thought', one, one.move, '', one.seconds)),
    ];
  });
  // Without the byte order mark, Excel garbles names that are not ASCII.
  return `\uFEFF${csvText(FIELDS, data)}`;
}
