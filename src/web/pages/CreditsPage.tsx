import type { JSX } from 'preact';
import { listGames, openBox } from '../catalog.ts';
import { Page } from '../parts/Page.tsx';
import { useLoaded } from '../parts/use-loaded.ts';

const BORROWED = [
  {
    what: 'Game-icons.net',
    href: 'https://game-icons.net',
    terms: 'pictures by Lorc, Delapouite and others, recoloured; CC BY 3.0',
  },
  {
    what: 'Fluent Emoji',
    href: 'https://github.com/microsoft/fluentui-emoji',
    terms: 'animals and other pictures by Microsoft; MIT licence',
  },
  {
    what: 'Fraunces',
    href: 'https://github.com/undercasetype/Fraunces',
    terms: 'the typeface of the headings; SIL Open Font License 1.1',
  },
  {
    what: 'Nunito',
    href: 'https://github.com/googlefonts/nunito',
    terms: 'the typeface of the text; SIL Open Font License 1.1',
  },
];

function GameCredit({ id, name }: { id: string; name: string }): JSX.Element {
  const { value: box } = useLoaded(() => openBox(id), [id]);
  return (
    <li>
      <a href={`rules/${id}`}>{name}</a> {box?.ui.rules.credit}
    </li>
  );
}

export default function CreditsPage(): JSX.Element {
  return (
    <Page title="Credits">
      <p>Tablecloth is free software under the MIT licence.</p>
      <h2>The games</h2>
      <ul>
        {listGames().map(({ id, name }) => (
          <GameCredit key={id} id={id} name={name} />
        ))}
      </ul>
      <h2>Pictures and type</h2>
      <ul>
        {BORROWED.map(({ what, href, terms }) => (
          <li key={what}>
            <a href={href} rel="noreferrer">
              {what}
            </a>
            : {terms}.
          </li>
        ))}
      </ul>
      <p>
        <a href="licences.txt" target="_blank" rel="noopener">
          The licences in full
        </a>
        , with those of the libraries that the site uses.
      </p>
    </Page>
  );
}
