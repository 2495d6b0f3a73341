import * as preact from 'preact';
import * as hooks from 'preact/hooks';
import * as jsxRuntime from 'preact/jsx-runtime';
import type { AnyView, Game, Names } from '../../engine/contract/index.ts';
import { includes, seatsIn } from '../../engine/seats.ts';
import { listed } from '../../engine/words.ts';
import * as board from '../../exports/board.ts';
import type { Art } from '../../kit/define/design/look.ts';
import { isDesigned } from '../../kit/define/display.ts';
import type { GameUi } from '../../kit/ui/board.ts';
import { CardStyleContext } from '../../kit/ui/cards/card-style.ts';
import { AutoBoard } from './AutoBoard.tsx';
import { ownCloth } from './cover.ts';
import { DataBoard } from './DataBoard.tsx';
import './own.css';

interface BoardModule {
  /** A component, or any parts of a `GameUi`. */
  default?: GameUi['Board'] | Partial<GameUi>;
  css?: string;
  art?: Art;
}

export function importBoard(url: string): Promise<BoardModule> {
  const tableclothModules = {
    preact,
    'preact/hooks': hooks,
    'preact/jsx-runtime': jsxRuntime,
    'tablecloth/board': board,
  };
  Object.assign(globalThis, { tableclothModules });
  return import(/* @vite-ignore */ url);
}

function uiOf(module: BoardModule): Partial<GameUi> {
  if (module.css) document.head.append(Object.assign(document.createElement('style'), { textContent: module.css }));
  return typeof module.default === 'function' ? { Board: module.default } : (module.default ?? {});
}

function prompt({ seat, open }: AnyView, names: Names): string {
  if (open.mode === 'over') return 'The game is over';
  if (includes(open.acting, seat)) return 'Your turn';
  return `Waiting for ${listed(seatsIn(open.acting, open.seats).map((acting) => names[acting])) || 'the table'}`;
}

/** How a designer's own game looks: its own board if it brings one, and else one drawn from its view and its moves. */
export async function ownGameUi(game: Game, boardUrl: string): Promise<GameUi> {
  const text = isDesigned(game) ? game.rulesText : '';
  const [aim = game.info.blurb, ...paragraphs] = text.split(/\n\s*\n/).filter((paragraph) => paragraph.trim() !== '');
  const body = paragraphs.map((paragraph) => <p key={paragraph}>{paragraph}</p>);
  const module = await importBoard(boardUrl);
  const { Board, ...ownUi } = uiOf(module);
  const cardStyle = { look: (isDesigned(game) && game.look) || {}, art: module.art ?? {} };
  return {
    Board: (props) => (
      <CardStyleContext.Provider value={cardStyle}>
        {Board ? (
          <Board {...props} />
        ) : isDesigned(game) ? (
          <AutoBoard game={game} {...props} />
        ) : (
          <DataBoard game={game} {...props} />
        )}
      </CardStyleContext.Provider>
    ),
    cloth: ownCloth(game.info.id),
    prompt,
    tips: [{ text: 'What you can play has a gold edge. Tap it.', when: (_view, moves) => moves.length > 0 }],
    rules: {
      aim,
      sections: body.length > 0 ? [{ title: 'How to play', body }] : [],
      rulings: [],
      keys: 'The arrow keys go through what you can choose, Enter chooses it, and Escape goes back a step.',
      credit: 'This game belongs to its designer, who put it on this site.',
    },
    ...ownUi,
  };
}
