import type { LiveLine } from '../../../../kit/ui/board.ts';

export const MOST_LINES = 200;
export const MOST_HISTORY = 50;

export interface Line {
  id: number;
  kind: 'chat' | 'action' | 'notice' | 'typed' | 'error';
  /** Who spoke, for chat and actions. */
  name: string;
  text: string;
}

type Chat = LiveLine['chat'];

/** The lines at the end of `now` that `before` lacked. The table keeps only its newest, so both are windows. */
function newLines(before: Chat, now: Chat): Chat {
  for (let shared = Math.min(before.length, now.length); shared > 0; shared--) {
    const tail = before.slice(-shared);
    if (tail.every(({ text, notice }, at) => text === now[at].text && notice === now[at].notice))
      return now.slice(shared);
  }
  return now;
}

/** What the console has shown, and what has been typed into it. */
export class ConsoleBuffer {
  lines: readonly Line[] = [];
  /** It stays open when a command begins a new round. */
  isOpen = false;
  private people: Map<number, string> | undefined;
  private printed = 0;
  private chat: Chat = [];
  private history: string[] = [];
  /** How far back in the history the input is, and what it held before it went there. */
  private back = 0;
  private draft = '';

  print(kind: Line['kind'], text: string, name = ''): void {
    this.lines = [...this.lines, { id: this.printed++, kind, name, text }].slice(-MOST_LINES);
  }

  clear(): void {
    this.lines = [];
  }

  /** Prints whatever is new in the table's chat. */
  follow(chat: Chat): void {
    for (const { name, text, notice } of newLines(this.chat, chat)) {
      if (notice) this.print('notice', text);
      else if (text.startsWith('/me ')) this.print('action', text.slice(4), name);
      else this.print('chat', text, name);
    }
    this.chat = [...chat];
  }

  /** Prints who has come, gone or taken another name since the last look. */
  followPeople(people: LiveLine['people']): void {
    const before = this.people;
    this.people = new Map(people.map(({ id, name }) => [id, name]));
    if (!before) return;
    for (const [id, name] of this.people) {
      const old = before.get(id);
      if (old !== name)
        this.print('notice', old === undefined ? `${name} has joined.` : `${old} is now called ${name}.`);
    }
    for (const [id, name] of before)
      if (!this.people.has(id)) this.print('notice', `${name} is no longer at the table.`);
  }

  remember(typed: string): void {
    if (typed !== this.history.at(-1)) this.history = [...this.history, typed].slice(-MOST_HISTORY);
    this.back = 0;
  }

  /** What the input should hold after a step back (1) or forward (-1) in the history. */
  recall(step: 1 | -1, current: string): string {
    if (this.back === 0) this.draft = current;
    this.back = Math.max(0, Math.min(this.history.length, this.back + step));
    return this.back === 0 ? this.draft : this.history[this.history.length - this.back];
  }
}
