import { expect, test } from 'vitest';
import { LargeAnswers } from './large-answers.ts';

/** Of 30 backlogs, so that two fit and a third does not. */
const steps = () => Array(3000).fill('x'.repeat(97));
const BACKLOG = 10_000;

test('a table whose readers hold too much is refused until one is done, and no other table is', () => {
  const answers = new LargeAnswers(BACKLOG);
  const key = answers.park('busy', { steps: steps() });
  answers.admit('busy', { steps: steps() });
  answers.hold('busy', { steps: steps() });
  expect(() => answers.admit('busy', { steps: steps() })).toThrow('too many long answers');
  answers.admit('calm', { steps: steps() });
  answers.discard(key);
  answers.admit('busy', { steps: steps() });
});

test('readers of one record count once, until the last is done', () => {
  const answers = new LargeAnswers(BACKLOG);
  const shared = steps();
  const releases = Array.from({ length: 200 }, () => {
    const answer = { record: { game: 'bugs', steps: shared } };
    answers.admit('busy', answer);
    return answers.hold('busy', answer);
  });
  answers.hold('busy', { steps: steps() });
  for (const release of releases) {
    expect(() => answers.admit('busy', { steps: steps() })).toThrow('too many long answers');
    release();
  }
  answers.admit('busy', { steps: steps() });
});
