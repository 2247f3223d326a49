import type { GameError } from './errors.js';

/** The most characters accepted in a code, a seed or a line of input. */
export const MAX_TEXT_LENGTH = 4096;

const MAX_QUOTED_LENGTH = 24;

export function tooLong(subject: string): GameError {
  return {
    code: 'too-large',
    limit: MAX_TEXT_LENGTH,
    message: `The ${subject} is longer than the limit of ${MAX_TEXT_LENGTH} characters.`,
  };
}

/**
 * Turns full-width characters and typographic dashes into ASCII, and invisible spaces into real ones.
 * NFKC would go too far: it reads "㎎" as the pegs M and G.
 */
export function foldText(text: string): string {
  return text
    .replace(/[\uff01-\uff5e]/g, (wide) => String.fromCharCode(wide.charCodeAt(0) - 0xfee0))
    .replace(/[\u2010-\u2015\u2212\u30fc]/g, '-')
    .replace(/[\u200b\u2060]/g, ' ');
}

/** For comparing words without regard to case or accents. */
export function foldWord(text: string): string {
  return foldText(text).normalize('NFD').replace(/\p{M}/gu, '').replaceAll('ß', 'ss').toLowerCase();
}

export function parseWholeNumber(text: string): number | undefined {
  const digits = foldText(text).trim();
  return /^[+-]?\d+$/.test(digits) ? Number(digits) : undefined;
}

/** Spells out the characters that could steer a terminal or reorder the text around them. */
export function escapeControls(text: string): string {
  return text.replace(/[\p{C}\u2028\u2029]/gu, (control) => `\\u{${control.codePointAt(0)?.toString(16)}}`);
}

/** Shows any value in a message, short and harmless, without running code that the value carries. */
export function quote(value: unknown): string {
  if (typeof value === 'function') return 'a function';
  if (typeof value === 'object' && value !== null) return Array.isArray(value) ? 'an array' : 'an object';
  const characters = [...String(value).slice(0, 2 * MAX_QUOTED_LENGTH + 1)];
  const ellipsis = characters.length > MAX_QUOTED_LENGTH ? '...' : '';
  const shown = escapeControls(characters.slice(0, MAX_QUOTED_LENGTH).join('')) + ellipsis;
  return typeof value === 'string' ? `"${shown}"` : shown;
}

export function plural(count: number, singular: string, many = `${singular}s`): string {
  return `${count} ${count === 1 ? singular : many}`;
}

/** Such as "1,296 codes", or for an estimate "about 2,400,000 codes". */
export function countOf(count: number, isEstimate: boolean, noun: string): string {
  return `${formatCount(count, isEstimate)} ${noun}${count === 1 ? '' : 's'}`;
}

export function formatCount(count: number, isEstimate = false): string {
  // By hand, since the first toLocaleString costs more than a whole hint.
  const digits = String(isEstimate ? Number(count.toPrecision(2)) : count).replace(/\B(?=(\d{3})+$)/g, ',');
  return isEstimate ? `about ${digits}` : digits;
}

export function capitalize(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}
