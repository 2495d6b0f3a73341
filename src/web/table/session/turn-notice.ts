import { useEffect, useRef } from 'preact/hooks';
import { playSound } from '../../../kit/ui/motion/sound.ts';
import { useTitle } from '../../parts/Page.tsx';
import { siteUrl } from '../../router.ts';
import { settings } from '../../settings.ts';

/** A turn that comes back sooner than this needs no chime: the player has not looked away. */
const LONG_WAIT_MS = 5000;

async function notify(title: string, tag: string): Promise<void> {
  const options = { body: 'It is your turn.', tag, icon: siteUrl('icon-192.png'), data: location.href };
  // Phones show notifications only through a service worker.
  const registration = await navigator.serviceWorker?.getRegistration();
  if (registration?.active) await registration.showNotification(title, options);
  else new Notification(title, options).onclick = () => focus();
}

/** Tells a player of their turn: in the tab's title, by a chime, and by a notification if they asked for one. */
export function useTurnNotice(gameName: string, tableId: string, myTurn: boolean): void {
  useTitle(myTurn ? `● Your turn · ${gameName}` : gameName);
  const waitingSince = useRef(performance.now());
  useEffect(() => {
    if (!myTurn) {
      waitingSince.current = performance.now();
      return;
    }
    if (document.hidden || performance.now() - waitingSince.current > LONG_WAIT_MS) playSound('turn');
    // A notification that the browser refuses is no reason to disturb the game.
    if (document.hidden && settings.value.notify) notify(gameName, tableId).catch(() => {});
  }, [myTurn]);
}
