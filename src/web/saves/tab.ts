import type { Row } from '../../core/row.js';
import type { GameRecord } from '../../game/record.js';
import { recall, remember } from '../shell/storage.js';
import { loadReader } from './load-reader.js';

/** What one tab was showing, so that a reload comes back to it. */
export interface TabState {
  readonly record: GameRecord;
  /** The finished game that this one retries. */
  readonly practiceOf?: GameRecord | undefined;
  readonly row?: Row | undefined;
}

export function rememberTab(state: TabState): void {
  remember('sessionStorage', 'tab', JSON.stringify(state));
}

export async function recallTab(): Promise<TabState | undefined> {
  const text = recall('sessionStorage', 'tab');
  return text ? (await loadReader()).decodeTab(text) : undefined;
}
