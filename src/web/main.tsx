import '../kit/ui/theme.css';
import './site.css';
import { render } from 'preact';
import { guardAgainstDoubleTaps } from '../kit/ui/controls/double-tap.ts';
import { App } from './App.tsx';
import { prepareOffline } from './offline.ts';
import { catchLinks } from './router.ts';
import { applySettings, settings } from './settings.ts';

guardAgainstDoubleTaps(() => settings.value.doubleTapMs);
applySettings();
catchLinks();
prepareOffline();
render(<App />, document.getElementById('site') as HTMLElement);
