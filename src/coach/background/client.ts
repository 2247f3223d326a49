// Asks the coach in a web worker, so that a search never blocks the page. The first question loads the solver.
import { type BirpcReturn, createBirpc } from 'birpc';
import type { WorkOptions } from '../../jobs/job.js';
import type { AskCoach, CoachAnswers, CoachQuestion, CoachResult } from '../questions.js';
import { fillPlaceholders } from './placeholders.js';
import { askOnThisThread } from './this-thread.js';
import type { WorkerFunctions } from './worker.js';

const NO_TIMEOUT = -1;

let connection: BirpcReturn<WorkerFunctions> | undefined;
let nextQuestionId = 1;

/**
 * Answers in a worker. Outside a page, and on a page that cannot start the worker because of its content security
 * policy or its bundler, the same answer is worked out on the calling thread.
 */
export const askInBackground: AskCoach = async (kind, question, options) => {
  const hasWorkers = typeof document !== 'undefined' && typeof Worker !== 'undefined';
  if (!hasWorkers) return askOnThisThread(kind, question, options);
  try {
    return await askWorker(kind, question, options);
  } catch {
    options.signal?.throwIfAborted();
    return askOnThisThread(kind, question, options);
  }
};

async function askWorker<Kind extends keyof CoachAnswers>(
  kind: Kind,
  question: CoachQuestion,
  { signal }: WorkOptions,
): Promise<CoachResult<Kind>> {
  signal?.throwIfAborted();
  // A worker that has failed stays closed, so that a page that forbids it is not reported for every question.
  connection ??= startWorker();
  const coach = connection;
  const id = nextQuestionId;
  nextQuestionId += 1;
  function abort(): void {
    if (!coach.$closed) coach.abort.asEvent(id);
  }

  signal?.addEventListener('abort', abort);
  try {
    // JSON leaves out the messages that are functions, and unwraps a framework's proxies. Neither can be posted.
    const reply = await coach.answer(id, kind, JSON.parse(JSON.stringify(question)));
    return fillPlaceholders(reply, question.wording.messages) as CoachResult<Kind>;
  } finally {
    signal?.removeEventListener('abort', abort);
  }
}

function startWorker(): BirpcReturn<WorkerFunctions> {
  // Bundlers recognize exactly this expression, and copy the worker's file. Without a bundler it works as written.
  const worker = new Worker(new URL('./worker.js', import.meta.url), { type: 'module' });
  const coach = createBirpc<WorkerFunctions>(
    {},
    {
      post: (message) => worker.postMessage(message),
      on: (receive) => worker.addEventListener('message', ({ data }) => receive(data)),
      // A search on a large board can take any amount of time.
      timeout: NO_TIMEOUT,
    },
  );
  // Closing rejects the pending questions, and all later ones.
  worker.addEventListener('error', () => {
    worker.terminate();
    coach.$close();
  });
  return coach;
}
