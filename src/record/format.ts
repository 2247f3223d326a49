import { valueOrThrow } from '../core/errors.js';
import type { GameRecord } from '../game/record.js';
import { checkHeader } from '../game/record-checks.js';

/** JSON with a line for each key. Throws `MastermindError` for what is no record. */
export function formatRecord(record: GameRecord): string {
  const lines = Object.entries(valueOrThrow(checkHeader(record)))
    .filter(([, value]) => value !== undefined)
    .map(
      ([key, value]) => `  ${JSON.stringify(key)}: ${JSON.stringify(value, null, 1).replace(/\n */g, ' ')}`,
    );
  return `{\n${lines.join(',\n')}\n}\n`;
}

/** A JSON list with a line for each game. */
export function formatRecords(records: readonly GameRecord[]): string {
  return `[${records.map((record) => `\n${JSON.stringify(record)}`).join(',')}\n]\n`;
}
