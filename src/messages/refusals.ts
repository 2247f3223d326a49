// Translates an error into the player's language, from its code and details. An error that only a programming mistake
// can cause is not translated, and keeps its English message.
import type { GameError } from '../core/errors.js';
import { keysInPlay } from '../core/notation.js';
import { DEFAULT_RULES, type Rules } from '../core/rules.js';
import { exampleRow } from '../notation/rows.js';
import type { AppWording, Wording } from './wording.js';

/** Translates the errors that can occur on a board. It needs only the public `Messages`. */
export function explainOnBoard(
  error: GameError,
  { say, piece, notation }: Wording,
  { colors }: Rules,
): string {
  switch (error.code) {
    case 'wrong-length':
      if (error.kind === 'full-row') return say.fullRow(error);
      return error.kind === 'short-row' ? say.shortRow(error) : say.wrongLength(error);
    case 'unknown-color':
      return say.unknownColor(error, piece, say.pegList(keysInPlay(notation, colors, '0-9')));
    case 'duplicate-color':
      return say.duplicateColor(error);
    case 'breaks-clue':
      return say.breaksClue(error);
    case 'not-playing':
      return say.notPlaying(error);
    case 'no-answer':
      if (error.kind === 'retrying' || error.kind === 'away') return say.serverAway(error);
      if (error.kind === 'foreign') return say.foreignAnswer(error);
      return error.kind === 'overdue' ? say.overdue(error) : say.noAnswer(error);
    case 'no-such-game':
      return error.kind === 'replaced' ? say.gameReplaced(error) : say.noSuchGame(error);
    case 'wrong-turn':
      return say.wrongTurn(error);
    case 'busy':
      return say.serverBusy(error);
    case 'too-large':
      return say.tooLarge(error);
    case 'invalid-option':
      if (error.kind === 'nothing-to-hold') return say.nothingToHold(error);
      if (error.kind === 'all-held') return say.allHeld(error);
      return error.kind === 'one-game' ? say.oneGame(error) : error.message;
    default:
      return error.message;
  }
}

/** Translates any error that the app can show, with its line number if it has one. */
export function explainError(error: GameError, wording: AppWording, rules: Rules = DEFAULT_RULES): string {
  const text = explainInApp(error, wording, rules) ?? explainOnBoard(error, wording, rules);
  return error.line === undefined ? text : wording.say.atLine(error.line, text);
}

/** Returns undefined for an error that `AppMessages` has no message for. */
function explainInApp(
  error: GameError,
  { say, spell, notation }: AppWording,
  rules: Rules,
): string | undefined {
  switch (error.code) {
    case 'invalid-option':
      if (error.kind === 'no-marks') return say.noMarks(error);
      if (error.kind === 'no-guess') return say.noGuess(error);
      if (error.kind === 'not-a-row') return say.notARow(error, exampleRow({ rules, notation }));
      if (error.kind === 'stray-feedback') return say.strayFeedback(error);
      if (error.kind === 'second-game') return say.secondGame(error);
      if (error.kind === 'fact') return say.factInLog(error);
      if (error.kind === 'not-a-date') return say.notADate(error);
      return undefined;
    case 'no-answer':
      return error.kind === 'coach' ? say.coachFailed(error) : undefined;
    case 'ambiguous':
      return say.ambiguous(
        error,
        error.readings.map((each) => `${spell(each.guess ?? '')} ${say.feedback(each)}`.trim()),
      );
    case 'impossible-feedback':
      return say.impossibleFeedback(error);
    case 'invalid-rules':
      return error.rule === 'duplicates' ? say.tooFewColors(error) : undefined;
    case 'invalid-peg-set':
      return say.badPegSet(error);
    case 'invalid-game-id':
      return error.newerVersion ? say.newerRelease(error) : say.badGameId(error);
    case 'invalid-record':
      return error.newerVersion ? say.newerRelease(error) : say.badRecord(error);
    default:
      return undefined;
  }
}
