import type { JSX } from 'preact';
import { coverOf, openBox } from '../catalog.ts';
import { Page, Waiting } from '../parts/Page.tsx';
import { useLoaded } from '../parts/use-loaded.ts';
import type { Route } from '../router.ts';
import { Rules } from './Rules.tsx';

export default function RulesPage({ place }: { place: Route }): JSX.Element {
  const { value: box, error } = useLoaded(() => openBox(place.path[1] ?? ''), []);
  if (!box) return <Waiting error={error} />;
  const { id, name } = box.game.info;
  return (
    <Page title={`How to play ${name}`} cloth={box.ui.cloth}>
      <img class="rules-cover" src={coverOf(id)} alt="" width={400} height={300} />
      <Rules rules={box.ui.rules} Heading="h2" />
      <a class="button primary" href={`new/${id}`}>
        Set a table
      </a>
    </Page>
  );
}
