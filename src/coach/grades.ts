// Scores one turn of a review for skill and luck.

import type { CheckedPosition } from '../core/position.js';
import { fitsTurn, type Turn } from '../core/score.js';
import { toLetters } from '../solver/codes.js';
import type { NextGuess } from '../solver/next-guess.js';
import { isLastTurn } from './hint.js';
import { type Outcomes, outcomesOf } from './possible-codes.js';

export interface Grade {
  /** The guess that a hint would have given, or the player's own if it beat one that was chosen from a sample. */
  readonly best: string;
  /** From 0 to 100: the information that the guess was sure to bring, as a percentage of the best guess's. */
  readonly skill: number;
  /** From 0 to 100: how the feedback ranks among those that the guess could have got. */
  readonly luck: number;
  /** The most codes that the guess could have left. */
  readonly worst: number;
  /** The most that the best guess could have left. */
  readonly bestWorst: number;
  /** Whether `worst`, `bestWorst` and `luck` come from a sample. */
  readonly worstEstimated: boolean;
  /** The earlier rows, counted from 1, whose clues had already ruled this guess out. */
  readonly ignoredRows: readonly number[];
  /** Whether a count, the best guess or a score comes from a sample. */
  readonly estimated: boolean;
}

/** Takes no secret: skill rests on what the player could know, and luck on the feedback that came. */
export function grade(
  position: CheckedPosition,
  turn: Turn,
  { guess: bestCode, candidates, isExact }: NextGuess,
): Grade {
  const brokenBy = (guess: string): number[] =>
    position.turns.flatMap((clue, index) => (fitsTurn(guess, clue) ? [] : [index + 1]));
  const [best, ignoredRows] = [toLetters(bestCode), brokenBy(turn.guess)];
  const canWin = ignoredRows.length === 0;
  const [outcomes, bestOutcomes] = [outcomesOf(turn.guess, candidates), outcomesOf(best, candidates)];
  const [risk, bestRisk] = [riskOf(outcomes, canWin), riskOf(bestOutcomes, brokenBy(best).length === 0)];
  const isLast = isLastTurn(position);
  // Where the solver saw only a sample, the player may have done better.
  const beatsSolver = risk < bestRisk && !isLast;
  const won = turn.exact === position.rules.pegs;
  return {
    best: beatsSolver ? turn.guess : best,
    // On the last guess nothing counts but the win.
    skill: isLast ? (canWin ? 100 : 0) : skillOf(risk, bestRisk, candidates.count),
    luck:
      isLast && !won
        ? Math.round((50 * (candidates.count - Number(canWin))) / candidates.count)
        : luckOf(outcomes, outcomes.leftBy(turn), { canWin, won }),
    worst: outcomes.worst,
    bestWorst: (beatsSolver ? outcomes : bestOutcomes).worst,
    worstEstimated: !candidates.isWhole,
    ignoredRows,
    estimated: !isExact || !candidates.isWhole,
  };
}

/** The most codes that a guess can leave. One that cannot win pays half a code, as a tie goes against it. */
function riskOf({ worst }: Outcomes, canWin: boolean): number {
  return worst + (canWin ? 0 : 0.5);
}

/** The information that a guess is sure to gain, as a share of the best guess's. Only its equals get 100. */
function skillOf(risk: number, bestRisk: number, before: number): number {
  if (risk <= bestRisk) return 100;
  const gain = (left: number): number => Math.log((before + 0.5) / left);
  return Math.min(99, Math.round((100 * gain(risk)) / gain(bestRisk)));
}

/** The share of the possible secrets that would have left more codes, and half of those that would leave as many. */
function luckOf(
  { sizes }: Outcomes,
  left: number,
  { canWin, won }: { canWin: boolean; won: boolean },
): number {
  const total = sizes.reduce((sum, size) => sum + size);
  if (won) return Math.round((100 * (total - 0.5)) / total);
  const share = sizes.reduce((sum, size) => sum + (size > left ? size : size === left ? size / 2 : 0), 0);
  // The win is among the groups of one, but better than any other of them.
  const win = canWin && left === 1 ? 0.5 : 0;
  return Math.round((100 * (share - win)) / total);
}
