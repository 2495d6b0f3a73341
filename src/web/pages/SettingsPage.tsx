import type { JSX } from 'preact';
import { PersonField } from '../parts/fields.tsx';
import { Page } from '../parts/Page.tsx';
import { me } from '../person.ts';
import { changeSettings } from '../settings.ts';
import { Preferences } from './Preferences.tsx';

export default function SettingsPage(): JSX.Element {
  return (
    <Page title="Settings">
      <PersonField label="Your name" value={me()} onChange={changeSettings} />
      <p class="soft">Your settings stay in this browser.</p>
      <Preferences />
    </Page>
  );
}
