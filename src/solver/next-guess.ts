import { accept, type GameError, type Result, refuse } from '../core/errors.js';
import { plural } from '../core/text.js';
import { openFinder, type Survey, thinOut } from './candidates.js';
import { type Board, type Code, type Codes, countLegalCodes, toCode } from './codes.js';
import { GuessWeigher } from './guess-weigher.js';
import type { KernelFactory } from './kernel/kernel.js';
import { checkSize, MOST_CODES } from './limits.js';
import { createMeasure, type MeasureName } from './measures.js';
import type { Strategy } from './names.js';
import { bestSplit, guessPoolFor } from './one-step.js';
import type { CheckedPosition } from './position.js';
import { createRandom } from './random.js';
import { createChooser, noSureWin } from './strategies.js';
import { openingSymmetry, type Symmetry, symmetryAfter } from './symmetry.js';
import { stage, type Work } from './work.js';

export interface NextGuess {
  readonly guess: Code;
  readonly survey: Survey;
  /** False when the guess was chosen among a sample, and another might have been better. */
  readonly isExact: boolean;
}

export const NO_CANDIDATES: GameError = Object.freeze({
  code: 'no-candidates',
  message: 'No code fits all of the rows: at least one of them is wrong.',
});

/** The most pairs of guess and candidate weighed for one exact choice. Every position on 5 by 8 is within it. */
const MOST_PAIRS = 400_000_000;
const SAMPLE_SIZE = 3000;

export function* nextGuess(
  { rules, turns }: CheckedPosition,
  strategy: Strategy,
  createKernel: KernelFactory,
): Work<Result<NextGuess>> {
  const surveyed = surveyShare(rules, strategy);
  const finder = yield* stage(openFinder(rules, turns), 0, surveyed / 4);
  const survey = yield* stage(finder.survey(), surveyed / 4, surveyed);
  if (survey.count === 0) return refuse(NO_CANDIDATES);
  const symmetry = turns.reduce(
    (before, { guess }) => symmetryAfter(before, toCode(guess)),
    openingSymmetry(rules),
  );

  if (strategy === 'first')
    return accept({ guess: yield* stage(finder.lowest(1), 1, 1), survey, isExact: true });
  if (strategy !== 'optimal')
    return accept({
      survey,
      ...(yield* stage(oneStepGuess(rules, survey, symmetry, strategy, createKernel), surveyed, 1)),
    });

  const size = checkSize(rules, strategy, survey.count);
  if (!size.ok) return size;
  const guessesLeft = Math.max(0, rules.maxGuesses - turns.length);
  const choose = createChooser(strategy, new GuessWeigher(rules, survey.count, createKernel), survey.count);
  const guess = yield* choose(survey.codes, symmetry, guessesLeft);
  if (guess) return accept({ guess, survey, isExact: true });
  if (guessesLeft === 0) return noSureWin('No guesses are left.');
  const more = turns.length > 0 ? 'more ' : '';
  return noSureWin(
    `No way of playing is sure to win within ${plural(guessesLeft, `${more}guess`, `${more}guesses`)}.`,
  );
}

/** Roughly how much of a choice's time goes to finding the candidates. */
function surveyShare(board: Board, strategy: Strategy): number {
  if (strategy === 'first') return 1;
  if (strategy === 'optimal') return 0;
  return countLegalCodes(board) > MOST_CODES ? 0.8 : 0.1;
}

function* oneStepGuess(
  board: Board,
  survey: Survey,
  symmetry: Symmetry,
  name: MeasureName,
  createKernel: KernelFactory,
): Work<Omit<NextGuess, 'survey'>> {
  const capacity = survey.codes.length / board.pegs;
  const weigher = new GuessWeigher(board, capacity, createKernel);
  const measure = createMeasure(name, capacity);

  if (countLegalCodes(board) <= MOST_CODES) {
    const pool = guessPoolFor(weigher, survey.codes, symmetry);
    const guessCount = (pool.members.length + (pool.others()?.length ?? 0)) / board.pegs;
    if (guessCount * capacity <= MOST_PAIRS)
      return { guess: (yield* bestSplit(weigher, survey.codes, pool, measure)).guess, isExact: true };
  }

  const members = thinOut(survey.codes, board.pegs, SAMPLE_SIZE);
  let triedOthers = false;
  const others = (): Codes | undefined => {
    triedOthers = !board.strict;
    return triedOthers ? variationsOf(members, board) : undefined;
  };
  const { guess } = yield* bestSplit(weigher, members, { members, others }, measure);
  return { guess, isExact: survey.isWhole && members === survey.codes && !triedOthers };
}

/** Guesses near the candidates: late in a game, one that cannot win often tells them apart best. */
function variationsOf(members: Codes, { pegs, colors, duplicates }: Board): Codes {
  const random = createRandom();
  const below = (bound: number): number => Math.floor(random() * bound);
  const variations = new Uint8Array(SAMPLE_SIZE * pegs);
  for (let at = 0; at < variations.length; at += pegs) {
    const from = below(members.length / pegs) * pegs;
    const code = members.slice(from, from + pegs);
    for (let changes = 1 + below(pegs); changes > 0; changes--) {
      const peg = below(pegs);
      const color =
        random() < 0.5 ? below(colors) : (members[below(members.length / pegs) * pegs + peg] as number);
      const holder = duplicates ? -1 : code.indexOf(color);
      if (holder >= 0) code[holder] = code[peg] as number;
      code[peg] = color;
    }
    variations.set(code, at);
  }
  return variations;
}
