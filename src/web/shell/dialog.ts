import { html, render, type TemplateResult } from 'lit';
import { closeButton } from './controls.js';
import { say } from './language.js';

export interface Dialog {
  /** Shows content, or redraws it. */
  readonly show: (content: unknown) => void;
  /** Moves the focus to a control, and returns whether it is there. */
  readonly reveal: (selector: string) => boolean;
  readonly scrollToEnd: () => void;
  readonly close: () => void;
  readonly closed: Promise<void>;
}

/** A modal dialog, whose name may change with the language. Closing it hands the keyboard to the board, if the page has one. */
export function openDialog(name: string | (() => string), className = ''): Dialog {
  const dialog = Object.assign(document.createElement('dialog'), { className });
  const close = (): void => {
    dialog.close();
    // The browser's own close event comes late enough to lose a key, or a press that opens the dialog again.
    dialog.dispatchEvent(new Event('close'));
    document.querySelector('mastermind-board')?.focus({ preventScroll: true });
  };
  // The content covers the dialog, so only a press on the backdrop has the dialog as its target.
  let pressedBackdrop = false;
  dialog.addEventListener('pointerdown', ({ target }) => {
    pressedBackdrop = target === dialog;
  });
  dialog.addEventListener('click', ({ target }) => pressedBackdrop && target === dialog && close());
  dialog.addEventListener('cancel', (event) => {
    // A file input's cancel event bubbles here too.
    if (event.target !== dialog) return;
    event.preventDefault();
    close();
  });
  const closed = new Promise<void>((resolve) =>
    dialog.addEventListener('close', () => resolve(dialog.remove())),
  );

  function frame(content: unknown): TemplateResult {
    const title = typeof name === 'string' ? name : name();
    dialog.ariaLabel = title;
    return html`<div>
      <div class="dialog-title"><h2>${title}</h2>${closeButton(say.close, close)}</div>
      ${content}
    </div>`;
  }
  render(frame(''), dialog);
  document.body.append(dialog);
  dialog.showModal();
  return {
    show: (content) => render(frame(content), dialog),
    reveal(selector) {
      const control = dialog.querySelector<HTMLElement>(selector);
      control?.focus();
      return control !== null;
    },
    scrollToEnd: () => dialog.scrollTo(0, dialog.scrollHeight),
    close,
    closed,
  };
}
