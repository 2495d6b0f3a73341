import './feedback.css';
import type { JSX } from 'preact';
import { useId, useState } from 'preact/hooks';
import type { Game, PlaytestQuestion } from '../../../engine/contract/index.ts';
import { FEEDBACK_LIMITS, questionsOf, takesFeedback } from '../../../engine/questions.ts';
import { useDraft } from '../../../kit/ui/browser/drafts.ts';
import { toast } from '../../parts/toast.tsx';
import type { Session } from '../session/session.ts';

/** The game about which this device can tell the designer something, if any. */
export function playtestedGame(session: Session): Game | undefined {
  const game = session.box.value?.game;
  return game && takesFeedback(game) && !session.local && session.now.you.members.length > 0 ? game : undefined;
}

/** The last finished game at the table, where there are questions to answer about it. */
export function roundToAskAbout(session: Session): number | undefined {
  const game = playtestedGame(session);
  const last = session.now.table.past.at(-1);
  return game && questionsOf(game).length > 0 && last?.game === game.info.id ? last.round : undefined;
}

const WhoReads = (): JSX.Element => (
  <p class="soft">Whoever runs this site will read this, with your name. The other players will not see it.</p>
);

// The board's shortcuts must not hear what is typed.
const keepKeys = (event: KeyboardEvent): void => {
  if (event.key !== 'Escape') event.stopPropagation();
};

interface TextProps {
  label: string;
  value: string;
  onChange(value: string): void;
}

function TextAnswer({ label, value, onChange }: TextProps): JSX.Element {
  return (
    <label class="feedback-text">
      <span>{label}</span>
      <textarea
        rows={2}
        maxLength={FEEDBACK_LIMITS.answerCharacters}
        value={value}
        onInput={(event) => onChange(event.currentTarget.value)}
      />
    </label>
  );
}

function Answer({ question, ...field }: { question: PlaytestQuestion } & Omit<TextProps, 'label'>): JSX.Element {
  const group = useId();
  if (!question.choices) return <TextAnswer label={question.ask} {...field} />;
  return (
    <fieldset class="feedback-choices">
      <legend>{question.ask}</legend>
      {question.choices.map((choice) => (
        <label key={choice}>
          <input type="radio" name={group} checked={field.value === choice} onChange={() => field.onChange(choice)} />
          {choice}
        </label>
      ))}
    </fieldset>
  );
}

export function NoteForm({
  session,
  member,
  onDone,
}: {
  session: Session;
  member?: number;
  onDone(): void;
}): JSX.Element {
  const [text, setText] = useDraft(`note.${session.id}`, '');
  const send = async (event: Event): Promise<void> => {
    event.preventDefault();
    if (!(await session.ask({ type: 'note', member, text }))) return;
    setText('');
    toast('Your note is pinned to this move. Thank you!');
    onDone();
  };
  return (
    <form class="feedback" onSubmit={send} onKeyDown={keepKeys}>
      <TextAnswer label="What do you think, at this point of the game?" value={text} onChange={setText} />
      <WhoReads />
      <button type="submit" class="button primary" disabled={!text.trim()}>
        Pin it to this move
      </button>
    </form>
  );
}

/** Asks each person on this device in turn. What they have typed outlasts a reload and the start of the next game. */
export function QuestionsForm({ session, round }: { session: Session; round: number }): JSX.Element | null {
  const { table, you } = session.now;
  const [form, setForm] = useDraft(
    `answers.${session.id}`,
    { done: [] as number[], given: [] as string[] },
    `${round}`,
  );
  const [isSending, setSending] = useState(false);
  const game = playtestedGame(session);
  const member = you.members.find((one) => !form.done.includes(one));
  if (!game) return null;
  if (member === undefined) {
    return (
      <p class="feedback-thanks" role="status">
        Thank you for testing this game.{' '}
        <button type="button" class="button quiet small" onClick={() => setForm({ done: [], given: [] })}>
          Answer again
        </button>
      </p>
    );
  }
  const questions = questionsOf(game);
  const answers = questions.map(({ ask }, index) => ({ question: ask, answer: form.given[index] ?? '' }));
  const finish = (): void => setForm({ done: [...form.done, member], given: [] });
  const send = async (event: Event): Promise<void> => {
    event.preventDefault();
    setSending(true);
    if (await session.ask({ type: 'answers', member, round, answers })) finish();
    setSending(false);
  };
  const name = you.members.length > 1 && table.members.find(({ id }) => id === member)?.name;
  return (
    <form class="feedback" aria-label="The designer's questions" onSubmit={send} onKeyDown={keepKeys}>
      <h3>{name ? `The designer asks ${name}` : 'The designer asks'}</h3>
      {questions.map((question, index) => (
        <Answer
          key={question.ask}
          question={question}
          value={answers[index].answer}
          onChange={(value) =>
            setForm({ ...form, given: answers.map(({ answer }, at) => (at === index ? value : answer)) })
          }
        />
      ))}
      <WhoReads />
      <p class="row">
        <button
          type="submit"
          class="button small"
          disabled={isSending || answers.every(({ answer }) => !answer.trim())}
        >
          Send
        </button>
        <button type="button" class="button quiet small" onClick={finish}>
          Skip
        </button>
      </p>
    </form>
  );
}
