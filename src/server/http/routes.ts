import express, { type Request, type Response, Router } from 'express';
import { MOST_SUMMARIES, type NewTable, type SiteInfo } from '../../client/http.ts';
import { quote } from '../../engine/errors.ts';
import { type Command, Refusal, type Setup } from '../../host/protocol.ts';
import { Table } from '../../host/table.ts';
import type { Context } from '../context.ts';
import { RateLimiter } from '../limits/rate-limiter.ts';
import type { Call, Question } from '../tables/calls.ts';
import type { Directory } from '../tables/directory.ts';
import { isPassphrase, makeTableId, readTokens } from '../tables/secrets.ts';
import { summariesOf } from '../tables/summaries.ts';
import { reachOf } from './addresses.ts';
import { readJson } from './json.ts';
import { sendJson } from './send-json.ts';

type Body = Record<string, unknown>;
type TableRequest = Request<{ id: string }>;

function tokensOf(request: Request): string[] {
  const header = request.headers.authorization?.trim();
  if (!header) return [];
  const tokens = /^bearer\s+(\S.*)$/i.exec(header)?.[1];
  if (!tokens) throw new Refusal(401, 'A token goes in the header as "Authorization: Bearer TOKEN".');
  return readTokens(tokens.split(',').map((token) => token.trim()));
}

/** The table checks each field. This only makes one move a batch of one. */
function moveIn({ move, moves, at, round, ms }: Body): { moves: string[]; at: number } {
  if ((move === undefined) === (moves === undefined)) {
    throw new Refusal(400, 'Send either "move", a text such as "draw", or "moves", a list of texts.');
  }
  if (move !== undefined && typeof move !== 'string') throw new Refusal(400, 'The field "move" takes a text.');
  const count = typeof at === 'string' && /^\d+$/.test(at) ? Number(at) : at;
  return { moves: move === undefined ? moves : [move], at: count, round, ms } as { moves: string[]; at: number };
}

function countIn({ query }: Request, name: string): number | undefined {
  const given = query[name];
  if (given === undefined) return undefined;
  if (typeof given === 'string' && /^\d{1,9}$/.test(given)) return Number(given);
  throw new Refusal(400, `The ${name === 'round' ? name : `field "${name}"`} is a whole number, not ${quote(given)}.`);
}

/** Everything under /api. */
export function routes(context: Context, directory: Directory): Router {
  const { settings, addresses, store, metrics } = context;
  const newTables = new RateLimiter(settings.tablesPerMinute, 60_000);

  function bodyOf(request: Request): Body {
    const body = request.body?.length
      ? readJson('The body', request.body, settings.nesting, settings.batch)
      : undefined;
    if (typeof body === 'object' && body !== null && !Array.isArray(body)) return body as Body;
    throw new Refusal(400, 'The body must be a JSON object.');
  }

  /** Puts a call to the table's room, and answers with its result. */
  async function relay(request: TableRequest, response: Response, question: Question): Promise<void> {
    const call: Call = { ...question, address: response.locals.address, tokens: tokensOf(request) };
    await sendJson(response, await directory.call(request.params.id, call));
  }

  const command = (request: TableRequest, response: Response, command: object): Promise<void> =>
    relay(request, response, { kind: 'command', command: command as Command });

  // `curl -d` calls its body a form, so any type is read as JSON.
  const router = Router().use(express.raw({ type: () => true, limit: settings.bodyBytes, inflate: false }));

  router.get('/site', (request, response) => {
    const url = addresses.siteFor(request);
    response.json({
      url,
      reach: reachOf(new URL(url).hostname),
      lan: reachOf(new URL(url).hostname) === 'public' ? null : addresses.lan,
      passphrase: Boolean(settings.passphrase),
      pushKey: context.push.publicKey,
      games: context.catalogue.own,
    } satisfies SiteInfo);
  });

  router.post('/tables', async (request, response) => {
    const { address } = response.locals;
    // Every attempt counts, which also slows the guessing of a passphrase.
    if (!newTables.take(address)) {
      throw new Refusal(429, `One address may make ${settings.tablesPerMinute} tables a minute. Please wait a moment.`);
    }
    const { passphrase, ...setup } = bodyOf(request);
    if (settings.passphrase && !isPassphrase(passphrase, settings.passphrase)) {
      throw new Refusal(401, passphrase ? 'That passphrase is wrong.' : 'Making a table here needs the passphrase.');
    }
    const id = makeTableId();
    const { entry, token } = await Table.firstEntry(context.environmentFor(address), setup as unknown as Setup);
    await store.append(id, 0, entry);
    metrics.tablesMade.inc();
    const isAllBots = entry.type === 'created' && entry.plan?.places.every(({ kind }) => kind !== 'human');
    // Nobody need come for its game to start. If it cannot be opened now, the first visit does that.
    if (isAllBots) await directory.call(id, { kind: 'summary', address }).catch(() => {});
    response.json({ id, url: `${addresses.siteFor(request)}t/${id}`, token } satisfies NewTable);
  });

  router.post('/summaries', async (request, response) => {
    const { ids } = bodyOf(request);
    if (!Array.isArray(ids) || ids.length > MOST_SUMMARIES || !ids.every((id) => typeof id === 'string')) {
      throw new Refusal(400, `The field "ids" takes a list of at most ${MOST_SUMMARIES} tables' ids.`);
    }
    response.json(await summariesOf(context, directory, ids, response.locals.address));
  });

  router.get('/tables/:id', (request, response) =>
    relay(request, response, { kind: 'report', before: countIn(request, 'before') }),
  );

  router.delete('/tables/:id', (request, response) => command(request, response, { type: 'delete' }));

  router.post('/tables/:id/seats', (request, response) => {
    const { name, picture } = bodyOf(request);
    return command(request, response, { type: 'join', name, picture, needSeat: true });
  });

  router.post('/tables/:id/moves', (request, response) =>
    relay(request, response, { kind: 'move', move: moveIn(bodyOf(request)) }),
  );

  router.get('/tables/:id/record', (request, response) =>
    relay(request, response, { kind: 'record', round: countIn(request, 'round') }),
  );

  router.post('/tables/:id/commands', (request, response) => command(request, response, bodyOf(request)));

  router.post('/tables/:id/tickets', async (request, response) => {
    response.json(await directory.call(request.params.id, { kind: 'ticket', address: response.locals.address }));
  });

  return router.use((request) => {
    throw new Refusal(404, `There is no route ${request.method} ${quote(`/api${request.path}`)}.`);
  });
}
