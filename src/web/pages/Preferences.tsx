import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { messageOf } from '../../engine/errors.ts';
import { EXPORTED_GAME } from '../exported.ts';
import { ChoiceField, Switch } from '../parts/fields.tsx';
import { startPush, stopPush } from '../push.ts';
import { changeSettings, type Settings, settings } from '../settings.ts';

const THEMES: { value: Settings['theme']; label: string }[] = [
  { value: 'system', label: 'As my device' },
  { value: 'light', label: 'Light' },
  { value: 'dark', label: 'Dark' },
];

const PACES = [
  { value: 1.5, label: 'Unhurried' },
  { value: 1, label: 'Usual' },
  { value: 0.5, label: 'Brisk' },
  { value: 0, label: 'No pauses' },
];

function NotifySwitch(): JSX.Element {
  const [refused, setRefused] = useState(false);
  const [limit, setLimit] = useState('');
  const possible = isSecureContext && 'Notification' in window;
  const change = async (on: boolean): Promise<void> => {
    const allowed = on && possible && (await Notification.requestPermission()) === 'granted';
    setRefused(on && !allowed);
    changeSettings({ notify: allowed });
    setLimit('');
    if (!allowed) return stopPush().catch(() => {});
    const why = await startPush().then((works) => (works ? '' : 'This browser has no push messages.'), messageOf);
    if (why) setLimit(`Only while the table is open in the background. ${why}`);
  };
  const why = possible
    ? 'This browser has been told not to show notifications from this site.'
    : 'Notifications need an https address, and on an iPhone the site must be on the home screen.';
  return (
    <Switch
      label="Notify me of my turn"
      about={refused ? why : limit || 'At online tables, even when the page is closed.'}
      value={settings.value.notify}
      onChange={change}
    />
  );
}

/** The settings that can change in the middle of a game. */
export function Preferences(): JSX.Element {
  const { sound, theme, fourColour, pace, tips } = settings.value;
  return (
    <div>
      <Switch label="Sound" value={sound} onChange={(sound) => changeSettings({ sound })} />
      <ChoiceField label="Theme" value={theme} choices={THEMES} onChange={(theme) => changeSettings({ theme })} />
      <Switch
        label="Four-colour cards"
        about="Green clubs and blue diamonds."
        value={fourColour}
        onChange={(fourColour) => changeSettings({ fourColour })}
      />
      <ChoiceField
        label="Speed"
        about="How long each move stays in view."
        value={pace}
        choices={PACES}
        onChange={(pace) => changeSettings({ pace })}
      />
      <Switch
        label="Tips in a first game"
        about="Turn this off and on to see them all again."
        value={tips}
        onChange={(tips) => changeSettings({ tips, tipsSeen: {} })}
      />
      {!EXPORTED_GAME && <NotifySwitch />}
    </div>
  );
}
