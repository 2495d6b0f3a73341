import type { GameInfo } from '../engine/contract/index.ts';
import type { GameRecord } from '../engine/record.ts';
import { type Command, Refusal, type Reply, type SeatInfo, type Setup, type TableInfo } from '../host/protocol.ts';
import type { Ticket } from './wire.ts';

export interface SiteInfo {
  /** What links for other people begin with. It ends in a slash. */
  url: string;
  /** Who can open those links: this computer alone, the same network, or anybody. */
  reach: 'local' | 'network' | 'public';
  /** The site's address on the local network, if it listens there. */
  lan: string | null;
  /** Making a table needs a passphrase. */
  passphrase: boolean;
  /** The `applicationServerKey` for a push subscription, in base64url. */
  pushKey: string;
  /** The operator's own games, each with its newest version. */
  games: (GameInfo & { version: string })[];
}

export interface NewTable {
  id: string;
  url: string;
  /** The host's. It holds no seat yet. */
  token: string;
}

/** A table as a list shows it. */
export interface Summary extends Pick<TableInfo, 'game' | 'round' | 'status' | 'paused'> {
  story: boolean;
  headline: string | null;
  seats: (Pick<SeatInfo, 'member' | 'name' | 'picture'> & { acting: boolean })[];
}

export const MOST_SUMMARIES = 50;

interface Call {
  body?: unknown;
  tokens?: readonly string[];
  /** For the answer to begin, and then for each further piece of it. */
  timeout?: number;
}

export const addressOf = (site: string, path: string): URL => new URL(path, site.endsWith('/') ? site : `${site}/`);

const tablePath = (id: string, rest: string): string => `api/tables/${encodeURIComponent(id)}/${rest}`;

/** Reads a body, and tells of each piece as it comes. */
async function readText({ body }: Response, onPiece: () => void): Promise<string> {
  const reader = body?.getReader();
  const decoder = new TextDecoder();
  let text = '';
  for (let piece = await reader?.read(); piece && !piece.done; piece = await reader?.read()) {
    onPiece();
    text += decoder.decode(piece.value, { stream: true });
  }
  return text;
}

/** Every failure is a `Refusal`: 503 where Tablecloth itself did not answer. */
async function call<Result>(
  site: string,
  path: string,
  { body, tokens, timeout = 30_000 }: Call = {},
): Promise<Result> {
  const headers: Record<string, string> = {};
  if (body !== undefined) headers['content-type'] = 'application/json';
  if (tokens?.length) headers.authorization = `Bearer ${tokens.join(',')}`;
  let response: Response;
  let answer: Result & { error?: string };
  const patience = new AbortController();
  let timer: ReturnType<typeof setTimeout> | undefined;
  function waitAfresh(): void {
    clearTimeout(timer);
    timer = setTimeout(() => patience.abort(), timeout);
  }
  try {
    waitAfresh();
    response = await fetch(addressOf(site, path), {
      method: body === undefined ? 'GET' : 'POST',
      headers,
      body: JSON.stringify(body),
      signal: patience.signal,
    });
    answer = JSON.parse(await readText(response, waitAfresh));
  } catch {
    throw new Refusal(503, 'The server cannot be reached.');
  } finally {
    clearTimeout(timer);
  }
  if (!response.ok) throw new Refusal(response.status as Refusal['status'], answer.error ?? 'The server refused.');
  return answer;
}

export const getSite = (site: string): Promise<SiteInfo> => call(site, 'api/site');

/**
 * Makes a table on a server. `passphrase` is needed only where the server has one.
 *
 * @example
 * const { id, url, token } = await createTable('http://localhost:8080/', { game: 'bugs', seats: ['human', 'easy'] });
 * console.log(`Come and play: ${url}`);
 */
export const createTable = (site: string, setup: Setup | { story: true }, passphrase?: string): Promise<NewTable> =>
  call(site, 'api/tables', { body: { ...setup, passphrase } });

/** By id. A table that is gone is null, and one that cannot be read just now is left out. */
export async function getSummaries(site: string, ids: readonly string[]): Promise<Record<string, Summary | null>> {
  const summaries = {};
  for (let first = 0; first < ids.length; first += MOST_SUMMARIES) {
    const body = { ids: ids.slice(first, first + MOST_SUMMARIES) };
    Object.assign(summaries, await call(site, 'api/summaries', { body }));
  }
  return summaries;
}

/**
 * Fetches a finished round's record: by default the present round's.
 *
 * @example
 * const record = await getRecord('http://localhost:8080/', id);
 * console.log(`${record.game} took ${record.steps.length} steps.`);
 */
export const getRecord = (site: string, id: string, round?: number): Promise<GameRecord> =>
  call(site, tablePath(id, round === undefined ? 'record' : `record?round=${round}`));

/**
 * Sends one command to a table, with no socket. It rejects with a `Refusal` if the table refuses it.
 *
 * @example
 * const site = 'http://localhost:8080/';
 * const { token } = await sendCommand(site, id, [], { type: 'join', name: 'Ada' });
 * if (token) await sendCommand(site, id, [token], { type: 'chat', text: 'Hello!' });
 */
export const sendCommand = (site: string, id: string, tokens: readonly string[], command: Command): Promise<Reply> =>
  call(site, tablePath(id, 'commands'), { body: command, tokens });

export const getTicket = (site: string, id: string): Promise<Ticket> =>
  call(site, tablePath(id, 'tickets'), { body: {}, timeout: 8000 });
