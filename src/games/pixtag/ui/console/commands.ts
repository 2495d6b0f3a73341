import { LEVELS } from '../../../../engine/contract/index.ts';
import { InputError, matchName, messageOf, quote } from '../../../../engine/errors.ts';
import { listed } from '../../../../engine/words.ts';
import type { LiveLine, Player } from '../../../../kit/ui/board.ts';
import { info } from '../../info.ts';
import { MAPS } from '../../options.ts';
import type { ConsoleBuffer } from './buffer.ts';

/** What commands can reach. */
export interface Desk {
  live: LiveLine;
  players: readonly Player[];
  buffer: ConsoleBuffer;
  ping(): number | undefined;
  /** Asks for a map file, and gives its clean form, or nothing if none is chosen. */
  pickMap(): Promise<string | undefined>;
  downloadKit(): Promise<void>;
}

/** Lines to print. */
type Answer = string[] | undefined;

interface Command {
  usage?: string;
  about: string;
  /** It makes no sense without something after its name. */
  needsText?: true;
  forHost?: true;
  /** What may follow its name, for completion. */
  choices?(desk: Desk): readonly string[];
  run(text: string, desk: Desk): Answer | Promise<unknown>;
}

const MAP_CHOICES = [...MAPS.map(({ name }) => name), 'upload', 'tileset'];
const BOT_CHOICES = [...LEVELS, 'remove', 'none'];
const [FEWEST_SEATS, MOST_SEATS] = info.seats;

const othersAt = ({ live }: Desk): string[] => live.people.filter(({ me }) => !me).map(({ name }) => name);

async function changeMap(text: string, desk: Desk): Promise<void> {
  const choice = matchName('map', text, MAP_CHOICES);
  if (choice === 'tileset') return desk.downloadKit();
  const map = choice === 'upload' ? await desk.pickMap() : choice;
  if (map !== undefined) await desk.live.restart({ options: { map } });
}

function changeBots(text: string, { live }: Desk): Promise<void> {
  const choice = matchName('bot', text || 'medium', BOT_CHOICES);
  const isAdding = choice !== 'remove' && choice !== 'none';
  const bots = isAdding ? [...live.bots, choice] : choice === 'none' ? [] : live.bots.slice(0, -1);
  const runners = live.people.length + bots.length;
  if (!isAdding && live.bots.length === 0) throw new InputError('There is no bot to remove.');
  if (isAdding && runners > MOST_SEATS) throw new InputError(`There is room for only ${MOST_SEATS} runners.`);
  if (runners < FEWEST_SEATS) throw new InputError('That would leave nobody to run from.');
  return live.restart({ bots });
}

function who(_text: string, { live, players }: Desk): Answer {
  const isMe = (seat: number): boolean => live.people.some((person) => person.me && person.seat === seat);
  const runners = players.map(({ name, bot, connected }, seat) => {
    return name + (isMe(seat) ? ' (you)' : bot ? ' (bot)' : connected ? '' : ' (away)');
  });
  const waiting = live.people.filter(({ seat }) => seat === null).map(({ name, me }) => name + (me ? ' (you)' : ''));
  return [`Running: ${listed(runners)}.`, ...(waiting.length > 0 ? [`Watching: ${listed(waiting)}.`] : [])];
}

const usageOf = (name: string): string => `/${name} ${COMMANDS[name].usage ?? ''}`.trim();
const helpFor = (name: string): string =>
  `${usageOf(name)}: ${COMMANDS[name].about}${COMMANDS[name].forHost ? ' (host)' : ''}`;

const COMMANDS: Record<string, Command> = {
  help: {
    about: 'list the commands',
    choices: () => NAMES,
    run: (text) =>
      text
        ? [helpFor(matchName('command', text.replace(/^\//, ''), NAMES))]
        : [...NAMES.map(helpFor), 'Anything else is chat. Tab completes, up and down recall, Esc closes.'],
  },
  name: { usage: 'NAME', about: 'change your name', needsText: true, run: (text, { live }) => live.rename(text) },
  who: { about: 'list who is here', run: who },
  ping: {
    about: 'show your delay',
    run(_text, desk) {
      const ping = desk.ping();
      return [ping === undefined ? 'The delay is measured while a round runs.' : `Round trip: ${ping} ms.`];
    },
  },
  me: { usage: 'ACTION', about: 'say what you do', needsText: true, run: (text, { live }) => live.say(`/me ${text}`) },
  clear: { about: 'empty the console', run: (_text, { buffer }) => void buffer.clear() },
  map: {
    usage: MAP_CHOICES.join('|'),
    about: 'restart on another map, or get the tileset to draw one',
    needsText: true,
    forHost: true,
    choices: () => MAP_CHOICES,
    run: changeMap,
  },
  bot: {
    usage: 'LEVEL|remove|none',
    about: 'restart with one more bot, one fewer, or none',
    forHost: true,
    choices: () => BOT_CHOICES,
    run: changeBots,
  },
  kick: {
    usage: 'NAME',
    about: 'remove a player',
    needsText: true,
    forHost: true,
    choices: othersAt,
    async run(text, desk) {
      const name = matchName('other player', text, othersAt(desk));
      await desk.live.remove(name);
      return [`You removed ${name}.`];
    },
  },
  restart: { about: 'begin again with everybody here', forHost: true, run: (_text, { live }) => live.restart() },
};
const NAMES = Object.keys(COMMANDS);

/** An input method for Chinese or Japanese types the wide slash. */
const COMMAND_LINE = /^[/／](\S*)\s*(.*)$/s;

async function obey(typed: string, desk: Desk): Promise<unknown> {
  const [, given, text] = typed.match(COMMAND_LINE) ?? [];
  if (given === undefined) return desk.live.say(typed);
  desk.buffer.print('typed', typed.length > 80 ? quote(typed) : typed);
  const name = matchName('command', given.normalize('NFKC') || 'help', NAMES);
  const command = COMMANDS[name];
  if (command.forHost && !desk.live.isHost) throw new InputError(`Only the host can use /${name}.`);
  if (command.needsText && !text) throw new InputError(`Type it like this: ${usageOf(name)}`);
  return command.run(text, desk);
}

/** Runs a line, or says it. False means that it failed, and the console has said why. */
export async function submit(line: string, desk: Desk): Promise<boolean> {
  const typed = line.replace(/\s+/g, ' ').trim();
  desk.buffer.remember(typed);
  try {
    const answer = await obey(typed, desk);
    if (Array.isArray(answer)) for (const text of answer) desk.buffer.print('notice', text);
    return true;
  } catch (error) {
    desk.buffer.print('error', messageOf(error));
    return false;
  }
}

/** Every whole line that a line could be the start of: a command, what follows one, or a player's name in chat. */
export function completions(line: string, desk: Desk): string[] {
  const from = (stem: string, words: readonly string[]): string[] =>
    words
      .filter((word) => word.toLowerCase().startsWith(stem.toLowerCase()))
      .map((word) => line.slice(0, line.length - stem.length) + word);
  const [, given, text] = line.match(COMMAND_LINE) ?? [];
  const usable = NAMES.filter((name) => desk.live.isHost || !COMMANDS[name].forHost);
  if (given !== undefined && !/\s/.test(line)) return from(given, usable).map((whole) => `${whole} `);
  const choices = usable.includes(given?.toLowerCase()) && COMMANDS[given.toLowerCase()].choices?.(desk);
  if (choices) return from(text, choices);
  const word = line.slice(line.lastIndexOf(' ') + 1);
  return word ? from(word, [...new Set([...othersAt(desk), ...desk.players.map(({ name }) => name)])]) : [];
}
