import './home.css';
import type { JSX } from 'preact';
import type { GameInfo } from '../../engine/contract/index.ts';
import { listGames } from '../catalog.ts';
import { EXPORTED_GAME } from '../exported.ts';
import { myTables } from '../my-tables.ts';
import { installOffer, readyOffline } from '../offline.ts';
import { GameBox } from '../parts/GameBox.tsx';
import { Glyph } from '../parts/Glyph.tsx';
import { useTitle } from '../parts/Page.tsx';
import { MyTables } from './MyTables.tsx';
import stillLife from './still-life.svg';
import { useWatchedTables } from './watch-tables.ts';

interface Shelf {
  title: string;
  holds: GameInfo['shelf'][];
  /** A note that lies among the boxes. */
  note?: { href: string; title: string; text: string };
}

const LAB = {
  href: 'lab',
  title: 'The playtest lab',
  text: 'Is it fair? Is there skill in it? Let the bots find out.',
};

const SHELVES: Shelf[] = [
  { title: 'Your own games', holds: ['own'] },
  { title: 'For the whole family', holds: ['family', 'cards'] },
  {
    title: 'Battles and chases',
    holds: ['action'],
    note: LAB,
  },
  {
    title: 'Small games for big stories',
    holds: ['scene'],
    note: {
      href: 'story',
      title: 'The game master’s screen',
      text: 'Set one of these for a scene in your role-playing game.',
    },
  },
];

function ShelfOfGames({ shelf }: { shelf: Shelf }): JSX.Element | null {
  const games = listGames().filter((info) => shelf.holds.includes(info.shelf));
  if (games.length === 0) return null;
  return (
    <section class="shelf" aria-label={shelf.title}>
      <h2>{shelf.title}</h2>
      <ul class="boxes">
        {games.map((info) => (
          <li key={info.id}>
            <a href={`new/${info.id}`}>
              <GameBox info={info} />
            </a>
            <p>{info.blurb}</p>
          </li>
        ))}
        {shelf.note && (
          <li>
            <a class="note" href={shelf.note.href}>
              <strong>{shelf.note.title}</strong>
              <span>{shelf.note.text}</span>
              <Glyph name="next" />
            </a>
          </li>
        )}
      </ul>
    </section>
  );
}

export function HomePage(): JSX.Element {
  useWatchedTables();
  useTitle(myTables().some(({ myTurn, local }) => myTurn && !local) ? '● Your turn' : '');
  const offer = installOffer.value;
  const shelves = EXPORTED_GAME ? [{ title: 'On the table', holds: [EXPORTED_GAME.shelf], note: LAB }] : SHELVES;
  return (
    <div class="home">
      <header>
        <div>
          <h1>Tablecloth</h1>
          <p>
            Pull up a chair. Play with friends {EXPORTED_GAME ? '' : 'by link, '}around one screen, or against bots that
            cannot peek.
          </p>
        </div>
        <img src={stillLife} alt="" width={520} height={300} />
        <a class="glyph-button" href="settings" aria-label="Settings" title="Settings">
          <Glyph name="sliders" />
        </a>
      </header>
      <main class="tablecloth">
        <MyTables />
        {shelves.map((shelf) => (
          <ShelfOfGames key={shelf.title} shelf={shelf} />
        ))}
      </main>
      <footer>
        {offer && (
          <button
            type="button"
            class="button small"
            onClick={() =>
              offer.prompt().finally(() => {
                installOffer.value = undefined;
              })
            }
          >
            <Glyph name="download" />
            Install as an app
          </button>
        )}
        <nav aria-label="More">
          <a href="replay">Open a record</a>
          <a href="settings">Settings</a>
          <a href="credits">Credits</a>
        </nav>
        <p>No accounts, no adverts, and nothing from any other site.</p>
        {readyOffline.value && <p>Every game is on this device, ready to play offline.</p>}
      </footer>
    </div>
  );
}
