import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Request, RequestHandler } from 'express';
import type { GameInfo } from '../../engine/contract/index.ts';
import type { Context } from '../context.ts';
import { staticFiles } from './static-files.ts';

/** What a chat program shows for a link. */
interface Card {
  title: string;
  description: string;
  picture: string;
}

const SITE_CARD: Card = {
  title: 'Tablecloth',
  description: 'Small games to play together. Open a link and play: no account, any phone.',
  picture: 'covers/tablecloth.png',
};

export const escapeHtml = (text: string): string => text.replace(/[&<>"']/g, (sign) => `&#${sign.charCodeAt(0)};`);

function tagsOf(card: Card, site: string): string {
  const properties = { type: 'website', title: card.title, description: card.description, image: site + card.picture };
  const tags = Object.entries(properties).map(
    ([name, content]) => `<meta property="og:${name}" content="${escapeHtml(content)}">`,
  );
  return `${tags.join('')}<meta name="twitter:card" content="summary_large_image">`;
}

/** The site's files, and its one page for every other path that does not look like a file's. */
export function pages(
  { addresses, catalogue }: Context,
  folder: string,
  gameAt: (table: string, request: Request) => Promise<string | undefined>,
): RequestHandler {
  const files = staticFiles(folder);
  const pageFile = join(folder, 'index.html');
  const page = existsSync(pageFile) ? readFileSync(pageFile, 'utf8') : undefined;
  files.delete('/index.html');

  const cardOf = (info: GameInfo | undefined, title: (name: string) => string): Card => {
    if (!info) return SITE_CARD;
    const picture = `covers/${info.id}.png`;
    return {
      title: title(info.name),
      description: info.blurb,
      picture: files.has(`/${picture}`) ? picture : SITE_CARD.picture,
    };
  };

  async function cardFor(request: Request): Promise<Card> {
    const [, section, name = ''] = request.path.split('/');
    const game = section === 't' ? await gameAt(name, request).catch(() => undefined) : name;
    const info = catalogue.all.find(({ id }) => id === game);
    return cardOf(info, (title) => (section === 't' ? `Come and play ${title}` : title));
  }

  return async (request, response, next) => {
    if (request.method !== 'GET' && request.method !== 'HEAD') return next();
    const file = files.get(request.path);
    if (file) return file.send(request, response);
    if (/\.\w+$/.test(request.path) && request.path !== '/index.html') return next();
    if (!page) return void response.status(503).type('text').send('The site has not been built. Run: npm run build');
    const base = `<base href="${escapeHtml(addresses.prefix)}">`;
    const tags = tagsOf(await cardFor(request), addresses.siteFor(request));
    // The tags go last, so that the page's character set stays within its first 1,024 bytes.
    const html = page.replace('<head>', () => `<head>${base}`).replace('</head>', () => `${tags}</head>`);
    if (request.path.startsWith('/t/')) response.set('x-robots-tag', 'noindex');
    response.set('cache-control', 'no-cache').type('html').send(html);
  };
}

/** An own game's rules and board, for the page to import. A game with no board has an empty one. */
export const ownGameModules =
  ({ catalogue }: Context): RequestHandler<{ id: string; version: string; part: string }> =>
  async ({ params: { id, version, part } }, response, next) => {
    const isWellFormed = /^[\w-]+$/.test(id + version) && (part === 'rules.js' || part === 'board.js');
    const stored = isWellFormed && (await catalogue.stored(id, version));
    if (!stored) return next();
    response.set('cache-control', 'no-cache').type('js');
    response.send(part === 'rules.js' ? stored.code : (stored.board ?? 'export {};'));
  };
