import type { ComponentChildren, JSX } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { messageOf } from '../../engine/errors.ts';
import type { GameUi } from '../../kit/ui/board.ts';
import { Glyph } from './Glyph.tsx';

export function useTitle(title: string): void {
  useEffect(() => {
    document.title = title ? `${title} · Tablecloth` : 'Tablecloth';
  }, [title]);
}

/** The attributes that lay a game's cloth on an element of the class `cloth`. */
export const clothOf = ({ colour, weave }: GameUi['cloth']) => ({ style: { '--cloth': colour }, 'data-weave': weave });

export function HomeLink(): JSX.Element {
  return (
    <a class="home-link" href="./">
      <Glyph name="back" />
      Tablecloth
    </a>
  );
}

interface PageProps {
  title: string;
  cloth?: GameUi['cloth'];
  /** For a page that lays out its own sheets, in place of one sheet with the title on it. */
  bare?: boolean;
  wide?: boolean;
  children: ComponentChildren;
}

/** A sheet of paper on the table, under a link home. */
export function Page({ title, cloth, bare, wide, children }: PageProps): JSX.Element {
  const main = useRef<HTMLElement>(null);
  useTitle(title);
  // A screen reader then starts on the new page, as it would after a real load.
  useEffect(() => main.current?.focus({ preventScroll: true }), []);
  return (
    <div class={`page ${cloth ? 'cloth' : ''} ${wide ? 'wide' : ''}`} {...(cloth && clothOf(cloth))}>
      <header>
        <HomeLink />
      </header>
      <main ref={main} tabIndex={-1} class={bare ? undefined : 'sheet'}>
        {!bare && <h1>{title}</h1>}
        {children}
      </main>
    </div>
  );
}

export function Trouble({ message }: { message: string }): JSX.Element {
  return (
    <Page title="That did not work">
      <p role="alert">{message}</p>
      <p class="row">
        <a class="button primary" href="./">
          See the games
        </a>
        <button type="button" class="button" onClick={() => location.reload()}>
          Try again
        </button>
      </p>
    </Page>
  );
}

const isFailedDownload = (error: unknown): boolean =>
  /dynamically imported|module script|preload/i.test(messageOf(error));

/** Stands in for a page that is loading, or that could not load. */
export function Waiting({
  error,
  text = 'Laying the table…',
  children,
}: {
  error?: unknown;
  text?: string;
  children?: ComponentChildren;
}): JSX.Element {
  if (error === undefined) {
    return (
      <main class="waiting" aria-busy="true">
        <p>{text}</p>
        {children}
      </main>
    );
  }
  const offline = 'Part of the site could not be fetched. Check the connection and try again: your games are safe.';
  return <Trouble message={isFailedDownload(error) ? offline : messageOf(error)} />;
}
