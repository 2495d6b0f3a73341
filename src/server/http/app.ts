import express, { type ErrorRequestHandler, type Express, type Request, type RequestHandler } from 'express';
import { Refusal } from '../../host/protocol.ts';
import type { Context } from '../context.ts';
import { RateLimiter } from '../limits/rate-limiter.ts';
import { healthCheck } from '../observability/health.ts';
import { foreignPage } from '../sockets/transport.ts';
import type { Directory } from '../tables/directory.ts';
import { summariesOf } from '../tables/summaries.ts';
import { ownGameModules, pages } from './pages.ts';
import { routes } from './routes.ts';

const BYTES_A_REQUEST = 16 * 1024;

/** Styles may be inline because the lab's plots carry their own. Scripts may not. */
const policyFor = (sockets: string): string =>
  [
    "default-src 'none'",
    "script-src 'self'",
    "style-src 'self' 'unsafe-inline'",
    "img-src 'self' data: blob:",
    "font-src 'self' data:",
    "media-src 'self' data: blob:",
    "worker-src 'self'",
    "manifest-src 'self'",
    `connect-src 'self' ${sockets}`,
    "base-uri 'self'",
    "form-action 'self'",
    "frame-ancestors 'none'",
  ].join('; ');

function safetyHeaders({ addresses, settings, cluster }: Context): RequestHandler {
  // Other processes are reached at addresses of their own, unless one proxy routes to them by path.
  const anywhere = cluster && !settings.processUrl?.startsWith('/');
  return (request, response, next) => {
    // Older Safari does not count a site's own sockets as 'self'.
    const own = addresses.askedOrigin(request)?.host;
    const sockets = anywhere ? 'ws: wss:' : own && !own.startsWith('[') ? `ws://${own} wss://${own}` : '';
    response.setHeader('content-security-policy', policyFor(sockets).replace(' ;', ';'));
    response.setHeader('x-content-type-options', 'nosniff');
    response.setHeader('referrer-policy', 'same-origin');
    next();
  };
}

/** A proxy may pass the site's path on or take it off. */
const withoutPrefix =
  (prefix: string): RequestHandler =>
  (request, response, next) => {
    if (request.path === prefix.slice(0, -1)) return response.redirect(prefix);
    if (request.url.startsWith(prefix)) request.url = request.url.slice(prefix.length - 1);
    next();
  };

/** A large body counts as many requests. One of unstated length counts as a middling one. */
function weightOf({ headers }: Request, mostBytes: number): number {
  const bytes = headers['transfer-encoding'] ? 16 * BYTES_A_REQUEST : Number(headers['content-length'] ?? 0);
  return Math.max(1, Math.min(bytes, mostBytes) / BYTES_A_REQUEST);
}

function limitByAddress({ addresses, settings }: Context): RequestHandler {
  const requests = new RateLimiter(settings.requestsPerSecond, 1000);
  return (request, response, next) => {
    response.locals.address = addresses.clientOf(request);
    if (requests.take(response.locals.address, weightOf(request, settings.bodyBytes))) return next();
    throw new Refusal(429, `One address may make ${settings.requestsPerSecond} requests a second.`);
  };
}

const checkOrigin =
  ({ addresses, settings }: Context): RequestHandler =>
  (request, response, next) => {
    if (!addresses.admitsOrigin(request)) throw foreignPage();
    response.setHeader('cache-control', 'no-store');
    if (!settings.allowOrigin.includes(request.headers.origin ?? '')) return next();
    response.set('access-control-allow-origin', request.headers.origin);
    response.set('access-control-allow-headers', 'authorization, content-type');
    if (request.method === 'OPTIONS') response.status(204).end();
    else next();
  };

const answerFailure =
  (context: Context): ErrorRequestHandler =>
  (error, _request, response, next) => {
    if (response.headersSent) return next(error);
    // Express and its body reader mark the faults that are the sender's.
    const refusal =
      error instanceof Refusal || !(error?.status >= 400 && error.status < 500)
        ? context.refusalFor(error)
        : error.status === 413
          ? new Refusal(413, `A request body may have ${context.settings.bodyBytes} bytes at most.`)
          : new Refusal(400, 'The request cannot be read.');
    context.metrics.refusals.inc({ status: refusal.status });
    if (refusal.status === 401) response.set('www-authenticate', 'Bearer');
    if (refusal.status === 429 || refusal.status === 503) response.set('retry-after', '1');
    response.status(refusal.status).json({ error: refusal.message });
  };

export function makeApp(context: Context, directory: Directory, siteFolder: string): Express {
  const app = express().disable('x-powered-by').disable('etag');
  app.use(safetyHeaders(context));
  if (context.addresses.prefix !== '/') app.use(withoutPrefix(context.addresses.prefix));
  app.use(limitByAddress(context));
  const checkHealth = healthCheck(context);
  app.get('/healthz', async (_request, response) => {
    await checkHealth();
    response.set('cache-control', 'no-store').json({ ok: true });
  });
  app.get('/own/:id/:version/:part', ownGameModules(context));
  app.use('/api', checkOrigin(context), routes(context, directory));
  app.use(
    pages(context, siteFolder, async (id, request) => {
      const summaries = await summariesOf(context, directory, [id], context.addresses.clientOf(request));
      return summaries[id]?.game;
    }),
  );
  app.use(() => {
    throw new Refusal(404, 'There is nothing at this address.');
  });
  return app.use(answerFailure(context));
}
