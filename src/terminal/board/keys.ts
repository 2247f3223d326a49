import { emitKeypressEvents, type Interface, type Key } from 'node:readline';
import { MAX_TEXT_LENGTH } from '../../core/text.js';

export type KeyInput =
  | { readonly type: 'character'; readonly character: string }
  | { readonly type: 'key'; readonly name: string }
  | { readonly type: 'paste'; readonly text: string };

const ESCAPE_WAIT_MS = 50;

/** Reports what is typed and pasted, until the returned function is called. */
export function listenForKeys(stdin: NodeJS.ReadStream, report: (input: KeyInput) => void): () => void {
  let pasted: string | undefined;
  let previous = '';

  function onKeypress(_: unknown, { sequence = '', name = '', ctrl, meta }: Key): void {
    const endsCrLf = previous === '\r' && sequence === '\n';
    previous = sequence;
    // First, so that neither an unfinished paste nor half an escape sequence can swallow it.
    if (sequence.endsWith('\x03')) {
      report({ type: 'key', name: 'ctrl-c' });
    } else if (name === 'paste-start') {
      pasted = '';
    } else if (name === 'paste-end') {
      report({ type: 'paste', text: pasted ?? '' });
      pasted = undefined;
    } else if (pasted !== undefined) {
      // One character past the limit is enough for the parser to refuse it.
      if (pasted.length <= MAX_TEXT_LENGTH) pasted += sequence;
    } else if (/^\P{Cc}$/u.test(sequence)) {
      report({ type: 'character', character: sequence });
    } else if (!endsCrLf && (!meta || name === 'escape')) {
      report({ type: 'key', name: ctrl ? `ctrl-${name}` : name });
    }
  }

  // Node waits half a second by default to see whether Esc begins a sequence, and takes the next key with it.
  emitKeypressEvents(stdin, { escapeCodeTimeout: ESCAPE_WAIT_MS } as unknown as Interface);
  stdin.on('keypress', onKeypress);
  return () => stdin.off('keypress', onKeypress).pause();
}
