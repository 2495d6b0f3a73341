import './console.css';
import { createPortal, type JSX } from 'preact';
import { useEffect, useLayoutEffect, useReducer, useRef, useState } from 'preact/hooks';
import { readDraft, writeDraft } from '../../../../kit/ui/browser/drafts.ts';
import { isElsewhere } from '../controls.ts';
import { downloadKit, pickMap } from '../map-files.ts';
import { ConsoleBuffer, type Line } from './buffer.ts';
import { completions, type Desk, submit } from './commands.ts';

const FEED_LINES = 4;
/** A browser's `keyCode` for a key that an input method has taken. Safari gives only this for the last one. */
const INPUT_METHOD = 229;

/** The board is made afresh for each round, and the console carries on through them. */
let current: { table: string; buffer: ConsoleBuffer } | undefined;

function bufferOfThisTable(): ConsoleBuffer {
  if (current?.table !== location.pathname) current = { table: location.pathname, buffer: new ConsoleBuffer() };
  return current.buffer;
}

const isBackquote = ({ key, code, shiftKey }: KeyboardEvent): boolean =>
  key === '`' || (code === 'Backquote' && !shiftKey && !/^\p{L}$/u.test(key));

function Said({ line: { kind, name, text } }: { line: Line }): JSX.Element {
  return (
    <p class={`pixtag-line pixtag-${kind}`}>
      {kind === 'action' && '* '}
      {name && <bdi>{name}</bdi>}
      {kind === 'chat' ? ': ' : kind === 'action' && ' '}
      {text}
    </p>
  );
}

function Prompt({ desk, close, redraw }: { desk: Desk; close(): void; redraw(): void }): JSX.Element {
  const input = useRef<HTMLInputElement>(null);
  /** The completions that Tab is going round. */
  const cycle = useRef<string[]>([]);
  const draftKey = `console.${location.pathname}`;
  const storeLine = (): void => writeDraft(draftKey, input.current?.value || undefined);
  useLayoutEffect(() => {
    const field = input.current as HTMLInputElement;
    field.value = readDraft(draftKey) ?? '';
    field.focus();
  }, []);

  async function send(event: Event): Promise<void> {
    event.preventDefault();
    const field = input.current as HTMLInputElement;
    const line = field.value;
    if (!line.trim()) return close();
    field.value = '';
    storeLine();
    // A line that was refused comes back, to be mended rather than typed again.
    if (!(await submit(line, desk)) && field.value === '') {
      field.value = line;
      field.select();
    }
    redraw();
  }

  function onKeyDown(event: KeyboardEvent): void {
    const field = event.currentTarget as HTMLInputElement;
    if (event.isComposing || event.keyCode === INPUT_METHOD) return;
    if (event.key === 'Escape' || (isBackquote(event) && field.value === '')) close();
    else if (event.key === 'ArrowUp') field.value = desk.buffer.recall(1, field.value);
    else if (event.key === 'ArrowDown') field.value = desk.buffer.recall(-1, field.value);
    else if (event.key === 'Tab' && !event.shiftKey && field.value !== '') {
      if (cycle.current.length < 2 || !cycle.current.includes(field.value))
        cycle.current = completions(field.value, desk);
      field.value = cycle.current[(cycle.current.indexOf(field.value) + 1) % cycle.current.length] ?? field.value;
    } else return;
    event.preventDefault();
    event.stopPropagation();
  }

  return (
    <form onSubmit={send}>
      <input
        ref={input}
        onKeyDown={onKeyDown}
        onInput={storeLine}
        aria-label="Chat or command"
        placeholder="Say something, or /help"
        autocomplete="off"
        autocapitalize="off"
        enterkeyhint="send"
      />
      <button type="submit" class="button small primary">
        Send
      </button>
      <button type="button" class="button small quiet" onClick={close}>
        Close
      </button>
    </form>
  );
}

type ConsoleProps = Pick<Desk, 'live' | 'players' | 'ping'> & { onOpen(): void };

function ConsoleView({ onOpen, ...table }: ConsoleProps): JSX.Element {
  const [, redraw] = useReducer((count: number, _?: undefined) => count + 1, 0);
  const buffer = bufferOfThisTable();
  const { isOpen } = buffer;
  function setOpen(open: boolean): void {
    buffer.isOpen = open;
    redraw(undefined);
  }
  buffer.followPeople(table.live.people);
  buffer.follow(table.live.chat);
  const newest = buffer.lines.at(-1)?.id ?? -1;
  /** Lines up to this one have been seen, and stay out of the feed. */
  const seen = useRef(newest);
  if (isOpen) seen.current = newest;
  const log = useRef<HTMLDivElement>(null);
  const isAtEnd = useRef(true);

  useLayoutEffect(() => {
    if (isOpen) onOpen();
  }, [isOpen]);
  useLayoutEffect(() => {
    if (!isOpen) isAtEnd.current = true;
    if (isAtEnd.current && newest >= 0) log.current?.scrollTo({ top: log.current.scrollHeight });
  }, [isOpen, newest]);
  useEffect(() => {
    function open(event: KeyboardEvent): void {
      if (event.key === 'Escape' && !isElsewhere(event)) setOpen(false);
      const isEnter = event.key === 'Enter' && !(event.target as Element).closest?.('button, a, summary');
      if (event.repeat || isElsewhere(event) || !(isEnter || isBackquote(event))) return;
      event.preventDefault();
      setOpen(true);
      log.current?.parentElement?.querySelector('input')?.focus();
    }
    addEventListener('keydown', open);
    return () => removeEventListener('keydown', open);
  }, []);

  const lines = isOpen ? buffer.lines : buffer.lines.filter(({ id }) => id > seen.current).slice(-FEED_LINES);
  const said = lines.map((line) => <Said key={line.id} line={line} />);
  if (!isOpen) {
    return (
      <>
        <div class="pixtag-feed" role="log" aria-label="Chat">
          {said}
        </div>
        <button type="button" class="button small pixtag-opener" onClick={() => setOpen(true)}>
          Chat
        </button>
      </>
    );
  }
  const noteScroll = ({ currentTarget: box }: { currentTarget: HTMLElement }): void => {
    isAtEnd.current = box.scrollHeight - box.scrollTop - box.clientHeight < 24;
  };
  return (
    <section class="pixtag-console" aria-label="Console">
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it */}
      <div ref={log} class="pixtag-log" role="log" aria-label="Chat" tabIndex={0} onScroll={noteScroll}>
        {said}
      </div>
      <Prompt
        desk={{ ...table, buffer, pickMap, downloadKit }}
        close={() => setOpen(false)}
        redraw={() => redraw(undefined)}
      />
    </section>
  );
}

/** It is drawn beside the board and not in it, because the board is covered and inert at the end and in a pause. */
export function Console(props: ConsoleProps): JSX.Element {
  const [floor, setFloor] = useState<HTMLElement | null>();
  const anchor = useRef<HTMLSpanElement>(null);
  useLayoutEffect(() => setFloor(anchor.current?.closest('.board-space')?.parentElement), []);
  const overlay = (
    <div class="pixtag-overlay">
      <ConsoleView {...props} />
    </div>
  );
  return <span ref={anchor}>{floor && createPortal(overlay, floor)}</span>;
}
