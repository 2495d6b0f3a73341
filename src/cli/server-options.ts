import { InvalidArgumentError, Option } from 'commander';
import { DEFAULT_THREADS, LIMITS } from '../server/settings.ts';

/** An option that may also come from the environment: `--public-url` from `TABLECLOTH_PUBLIC_URL`. */
function setting(flags: string, about: string): Option {
  const option = new Option(flags, about);
  return option.env(`TABLECLOTH_${option.name().toUpperCase().replaceAll('-', '_')}`);
}

const wholeNumber =
  (least: number, most = 2 ** 31 / 1000) =>
  (text: string): number => {
    const value = /^\s*\d+\s*$/.test(text) ? Number(text) : Number.NaN;
    if (value >= least && value <= most) return value;
    throw new InvalidArgumentError(`It takes a whole number from ${least} to ${Math.floor(most)}.`);
  };

function amount(text: string): number {
  if (/^\s*\d{1,6}(\.\d+)?\s*$/.test(text)) return Number(text);
  throw new InvalidArgumentError('It takes a number such as 1 or 0.5.');
}

/** A site's address, ending in a slash. */
function siteUrl(text: string): string {
  const url = /^https?:\/\//i.test(text.trim()) && URL.canParse(text) ? new URL(text) : undefined;
  if (url && !url.search && !url.hash && !url.username) return url.origin + url.pathname.replace(/\/*$/, '/');
  throw new InvalidArgumentError('It takes an address such as https://example.org or https://example.org/games.');
}

function contact(given: string): string {
  const text = given.trim();
  if (/^https:\/\//i.test(text) && URL.canParse(text)) return text;
  const mailbox = /^(?:mailto:)?([^\s@:/]+@[^\s@]+)$/i.exec(text)?.[1];
  if (mailbox) return `mailto:${mailbox}`;
  throw new InvalidArgumentError('It takes an address such as you@example.org or https://example.org.');
}

const urlOrPath = (text: string): string => (/^\/[\w-]/.test(text) ? text.replace(/\/*$/, '/') : siteUrl(text));

const list =
  (read: (text: string) => string = (text) => text) =>
  (text: string, earlier: string[]): string[] => [
    ...earlier,
    ...text
      .split(/[\s,]+/)
      .filter(Boolean)
      .map(read),
  ];

function limitOption([name, limit]: [string, { default: number; about: string; least?: number }]): Option {
  const flag = name.replace(/[A-Z]/g, (capital) => `-${capital.toLowerCase()}`);
  const read = wholeNumber(limit.least ?? 0, name.endsWith('Bytes') ? 2 ** 28 : undefined);
  return setting(`--${flag} <n>`, limit.least ? limit.about : `${limit.about}; 0 for no limit`)
    .argParser((text) => read(text) || Infinity)
    .default(limit.default || Infinity, String(limit.default))
    .helpGroup('Limits:');
}

export const dataOption = (): Option => setting('--data <dir>', 'the folder that holds the tables').default('data');

export const databaseOption = (): Option => setting('--database <url>', 'PostgreSQL, in place of the data folder');

/** Together they give a `Settings`. */
export const serveOptions = (): Option[] => [
  setting('--port <port>', 'the port; 0 for any free one').argParser(wholeNumber(0, 65535)).default(8080),
  setting('--host <host>', 'where to listen; 0.0.0.0 lets in phones on your network').default('127.0.0.1'),
  setting('--public-url <url>', 'the address at which others reach the site, a path included').argParser(siteUrl),
  dataOption(),
  new Option('--game <file...>', 'a game of your own, built again whenever you save it'),
  new Option('--examples', "also serve the gallery's games, which show what the kit can do"),
  setting('--passphrase <words>', 'needed to make a table, but not to join one'),
  setting('--trust-proxy <addresses>', 'believe X-Forwarded-For from these, such as loopback or 10.0.0.0/8')
    .argParser(list())
    .default([], 'none'),
  setting('--allow-origin <origins>', 'other sites whose pages may use this server')
    .argParser(list((text) => new URL(siteUrl(text)).origin))
    .default([], 'none'),
  setting('--push-service <origins>', "push services to allow besides the browsers' own")
    .argParser(list((text) => new URL(siteUrl(text)).origin))
    .default([], 'none'),
  setting('--push-contact <address>', 'an e-mail or https address that push services may write to').argParser(contact),
  databaseOption(),
  setting('--redis <url>', 'Redis, to run as one of several processes'),
  setting('--process-url <url>', 'with --redis, the address or path that reaches this very process').argParser(
    urlOrPath,
  ),
  setting('--metrics-port <port>', 'serve Prometheus metrics on this port').argParser(wholeNumber(0, 65535)),
  setting('--metrics-host <host>', 'where the metrics listen').default('127.0.0.1'),
  setting('--log-level <level>', 'what goes to standard error')
    .choices(['debug', 'info', 'warn', 'error', 'silent'])
    .default(process.stderr.isTTY ? 'warn' : 'info'),
  setting('--threads <n>', 'threads on which bots think').argParser(wholeNumber(1, 256)).default(DEFAULT_THREADS),
  setting('--pace <factor>', "scales the bots' pauses; 0 for none").argParser(amount).default(1),
  setting('--idle-seconds <n>', 'how long an unused table stays in memory').argParser(amount).default(60),
  ...Object.entries(LIMITS).map(limitOption),
];
