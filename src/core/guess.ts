import { readCode } from './code.js';
import { type Result, refuse } from './errors.js';
import type { Rules } from './rules.js';
import { fitsTurn, formatFeedback, score, type Turn } from './score.js';

/** Reads a guess that may be played after these turns. Never sees the secret, so a refusal cannot leak it. */
export function readGuess(input: unknown, rules: Rules, turns: readonly Turn[]): Result<string> {
  const code = readCode(input, rules);
  if (!code.ok || !rules.strict) return code;

  const broken = turns.find((turn) => !fitsTurn(code.value, turn));
  if (!broken) return code;
  const row = turns.indexOf(broken) + 1;
  const wouldGet = formatFeedback(score(code.value, broken.guess));
  return refuse({
    code: 'breaks-clue',
    row,
    message: `This guess breaks the clue in row ${row}. If it were the secret, that row would score ${wouldGet}.`,
  });
}
