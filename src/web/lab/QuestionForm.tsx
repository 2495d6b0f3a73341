import type { JSX } from 'preact';
import { type Game, LEVELS } from '../../engine/contract/index.ts';
import { seatList } from '../../engine/seats.ts';
import { capitalised } from '../../engine/words.ts';
import { readAxis } from '../../lab/experiments/axes.ts';
import { hasRivals, tableOf } from '../../lab/run/setup.ts';
import { metricsOf } from '../../lab/statistics/metrics.ts';
import { figure } from '../../lab/view/format.ts';
import { ChoiceField } from '../parts/fields.tsx';
import { OptionFields } from '../setup/OptionFields.tsx';
import { type Question, type Tool, withSeats } from './question.ts';
import { type RowChoice, Rows } from './Rows.tsx';

interface FormProps {
  game: Game;
  question: Question;
  onChange(change: Partial<Question>): void;
}

const TOOLS: readonly { tool: Tool; name: string; asks: string }[] = [
  { tool: 'report', name: 'Report', asks: 'What is wrong, and what would mend it?' },
  { tool: 'strategy', name: 'Strategy', asks: 'What is the simplest way to win?' },
  { tool: 'sweep', name: 'Sweep', asks: 'What if I change this number?' },
  { tool: 'tune', name: 'Tune', asks: 'Which rules give the game I want?' },
];

export function ToolPicker({ question, onChange }: Omit<FormProps, 'game'>): JSX.Element {
  return (
    <div class="lab-tools" role="radiogroup" aria-label="Tool">
      {TOOLS.map(({ tool, name, asks }) => (
        <label key={tool}>
          <input type="radio" name="tool" checked={question.tool === tool} onChange={() => onChange({ tool })} />
          <b>{name}</b>
          <small>{asks}</small>
        </label>
      ))}
    </div>
  );
}

function optionChoices(game: Game): RowChoice[] {
  return Object.entries(game.options).map(([name, { kind, label }]) => {
    const { labels } = readAxis(game, name, 2);
    const example =
      kind === 'number' ? `${labels[0]}..${labels.at(-1)}` : kind === 'steps' ? labels.join('; ') : undefined;
    return { value: name, label, example };
  });
}

function aimChoices(game: Game, seats: number): RowChoice[] {
  const metrics = metricsOf(game, { bots: tableOf('easy', seats), rotate: false });
  return [
    ...(hasRivals(game, seats) ? [{ value: 'even', label: 'Even seats' }] : []),
    ...metrics.map(({ name, label, isShare }) => ({
      value: name,
      label,
      example: isShare ? 'such as 55..60%' : 'such as 40',
    })),
  ];
}

export function TableFields({ game, question, onChange }: FormProps): JSX.Element {
  const [least, most] = game.info.seats;
  const sizes = seatList(most + 1).slice(least);
  const usual = question.tool === 'report' ? 'Strong and quick' : 'Easy, as usual';
  const levels = [
    { value: '' as const, label: usual },
    ...LEVELS.map((value) => ({ value, label: capitalised(value) })),
  ];
  return (
    <>
      <ChoiceField
        label="Players"
        value={question.seats}
        choices={sizes.map((value) => ({ value, label: String(value) }))}
        onChange={(seats) => onChange(withSeats(game, question, seats))}
      />
      {question.tool !== 'strategy' && (
        <ChoiceField label="Bots" value={question.level} choices={levels} onChange={(level) => onChange({ level })} />
      )}
    </>
  );
}

const GAME_COUNTS = [0, 100, 1000, 10_000, 100_000, 1_000_000].map((value) => ({
  value,
  label: value ? figure(value) : 'The usual',
}));
const SEEDS = [1, 2, 3, 4, 5].map((value) => ({ value, label: String(value) }));

export function ToolFields({ game, question, onChange }: FormProps): JSX.Element {
  const { tool, swept, tuned, aims } = question;
  const options = { noun: 'option', choices: optionChoices(game) };
  return (
    <>
      {tool === 'sweep' && (
        <Rows legend="Vary" {...options} rows={swept} most={2} onChange={(rows) => onChange({ swept: rows })} />
      )}
      {tool === 'tune' && (
        <>
          <Rows
            legend="Aim for"
            noun="aim"
            choices={aimChoices(game, question.seats)}
            rows={aims}
            most={6}
            onChange={(rows) => onChange({ aims: rows })}
          />
          <Rows
            legend="By changing"
            {...options}
            rows={tuned}
            most={12}
            onChange={(rows) => onChange({ tuned: rows })}
          />
        </>
      )}
      <details class="lab-more">
        <summary>House rules, games and seed</summary>
        <OptionFields specs={game.options} rules={question.rules} onChange={(rules) => onChange({ rules })} />
        <ChoiceField
          label="Games for each table"
          about="With the usual number, all but tuning stop after a minute."
          value={question.games}
          choices={GAME_COUNTS}
          onChange={(games) => onChange({ games })}
        />
        <ChoiceField
          label="Seed"
          about="The same seed plays the same games."
          value={question.seed}
          choices={SEEDS}
          onChange={(seed) => onChange({ seed })}
        />
      </details>
    </>
  );
}
