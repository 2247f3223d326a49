export type { MatchPlan, MatchRecord, Player, ScoredRound, Strength } from '../src/core/match.js';
export { boardMachine } from './board.js';
export type { BoardEmitted, BoardEvent, BoardSnapshot } from './board-types.js';
export {
  type MastermindEmitted,
  type MastermindEvent,
  type MastermindInput,
  type MastermindSnapshot,
  mastermindMachine,
  selectView,
} from './mastermind.js';
export {
  type MatchEvent,
  type MatchInput,
  type MatchSnapshot,
  type MatchView,
  matchMachine,
  selectMatch,
  selectMatchRecord,
} from './match.js';
export { roundMachine } from './round.js';
