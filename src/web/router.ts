import { signal } from '@preact/signals';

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

function here(): Route {
  return {
    path: location.pathname.slice(ROOT.pathname.length).split('/').filter(Boolean),
    query: new URLSearchParams(location.search),
    fragment: new URLSearchParams(location.hash.slice(1)),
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
  dialogEntry = location.pathname;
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
  if (!history.state?.underDialog || left !== location.pathname) place.value = here();
  else if (openDialogs.length === 0) history.back();
  else {
    if (openDialogs.length > 1) addDialogEntry();
    openDialogs.at(-1)?.();
  }
}

/** Goes to a page of the site, named from its root: `new/bugs`. */
export function navigate(path: string, { replace = false } = {}): void {
  history[replace || dialogEntry ? 'replaceState' : 'pushState'](null, '', siteUrl(path));
  dialogEntry = undefined;
  place.value = here();
  scrollTo(0, 0);
}

/** Changes the address's fragment, and stays on the page. */
export function setFragment(fragment: string): void {
  history.replaceState(history.state, '', location.pathname + location.search + (fragment && `#${fragment}`));
}

/** Makes plain links inside the site change the page without loading it anew. */
export function catchLinks(): void {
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
