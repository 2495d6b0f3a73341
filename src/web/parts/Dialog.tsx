import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { closeOnBack } from '../router.ts';
import { GlyphButton } from './Glyph.tsx';

interface DialogProps {
  title: string;
  onClose(): void;
  children: ComponentChildren;
}

/** A sheet over the page, open for as long as it is drawn. */
export function Dialog({ title, onClose, children }: DialogProps): JSX.Element {
  const dialog = useRef<HTMLDialogElement>(null);
  const close = useRef(onClose);
  close.current = onClose;
  useLayoutEffect(() => closeOnBack(() => close.current()), []);
  useLayoutEffect(() => {
    const element = dialog.current;
    element?.showModal();
    // Closing, rather than only removing, hands the focus back.
    return () => element?.close();
  }, []);
  return (
    <dialog
      ref={dialog}
      class="dialog"
      aria-label={title}
      onCancel={(event) => event.target === dialog.current && onClose()}
      onClick={(event) => event.target === dialog.current && onClose()}
      // A board's shortcuts must not hear what is typed here.
      onKeyDown={(event) => event.stopPropagation()}
    >
      <header>
        <h2>{title}</h2>
        <GlyphButton glyph="close" label="Close" onClick={onClose} />
      </header>
      <div class="dialog-body">{children}</div>
    </dialog>
  );
}

export interface Question {
  title: string;
  text: string;
  /** The label of the button that goes ahead. */
  yes: string;
  action(): void;
}

/** Asks before something that cannot be undone. */
export function Confirm({ question, onClose }: { question: Question; onClose(): void }): JSX.Element {
  const agree = (): void => {
    onClose();
    question.action();
  };
  return (
    <Dialog title={question.title} onClose={onClose}>
      <p>{question.text}</p>
      <p class="row">
        <button type="button" class="button danger" onClick={agree}>
          {question.yes}
        </button>
        <button type="button" class="button" onClick={onClose}>
          Not now
        </button>
      </p>
    </Dialog>
  );
}
