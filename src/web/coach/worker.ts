import { assist, checkRow, findCertainties, getHint, reviewGame } from '../../coach/index.js';
import type { Result } from '../../core/errors.js';
import { findCandidates } from '../../solver/index.js';
import type { Question, Reply, Request } from './protocol.js';

const running = new Map<number, AbortController>();

function answer({ kind, position, digits, row }: Question, signal: AbortSignal): Promise<Result<unknown>> {
  const options = { digits, signal };
  if (kind === 'count') return findCandidates(position, { limit: 0, signal });
  if (kind === 'row') return checkRow(position, row ?? '', options);
  return { hint: getHint, certainties: findCertainties, assist, review: reviewGame }[kind](position, options);
}

addEventListener('message', async ({ data: { id, question } }: MessageEvent<Request>) => {
  if (!question) return running.get(id)?.abort();
  const controller = new AbortController();
  running.set(id, controller);
  const result = await answer(question, controller.signal).catch(() => undefined);
  running.delete(id);
  postMessage({ id, result } satisfies Reply);
});
