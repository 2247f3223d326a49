// Asks the coach without a worker. The first question loads the solver.
import type { AskCoach } from '../questions.js';

/** Answers on the calling thread, which the coach frees between slices of its work. */
export const askOnThisThread: AskCoach = async (kind, question, options) => {
  const { answer } = await import('../questions.js');
  return answer(kind, question, options);
};
