import type { Game, PlaytestQuestion } from './contract/index.ts';
import { InputError } from './errors.ts';

export const FEEDBACK_LIMITS = { questions: 8, choices: 8, questionCharacters: 200, answerCharacters: 1000 };

const USUAL_QUESTIONS: readonly PlaytestQuestion[] = [
  { ask: 'Was it fun?', choices: ['Not much', 'Somewhat', 'Very'] },
  { ask: 'Was anything unclear?' },
  { ask: 'Would you play it again?', choices: ['No', 'Maybe', 'Yes'] },
];

/** Players are asked for notes and answers only about a designer's own game. */
export const takesFeedback = (game: Game): boolean => game.info.shelf === 'own';

export const questionsOf = (game: Game): readonly PlaytestQuestion[] => game.questions ?? USUAL_QUESTIONS;

/** Checks a designer's questions, each of which may be a plain text. */
export function readQuestions(given: readonly (string | PlaytestQuestion)[]): PlaytestQuestion[] {
  const { questions: most, choices: mostChoices, questionCharacters } = FEEDBACK_LIMITS;
  const isText = (text: unknown): boolean =>
    typeof text === 'string' && text.trim() !== '' && text.length <= questionCharacters;
  if (!Array.isArray(given) || given.length > most) throw new InputError(`"questions" is a list of at most ${most}.`);
  const questions = given.map((one): PlaytestQuestion => (typeof one === 'string' ? { ask: one } : one));
  questions.forEach((question, index) => {
    const refuse = (rule: string): InputError => new InputError(`Question ${index + 1} ${rule}.`);
    if (!isText(question?.ask))
      throw refuse(`must be a text of up to ${questionCharacters} characters, or { ask, choices }`);
    if (questions.findIndex(({ ask }) => ask === question.ask) < index) throw refuse('repeats an earlier one');
    const { choices } = question;
    if (choices === undefined) return;
    if (!Array.isArray(choices) || choices.length < 2 || choices.length > mostChoices || !choices.every(isText)) {
      throw refuse(`needs from 2 to ${mostChoices} texts as its choices`);
    }
  });
  return questions;
}
