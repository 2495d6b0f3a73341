import type { JSX } from 'preact';
import type { Options } from '../../engine/options.ts';
import { openBox } from '../catalog.ts';
import { Page, Trouble, Waiting } from '../parts/Page.tsx';
import { useLoaded } from '../parts/use-loaded.ts';
import { navigate, type Route } from '../router.ts';

/** A game's own page, such as a map painter. */
export default function ToolPage({ place }: { place: Route }): JSX.Element {
  const [, gameId = '', toolId] = place.path;
  const { value: box, error } = useLoaded(() => openBox(gameId), []);
  if (!box) return <Waiting error={error} />;
  const { info } = box.game;
  const tool = info.tools?.find(({ id }) => id === toolId);
  const Tool = tool && box.ui.tools?.[tool.id];
  if (!tool || !Tool) return <Trouble message={`${info.name} has no page of that name.`} />;

  // In the fragment, since a whole map is too long for a server to take in a query.
  const setTable = (options: Options): void => {
    const pairs = Object.entries(options).map(([name, value]) => [name, String(value)]);
    navigate(`new/${info.id}#${new URLSearchParams(pairs)}`);
  };
  return (
    <Page title={`${info.name}: ${tool.name}`} cloth={box.ui.cloth} wide>
      <Tool setTable={setTable} />
    </Page>
  );
}
