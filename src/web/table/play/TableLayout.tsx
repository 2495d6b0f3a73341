import './stage.css';
import type { ComponentChildren, JSX, Ref } from 'preact';
import { useErrorBoundary } from 'preact/hooks';
import type { GameUi } from '../../../kit/ui/board.ts';
import { clothOf } from '../../parts/Page.tsx';

interface TableLayoutProps {
  title: string;
  cloth?: GameUi['cloth'];
  bar: ComponentChildren;
  /** A thin strip between the bar and the board. */
  strip?: ComponentChildren;
  /** Beside the board, on a wide screen only. */
  side?: ComponentChildren;
  foot?: ComponentChildren;
  /** What the page is doing, for styles and scripts: `turn`, `curtain`, `over`. */
  state: string;
  /** A move can be made now. */
  ready?: boolean;
  children: ComponentChildren;
}

/** The whole screen of a table or a replay: one bar, and the cloth under it. */
export function TableLayout({
  title,
  cloth,
  bar,
  strip,
  side,
  foot,
  state,
  ready,
  children,
}: TableLayoutProps): JSX.Element {
  return (
    <div class="stage cloth" data-state={state} data-ready={ready || undefined} {...(cloth && clothOf(cloth))}>
      <header class="stage-bar">
        <h1 class="visually-hidden">{title}</h1>
        {bar}
      </header>
      <main class="stage-main">
        {strip}
        <div class="stage-floor">{children}</div>
        {foot}
      </main>
      {side && (
        <aside class="stage-side sheet" aria-label="Beside the table">
          {side}
        </aside>
      )}
    </div>
  );
}

interface BoardSpaceProps {
  spaceRef?: Ref<HTMLElement>;
  inert?: boolean;
  children: ComponentChildren;
}

/** The size container that a board fills. A board that throws leaves the rest of the page working. */
export function BoardSpace({ spaceRef, inert, children }: BoardSpaceProps): JSX.Element {
  const [error, reset] = useErrorBoundary(reportError);
  return (
    <section ref={spaceRef} class="board-space" aria-label="The board" tabIndex={-1} inert={inert}>
      {error ? (
        <div class="stage-cover">
          <p role="alert">The board could not be drawn. The game itself is safe.</p>
          <button type="button" class="button" onClick={reset}>
            Draw it again
          </button>
        </div>
      ) : (
        children
      )}
    </section>
  );
}

const LONG_PROMPT = 56;

export function Prompt({ text }: { text: string }): JSX.Element {
  return (
    <p class="prompt" role="status" data-long={text.length > LONG_PROMPT || undefined}>
      {text}
    </p>
  );
}
