import type { ComponentType, JSX } from 'preact';
import { HomePage } from './home/HomePage.tsx';
import { Trouble, Waiting } from './parts/Page.tsx';
import { Toasts } from './parts/toast.tsx';
import { useLoaded } from './parts/use-loaded.ts';
import { place, type Route } from './router.ts';

type LoadPage = () => Promise<{ default: ComponentType<{ place: Route }> }>;

/** By the first part of the path. All but the home page load on demand. */
const PAGES = new Map<string, LoadPage>([
  ['new', () => import('./setup/SetupPage.tsx')],
  ['local', () => import('./local/LocalPage.tsx')],
  ['t', () => import('./table/OnlinePage.tsx')],
  ['replay', () => import('./replay/ReplayPage.tsx')],
  ['story', () => import('./story/StoryStart.tsx')],
  ['rules', () => import('./pages/RulesPage.tsx')],
  ['games', () => import('./pages/ToolPage.tsx')],
  ['lab', () => import('./lab/LabPage.tsx')],
  ['credits', () => import('./pages/CreditsPage.tsx')],
  ['settings', () => import('./pages/SettingsPage.tsx')],
]);

function LazyPage({ load, place }: { load: LoadPage; place: Route }): JSX.Element {
  const page = useLoaded(load, []);
  if (!page.value) return <Waiting error={page.error} />;
  return <page.value.default place={place} />;
}

function CurrentPage(): JSX.Element {
  const [first] = place.value.path;
  if (first === undefined || first === 'index.html') return <HomePage />;
  const load = PAGES.get(first);
  if (!load) return <Trouble message="There is no page at this address." />;
  return <LazyPage key={place.value.visit} load={load} place={place.value} />;
}

export function App(): JSX.Element {
  return (
    <>
      <CurrentPage />
      <Toasts />
    </>
  );
}
