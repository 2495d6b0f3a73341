import type { JSX } from 'preact';
import { capitalised, counted } from '../../../engine/words.ts';
import type { ShownMove } from '../../../kit/define/display.ts';
import { spaced, withNames } from '../../../kit/define/words.ts';
import { classes } from '../../../kit/ui/classes.ts';
import { Glyph } from '../../parts/Glyph.tsx';
import type { Picker } from '../moves/picker.ts';
import type { Option } from '../moves/steps.ts';
import { useBoard } from './context.ts';

/** More numbers than this get a stepper, and more words than this a list. */
const MOST_NUMBERS = 6;
const MOST_WORDS = 13;
/** With more words than this, the buttons are smaller. */
const MOST_ROOMY = 4;

const isNumber = ({ label }: Option): boolean => /^-?\d+(\.\d+)?$/.test(label);

function OptionButton({ option, children }: { option: Option | undefined; children: string }): JSX.Element {
  const { picker } = useBoard();
  return (
    <button
      type="button"
      class={classes('button primary', option && 'is-legal', option?.isHinted && 'is-hinted')}
      aria-disabled={!option}
      onClick={() => option && picker.take(option)}
    >
      {capitalised(children)}
      {option?.isHinted && <span class="visually-hidden">, hinted</span>}
    </button>
  );
}

/** The option that a stepper or a list shows: the player's, or else the hinted one. */
const shownOf = (options: readonly Option[], { shown }: Picker): Option =>
  options.find(({ key }) => key === shown) ?? options.find(({ isHinted }) => isHinted) ?? options[0];

function Stepper({ options, question }: { options: readonly Option[]; question: string }): JSX.Element {
  const { picker } = useBoard();
  const sorted = options.toSorted((a, b) => Number(a.label) - Number(b.label));
  const option = shownOf(sorted, picker);
  const place = sorted.indexOf(option);
  const hinted = sorted.find(({ isHinted }) => isHinted);
  const step = (by: number, label: string, sign: string): JSX.Element => (
    <button
      type="button"
      class="button"
      aria-label={label}
      aria-disabled={!sorted[place + by]}
      onClick={() => sorted[place + by] && picker.show(sorted[place + by].key)}
    >
      {sign}
    </button>
  );
  return (
    <>
      <span class="own-stepper" data-rapid>
        {step(-1, 'Less', '−')}
        <input
          type="range"
          min={0}
          max={sorted.length - 1}
          value={place}
          aria-label={question}
          aria-valuetext={option.label}
          onInput={(event) => picker.show(sorted[event.currentTarget.valueAsNumber].key)}
        />
        {step(1, 'More', '+')}
      </span>
      <OptionButton option={option}>{`${option.verb} ${option.label}`.trim()}</OptionButton>
      {hinted && hinted !== option && <OptionButton option={hinted}>{hinted.label}</OptionButton>}
    </>
  );
}

function List({ options, question }: { options: readonly Option[]; question: string }): JSX.Element {
  const { picker, names } = useBoard();
  const option = shownOf(options, picker);
  return (
    <>
      <select aria-label={question} value={option.key} onChange={(event) => picker.show(event.currentTarget.value)}>
        {options.map(({ key, label, isHinted }) => (
          <option key={key} value={key}>
            {withNames(label, names)}
            {isHinted && ' (hinted)'}
          </option>
        ))}
      </select>
      <OptionButton option={option}>Choose</OptionButton>
    </>
  );
}

function questionOf({ options, handful }: Picker): string {
  const prompts = [...new Set(options.map(({ prompt }) => prompt).filter(Boolean))];
  const question =
    prompts.length > 2
      ? 'Choose something that is marked'
      : prompts
          .map((prompt, at) => (at === 0 ? prompt : prompt[0].toLowerCase() + prompt.slice(1)))
          .join(', or ')
          .replace('?, or', ', or');
  if (!handful) return question;
  const sizes = options.flatMap(({ kind, cards }) => (kind === 'cards' ? (cards?.length ?? 0) : []));
  const [least, most] = [Math.min(...sizes), Math.max(...sizes)];
  return question.replace(/(?<=hoose )cards$/, `${least === most ? '' : `${least} to `}${counted(most, 'card')}`);
}

/** The question that the player is being asked, the answers that are not things on the board, and the way back. */
export function ChoiceBar({ chosen }: { chosen: ShownMove | null }): JSX.Element {
  const { picker, names } = useBoard();
  const { options, taken, handful, back } = picker;
  const answers = options.filter(({ kind }) => kind === 'word' || kind === 'value');
  const numbers = answers.filter(isNumber);
  const stepped = numbers.length > MOST_NUMBERS ? numbers : [];
  const words = stepped.length > 0 ? answers.filter((option) => !isNumber(option)) : answers;
  const question = withNames(questionOf(picker), names);
  const soFar = taken
    .map(({ label }) => label)
    .filter(Boolean)
    .join(' · ');
  const waiting = chosen && [spaced(chosen.name), ...(chosen.choices ?? []).map((choice) => choice.words)].join(' ');
  const verb = options.find(({ kind }) => kind === 'cards')?.verb;
  return (
    <div class={classes('own-choices', words.length > MOST_ROOMY && numbers.length < words.length && 'is-crowded')}>
      <p class="own-question" aria-live="polite">
        {soFar && <span class="own-so-far">{capitalised(withNames(soFar, names))}</span>}
        {waiting ? `You chose: ${withNames(waiting, names)}` : question}
      </p>
      {back && (
        <button type="button" class="button own-back" aria-label="Back" onClick={back}>
          <Glyph name="back" />
        </button>
      )}
      {stepped.length > 0 && <Stepper options={stepped} question={question || 'Number'} />}
      {handful && (
        <OptionButton option={handful.option}>
          {`${verb} ${handful.count || (handful.option ? 'none' : '')}`.trim()}
        </OptionButton>
      )}
      {words.length > MOST_WORDS ? (
        <List options={words} question={question || 'Your move'} />
      ) : (
        words.map((option) => (
          <OptionButton key={option.key} option={option}>
            {withNames(option.label, names)}
          </OptionButton>
        ))
      )}
    </div>
  );
}
