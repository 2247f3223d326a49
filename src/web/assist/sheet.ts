import type { Reading } from '../../coach/corrections.js';
import { DEFAULT_RULES, type Rules } from '../../core/rules.js';
import type { Turn } from '../../core/score.js';
import { loadReader } from '../saves/load-reader.js';
import { recallSettings } from '../saves/stored-settings.js';
import { recall, remember } from '../shell/storage.js';

/** All that the player has entered. */
export interface Sheet {
  readonly rules: Rules;
  readonly digits: boolean;
  readonly turns: readonly Turn[];
  /** How the player gives the two numbers, if not as exact and inexact. */
  readonly reading?: Reading | undefined;
}

export const EMPTY_SHEET: Sheet = { rules: DEFAULT_RULES, digits: false, turns: [] };

/** A tab keeps its own sheet over a reload, and a new tab takes up the latest. */
export function rememberSheet(sheet: Sheet): void {
  for (const area of ['sessionStorage', 'localStorage'] as const)
    remember(area, 'assist', JSON.stringify(sheet));
}

export async function recallSheet(): Promise<Sheet> {
  const text = recall('sessionStorage', 'assist') ?? recall('localStorage', 'assist');
  const stored = text ? (await loadReader()).decodeSheet(text) : undefined;
  return stored ?? { ...EMPTY_SHEET, digits: (await recallSettings()).digits };
}
