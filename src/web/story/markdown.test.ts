import { expect, test } from 'vitest';
import { logAsMarkdown } from './markdown.ts';

test('each scene is a heading over its lines, and markup in them is escaped', () => {
  const log = [
    { kind: 'scene', text: 'The *vault*: Ada plays Hack.' },
    { kind: 'beat', text: '1. <img src=x>\n# [a](b)' },
    { kind: 'outcome', text: 'Success.' },
  ];
  expect(logAsMarkdown(log)).toBe(
    '## The \\*vault\\*: Ada plays Hack.\n\n- 1\\. \\<img src=x\\> \\# \\[a\\](b)\n- **Success.**\n',
  );
});
