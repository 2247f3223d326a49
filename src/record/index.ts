export type { GameRecord } from '../game/record.js';
export { formatRecord } from './format.js';
export { type Challenge, formatGameId, parseGameId } from './game-id.js';
export { formatLink, type LinkedGame, parseLink } from './link.js';
export { parseRecord, parseRecords, type RecordList } from './parse.js';
export { formatResult, type ResultOptions } from './result.js';
export { computeStatistics, type RulesStatistics, type Statistics, type Totals } from './statistics.js';
