import { createBirpc } from 'birpc';
import { type Answers, answer, type Question } from '../../coach/questions.js';

const running = new Map<number, AbortController>();

const functions = {
  answer(id: number, kind: keyof Answers, question: Question): Promise<unknown> {
    const controller = new AbortController();
    running.set(id, controller);
    return answer(kind, question, { signal: controller.signal }).finally(() => running.delete(id));
  },
  /** A signal cannot cross to a worker, so the page calls this in its place. */
  abort: (id: number): void => running.get(id)?.abort(),
};

export type WorkerFunctions = typeof functions;

createBirpc(functions, {
  post: (message) => postMessage(message),
  on: (receive) => addEventListener('message', ({ data }) => receive(data)),
});
