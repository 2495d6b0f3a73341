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

/** Goes to a page of the site, named from its root: `new/bugs`. */
export function navigate(path: string, { replace = false } = {}): void {
  history[replace ? 'replaceState' : 'pushState'](null, '', siteUrl(path));
  place.value = here();
  scrollTo(0, 0);
}

/** Changes the address's fragment, and stays on the page. */
export function setFragment(fragment: string): void {
  history.replaceState(null, '', location.pathname + location.search + (fragment && `#${fragment}`));
}

/** Makes plain links inside the site change the page without loading it anew. */
export function catchLinks(): void {
  addEventListener('popstate', () => {
    place.value = here();
  });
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
