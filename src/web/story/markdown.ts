import type { StoryLine } from '../../host/story-protocol.ts';

/** People's words stay words: nothing in them becomes a link, a heading, a list or HTML. */
const escaped = (text: string): string =>
  text
    .replace(/\s+/g, ' ')
    .trim()
    .replace(/[\\`*_[\]<>#|~&]/g, '\\$&')
    .replace(/^[+-]/, '\\$&')
    .replace(/^(\d+)([.)])/, '$1\\$2');

const FORMS: Record<StoryLine['kind'], (text: string) => string> = {
  scene: (text) => `\n## ${text}\n`,
  beat: (text) => `- ${text}`,
  ruling: (text) => `- *${text}*`,
  outcome: (text) => `- **${text}**`,
};

export function logAsMarkdown(log: readonly StoryLine[]): string {
  return `${log
    .map(({ kind, text, overruled }) => (overruled ? `- ~~${escaped(text)}~~ (overruled)` : FORMS[kind](escaped(text))))
    .join('\n')
    .trim()}\n`;
}
