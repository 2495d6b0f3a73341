import { signal } from '@preact/signals';
import { options } from 'preact';
import { EXPORTED_GAME } from './exported.ts';

/** The site's root, which the server names in a `<base>` element. It may have a path prefix. */
export const ROOT = new URL('.', document.baseURI);

export interface Route {
  /** The parts of the path below the root. */
  path: string[];
  query: URLSearchParams;
  fragment: URLSearchParams;
  /** Goes up with each move to another page. */
  visit: number;
}

let visits = 0;

/** What a page's path is put after. A static host has only the one page, so there the whole path goes in the fragment. */
export const PAGES = EXPORTED_GAME ? `${location.origin}${location.pathname}#/` : ROOT.href;

/** The page's address, as it would be on a server. */
export function currentUrl(): URL {
  if (!EXPORTED_GAME) return new URL(location.href);
  return new URL(`./${location.hash.replace(/^#\/?/, '')}`, ROOT);
}

/** The address that the browser needs for a page of the site. Any other address stays as it is. */
function addressOf(path: string): string {
  const url = siteUrl(path);
  return url.startsWith(ROOT.href) && !url.startsWith(PAGES) ? PAGES + url.slice(ROOT.href.length) : url;
}

function here(): Route {
  const { pathname, search, hash } = currentUrl();
  return {
    path: pathname.slice(ROOT.pathname.length).split('/').filter(Boolean),
    query: new URLSearchParams(search),
    fragment: new URLSearchParams(hash.slice(1)),
    visit: visits++,
  };
}

export const place = signal(here());

export const siteUrl = (path: string): string => new URL(path, ROOT).href;

/** The path of the page, while the history stands on the extra entry that lets Back close a dialog. */
let dialogEntry: string | undefined = history.state?.dialog;
const openDialogs: (() => void)[] = [];

function addDialogEntry(): void {
  if (dialogEntry) return;
  dialogEntry = currentUrl().pathname;
  history.replaceState({ underDialog: true }, '');
  history.pushState({ dialog: dialogEntry }, '');
}

/** Makes Back call `close` in place of leaving the page, until the function that it returns is called. */
export function closeOnBack(close: () => void): () => void {
  addDialogEntry();
  openDialogs.push(close);
  // The entry stays for the next dialog. Going back to remove it would race with a move to another page.
  return () => void openDialogs.splice(openDialogs.indexOf(close), 1);
}

function followHistory(): void {
  const left = dialogEntry;
  dialogEntry = history.state?.dialog;
  // A link to this same page that is pasted into the address bar comes here too, with no state.
  if (!history.state?.underDialog || left !== currentUrl().pathname) place.value = here();
  else if (openDialogs.length === 0) history.back();
  else {
    if (openDialogs.length > 1) addDialogEntry();
    openDialogs.at(-1)?.();
  }
}

/** Goes to a page of the site, named from its root: `new/bugs`. */
export function navigate(path: string, { replace = false } = {}): void {
  history[replace || dialogEntry ? 'replaceState' : 'pushState'](null, '', addressOf(path));
  dialogEntry = undefined;
  place.value = here();
  scrollTo(0, 0);
}

/** Changes the address's fragment, and stays on the page. */
export function setFragment(fragment: string): void {
  const { pathname, search } = currentUrl();
  history.replaceState(history.state, '', addressOf(pathname + search + (fragment && `#${fragment}`)));
}

/** So that a link which is copied, or opened in a new tab, works on a static host too. */
function rewriteLinks(): void {
  const { vnode: earlier } = options;
  options.vnode = (vnode) => {
    const props = vnode.props as { href?: unknown; download?: unknown };
    const isPage = vnode.type === 'a' && typeof props.href === 'string' && !/^[^?#]*\.\w+$/.test(props.href);
    if (isPage && props.download === undefined) props.href = addressOf(props.href as string);
    earlier?.(vnode);
  };
}

/** Makes plain links inside the site change the page without loading it anew. */
export function catchLinks(): void {
  if (EXPORTED_GAME) rewriteLinks();
  addEventListener('popstate', followHistory);
  addEventListener('click', (event) => {
    if (event.defaultPrevented || event.button || event.metaKey || event.ctrlKey || event.shiftKey) return;
    const link = event.target instanceof Element ? event.target.closest('a[href]') : null;
    if (!link || link.hasAttribute('target') || link.hasAttribute('download')) return;
    const url = siteUrl(link.getAttribute('href') ?? '');
    if (!url.startsWith(ROOT.href)) return;
    event.preventDefault();
    navigate(url);
  });
}
