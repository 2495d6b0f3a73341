import '../kit/ui/theme.css';
import './site.css';
import { render } from 'preact';
import { App } from './App.tsx';
import { prepareOffline } from './offline.ts';
import { catchLinks } from './router.ts';
import { applySettings } from './settings.ts';

applySettings();
catchLinks();
prepareOffline();
render(<App />, document.getElementById('site') as HTMLElement);
