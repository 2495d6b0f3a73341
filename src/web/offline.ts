import { signal } from '@preact/signals';
import { EXPORTED_GAME } from './exported.ts';
import { siteUrl } from './router.ts';

/** The first page has the line to itself for this long, before the rest of the site is fetched. */
const HEAD_START_MS = 4000;

/** Every game is now on this device. */
export const readyOffline = signal(false);

/** The browser's offer to install the site as an app, where it makes one. */
export const installOffer = signal<{ prompt(): Promise<unknown> } | undefined>(undefined);

export function prepareOffline(): void {
  addEventListener('beforeinstallprompt', (event) => {
    event.preventDefault();
    installOffer.value = event as unknown as typeof installOffer.value;
  });
  // Over plain http there are no service workers, and neither `npm run dev` nor an export has one.
  if (!navigator.serviceWorker || import.meta.env.DEV || EXPORTED_GAME) return;
  // A worker knows only the address at which a page was first loaded, so after a tap on a notice it asks.
  navigator.serviceWorker.onmessage = ({ data, ports }) => data === 'where' && ports[0]?.postMessage(location.pathname);
  void navigator.serviceWorker.ready.then(() => {
    readyOffline.value = true;
  });
  const isInstalled = matchMedia('(display-mode: standalone)').matches;
  const savesData = (navigator as { connection?: { saveData?: boolean } }).connection?.saveData;
  if (savesData && !isInstalled) return;
  // Where it is refused the site still works, online.
  setTimeout(() => navigator.serviceWorker.register(siteUrl('sw.js')).catch(() => {}), isInstalled ? 0 : HEAD_START_MS);
}
