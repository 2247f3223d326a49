import { DEFAULT_SETTINGS, type Settings } from '../game/settings.js';
import { recall, remember } from '../shell/storage.js';
import { loadReader } from './load-reader.js';

export function rememberSettings(settings: Settings): void {
  remember('localStorage', 'settings', JSON.stringify(settings));
}

export async function recallSettings(): Promise<Settings> {
  const text = recall('localStorage', 'settings');
  return text ? (await loadReader()).decodeSettings(text) : DEFAULT_SETTINGS;
}
