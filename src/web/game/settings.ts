import { DEFAULT_RULES, type Rules } from '../../core/rules.js';

export interface Settings {
  readonly rules: Rules;
  readonly digits: boolean;
  /** Show how many codes are still possible. */
  readonly count: boolean;
}

export const DEFAULT_SETTINGS: Settings = { rules: DEFAULT_RULES, digits: false, count: false };

export interface Preset {
  readonly name: string;
  readonly summary: string;
  readonly rules: Rules;
  readonly digits: boolean;
}

export const PRESETS: readonly Preset[] = [
  { name: 'Standard', summary: '4 pegs, 6 colors', rules: DEFAULT_RULES, digits: false },
  {
    name: '5 × 8',
    summary: '5 pegs, 8 colors',
    rules: { ...DEFAULT_RULES, pegs: 5, colors: 8, maxGuesses: 12 },
    digits: false,
  },
  {
    name: 'Bulls and Cows',
    summary: '4 of 10 digits',
    rules: { ...DEFAULT_RULES, colors: 10, duplicates: false },
    digits: true,
  },
];
