import { useEffect, useRef } from 'preact/hooks';
import type { Command } from '../../../host/protocol.ts';
import { playSound } from '../../../kit/ui/motion/sound.ts';
import { useTitle } from '../../parts/Page.tsx';
import { pushAddress } from '../../push.ts';
import { siteUrl } from '../../router.ts';
import { settings } from '../../settings.ts';
import type { Session } from './session.ts';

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

/** Keeps the table supplied with this device's push address, and with whether the page is in view. */
export function usePush(session: Session): void {
  const { members } = session.now.you;
  const isOn = settings.value.notify && !session.local && members.length > 0 && session.status.value === 'online';
  useEffect(() => {
    if (!isOn) return;
    // The settings say so where push cannot work, and a game is no place to repeat it.
    const tell = (command: Command): void => void session.request(command).catch(() => {});
    const tellVisibility = (): void => tell({ type: 'visible', on: !document.hidden });
    pushAddress().then(
      (subscription) => subscription && tell({ type: 'subscribe', subscription }),
      () => {},
    );
    tellVisibility();
    document.addEventListener('visibilitychange', tellVisibility);
    return () => document.removeEventListener('visibilitychange', tellVisibility);
  }, [isOn, String(members)]);
}
