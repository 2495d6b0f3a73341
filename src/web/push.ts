import { getSite, sendCommand } from '../client/http.ts';
import type { PushAddress } from '../host/protocol.ts';
import { myTables } from './my-tables.ts';
import { ROOT, siteUrl } from './router.ts';

const bytesOf = (base64url: string): Uint8Array<ArrayBuffer> =>
  Uint8Array.from(atob(base64url.replaceAll('-', '+').replaceAll('_', '/')), (letter) => letter.charCodeAt(0));

/** This browser's push subscription, made if need be. Nothing where the browser has no push; rejects where it fails. */
export async function pushAddress(): Promise<PushAddress | undefined> {
  if (!navigator.serviceWorker || !('PushManager' in window) || Notification.permission !== 'granted') return undefined;
  await navigator.serviceWorker.register(siteUrl('sw.js'));
  const [{ pushManager }, { pushKey }] = await Promise.all([navigator.serviceWorker.ready, getSite(ROOT.href)]);
  const applicationServerKey = bytesOf(pushKey);
  const known = await pushManager.getSubscription();
  const knownKey = new Uint8Array(known?.options.applicationServerKey ?? new ArrayBuffer(0));
  // A server with a new database has new keys.
  if (known && String(knownKey) !== String(applicationServerKey)) await known.unsubscribe();
  const subscription = await pushManager.subscribe({ userVisibleOnly: true, applicationServerKey });
  return subscription.toJSON() as PushAddress;
}

/** Asks for push messages at every online table where this device has a player. Says whether the browser has push. */
export async function startPush(): Promise<boolean> {
  const subscription = await pushAddress();
  if (!subscription) return false;
  const tables = myTables().filter(({ local, members, status }) => !local && members.length > 0 && status !== 'over');
  const results = await Promise.allSettled(
    tables.map(({ id, tokens }) => sendCommand(ROOT.href, id, tokens, { type: 'subscribe', subscription })),
  );
  // A table that is gone is no matter, but a server that refuses this browser's push service is.
  for (const result of results) if (result.status === 'rejected' && result.reason.status === 400) throw result.reason;
  return true;
}

/** Each table forgets the subscription when the push service tells it that it has ended. */
export async function stopPush(): Promise<void> {
  const registration = await navigator.serviceWorker?.getRegistration();
  await (await registration?.pushManager?.getSubscription())?.unsubscribe();
}
