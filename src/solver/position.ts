import { readCode } from '../core/code.js';
import { accept, type Result, refuse } from '../core/errors.js';
import { checkKeys, invalidOption } from '../core/options.js';
import { parseRules, RULE_LIMITS, type Rules, type RulesInput } from '../core/rules.js';
import type { Turn } from '../core/score.js';
import { quote } from '../core/text.js';
import { allFeedback } from './codes.js';

/** All that the solver is told. A game's view will do. */
export interface Position {
  readonly rules?: RulesInput | undefined;
  readonly turns?: readonly Turn[] | undefined;
}

export interface CheckedPosition {
  readonly rules: Rules;
  readonly turns: readonly Turn[];
}

/** The solver reads the first two. The rest let a whole view pass. */
const FIELD_NAMES = ['rules', 'turns', 'status', 'guessesLeft', 'secret', 'reason'];

export function readPosition(position: Position = {}): Result<CheckedPosition> {
  const fields = checkKeys(position, FIELD_NAMES, 'field');
  if (!fields.ok) return fields;
  const rules = parseRules(position.rules);
  if (!rules.ok) return rules;
  const { turns: given = [] } = position;
  if (!Array.isArray(given)) return invalidOption('turns', 'an array', given);
  const limit = RULE_LIMITS.maxGuesses.max;
  if (given.length > limit)
    return refuse({
      code: 'too-large',
      limit,
      message: `A game has at most ${limit} rows, not ${given.length}.`,
    });

  const turns: Turn[] = [];
  for (const [index, entry] of given.entries()) {
    const turn = readTurn(entry, rules.value, index + 1);
    if (!turn.ok) return turn;
    turns.push(turn.value);
  }
  return accept({ rules: rules.value, turns });
}

function readTurn(turn: Partial<Turn> | undefined, rules: Rules, row: number): Result<Turn> {
  const guess = readCode(turn?.guess, rules);
  if (!guess.ok) return refuse({ ...guess.error, message: `Row ${row}: ${guess.error.message}` });
  for (const name of ['exact', 'inexact'] as const) {
    if (Number.isInteger(turn?.[name])) continue;
    const message = `Row ${row}: ${name} must be a whole number, not ${quote(turn?.[name])}.`;
    return refuse({ code: 'impossible-feedback', row, message });
  }
  const feedback = allFeedback(rules.pegs).find(
    ({ exact, inexact }) => exact === turn?.exact && inexact === turn.inexact,
  );
  return feedback ? accept({ guess: guess.value, ...feedback }) : impossibleFeedback(turn, guess.value, row);
}

export function impossibleFeedback(
  turn: Partial<Turn> | undefined,
  guess: string,
  row: number,
): Result<never> {
  const message = `Row ${row}: ${quote(turn?.exact)} exact and ${quote(turn?.inexact)} inexact is impossible: no secret gives ${guess} that feedback.`;
  return refuse({ code: 'impossible-feedback', row, message });
}
