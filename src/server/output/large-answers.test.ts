import { expect, test } from 'vitest';
import { LargeAnswers } from './large-answers.ts';

/** Of 30 backlogs, so that two fit and a third does not. */
const steps = () => Array(3000).fill('x'.repeat(10_000));
const BACKLOG = 1e6;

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

test('hundreds may read one record at once, but not thousands, and all is given back', () => {
  const answers = new LargeAnswers(BACKLOG);
  const shared = steps();
  const releases = [];
  expect(() => {
    while (releases.length < 1000) {
      const answer = { record: { game: 'bugs', steps: shared } };
      answers.admit('busy', answer);
      releases.push(answers.hold('busy', answer));
    }
  }).toThrow('too many long answers');
  expect(releases.length).toBeGreaterThan(200);
  for (const release of releases) release();
  answers.hold('busy', { steps: steps() });
  answers.admit('busy', { steps: steps() });
});
