import { formatDigits } from '../core/code.js';
import { type Color, describeColor } from '../core/colors.js';

/** How sentences name codes and colors: as the player's board labels them. */
export interface Wording {
  readonly code: (code: string) => string;
  readonly color: (color: Color) => string;
}

export function wordingFor(digits: boolean | undefined): Wording {
  return digits
    ? { code: formatDigits, color: (color) => `color ${formatDigits(color)}` }
    : { code: String, color: (color) => describeColor(color).name };
}

/** Such as "1, 2 and 4". */
export function listOf(items: readonly unknown[]): string {
  return items.length > 1 ? `${items.slice(0, -1).join(', ')} and ${items.at(-1)}` : items.join('');
}

export function nameRows(rows: readonly number[]): string {
  return `${rows.length === 1 ? 'row' : 'rows'} ${listOf(rows)}`;
}
