import type { AssistError } from '../../coach/index.js';
import type { Answers, Question, Reply, Request } from './protocol.js';

export type Answer<T> =
  | { readonly ok: true; readonly value: T }
  | { readonly ok: false; readonly error: Pick<AssistError, 'message' | 'misreadings'> };

/** One question at a time. Asking again withdraws the last, whose answer then never arrives. */
export interface Line {
  ask<Kind extends keyof Answers>(
    question: Question<Kind>,
    receive: (answer: Answer<Answers[Kind]>) => void,
  ): void;
  hangUp(): void;
}

const FAILED = {
  ok: false,
  error: { message: 'The coach could not run. Try again, or reload the page.' },
} as const;

const waiting = new Map<number, (answer: Answer<never>) => void>();
let worker: Worker | undefined;
let lastId = 0;

/** The solver loads with the first question, and works off the page's thread. */
export function openLine(): Line {
  let id = 0;
  const hangUp = (): void => {
    if (waiting.delete(id)) worker?.postMessage({ id } satisfies Request);
  };
  return {
    ask(question, receive) {
      hangUp();
      id = ++lastId;
      waiting.set(id, receive);
      worker ??= startWorker();
      worker.postMessage({ id, question } satisfies Request);
    },
    hangUp,
  };
}

function startWorker(): Worker {
  const started = new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' });
  started.addEventListener('message', ({ data }: MessageEvent<Reply>) => settle(data));
  started.addEventListener('error', () => {
    started.terminate();
    worker = undefined;
    for (const id of [...waiting.keys()]) settle({ id, result: undefined });
  });
  return started;
}

function settle({ id, result }: Reply): void {
  const receive = waiting.get(id);
  waiting.delete(id);
  receive?.((result ?? FAILED) as Answer<never>);
}
