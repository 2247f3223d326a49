export { type CodeInput, parseCode } from './code.js';
export { type Color, type PaletteEntry, palette } from './colors.js';
export { type ErrorCode, type GameError, MastermindError, type Result } from './errors.js';
export { checkGuess } from './play.js';
export { createRow, fillBlanks, placePeg, type Row, removePeg, rowCode, selectSlot } from './row.js';
export { DEFAULT_RULES, parseRules, RULE_LIMITS, type Rules, type RulesInput } from './rules.js';
export { type Feedback, score, type Turn } from './score.js';
export { randomSecret, type SecretOptions } from './secret.js';
export { formatStatus, type Status, type View } from './view.js';
