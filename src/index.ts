export {
  EasyMastermindPuzzle,
  HardMastermindPuzzle,
  MastermindPuzzle,
  type Winnable,
} from './classic/index.js';
export {
  type CodeInput,
  type ErrorCode,
  type Feedback,
  type GameError,
  MastermindError,
  parseCode,
  type Result,
  type Rules,
  type RulesInput,
  randomSecret,
  type SecretOptions,
  type Status,
  score,
  type Turn,
  type View,
} from './core/index.js';
export type { GameRecord } from './core/record.js';
export type { StartOptions } from './core/start.js';
export { createGame, type Game, type GameOptions } from './game/create-game.js';
