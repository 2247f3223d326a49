// Names the flag that would most likely mend a conversation, from how it went.

import type { CheckFailure, Diagnosis } from '../../check/report.js';
import type { CheckKind } from '../../check/settings.js';
import { DIGITS } from '../../core/colors.js';
import type { Subject } from './dialect.js';

interface FailedCheck {
  readonly checked: number;
  readonly failure: CheckFailure;
  readonly diagnosis: Diagnosis | null;
  /** The last that the program printed. */
  readonly said: string;
  /** The part of that which came after its last input. */
  readonly answer: string;
  readonly subject: Subject;
}

const IF_SLOW = 'If it is slow, raise --timeout.';
const ORDER_FOR: Partial<Record<Diagnosis['kind'], string>> = {
  swapped: 'inexact,exact',
  'total-first': 'total,exact',
};

export function hintFor(kind: CheckKind, failed: FailedCheck): string | undefined {
  const { failure, diagnosis, said, subject } = failed;
  if (failure.kind === 'not-started') return undefined;
  if (failure.kind === 'stalled' && said === '')
    return sentences(`It has printed nothing. ${IF_SLOW}`, ifItAsks(subject));
  if (kind === 'classic') return undefined;

  if (diagnosis) {
    const order = ORDER_FOR[diagnosis.kind];
    return (
      order &&
      `If that order is what it should use, give --order ${subject.dialect.order ? 'exact,inexact' : order}.`
    );
  }
  if (failure.kind === 'wrong-ending') {
    const isSolved = failure.turns?.at(-1)?.exact === subject.settings.rules.pegs;
    return isSolved
      ? undefined
      : 'If it should have another limit, give --max-guesses, or --unlimited for none.';
  }
  if (failure.kind === 'no-secret')
    return sentences('If it has other colors than these, give --colors or --palette.', ifMisread(subject));
  if (failure.kind === 'wrong-answer' || failure.kind === 'too-many-guesses') return undefined;
  if (kind === 'scorer' && failure.kind === 'crashed' && failed.checked === 1)
    return 'It answers one pair and then ends. A scorer reads lines until its input ends.';
  return kind === 'bot' ? forBot(failed) : forCodesSent(failed);
}

/** Those that apply. A flag that was given is not advised. */
function sentences(...all: (string | false | undefined)[]): string | undefined {
  return all.filter(Boolean).join(' ') || undefined;
}

function ifItAsks({ dialect }: Subject): string | false {
  return !dialect.setup && 'If it asks something first, answer with --setup.';
}

function ifMisread({ dialect }: Subject): string | undefined {
  return sentences(
    !dialect.marks && 'If its feedback is in unusual signs, name them with --marks.',
    !dialect.match && 'If other numbers mislead, pick the right lines with --match.',
  );
}

function ifFromZero({ settings }: Subject): string {
  return `If it counts colors from 0, add --palette ${`0${DIGITS}`.slice(0, settings.rules.colors)}.`;
}

function forBot({ checked, failure, said, answer, subject }: FailedCheck): string | undefined {
  const { kind, turns = [], text } = failure;
  const { order, marks, match, separator } = subject.dialect;
  const ifOtherColors = 'If it has other colors, name them in order with --palette.';
  // Only a guess that could not be read at all may be a matter of spelling.
  if (kind === 'illegal-guess') return text && (text.includes('0') ? ifFromZero(subject) : ifOtherColors);
  if (checked === 0 && turns.length === 0)
    return sentences(
      ifItAsks(subject),
      ifOtherColors,
      !match && 'If its guess stands among other codes, pick it with --match.',
    );
  const ifSlow = kind === 'stalled' && !/[?:>]\s*$/.test(answer) && IF_SLOW;
  // Its first guess may have won the first game.
  const isFirstFeedback = checked <= 1 && turns.length === 1;
  if (isFirstFeedback && separator === undefined && !marks) {
    if (/\+/.test(said) && /(?<![\w-])-(?![\w-])/.test(said))
      return 'If it wants plus and minus signs, add --marks +-';
    if (/\bcomma|\w,\w/.test(said)) return 'If it wants a comma between the two numbers, add --separator ,';
    return sentences(
      String.raw`If it wants the two numbers on separate lines, add --separator "\n".`,
      'If it wants key pegs, add --marks, as in --marks BW.',
      ifSlow,
    );
  }
  return sentences(
    ifSlow || (!order && !marks && 'If it wants the inexact count first, add --order inexact,exact.'),
  );
}

function forCodesSent({ checked, failure, said, subject }: FailedCheck): string | undefined {
  if (checked > 1 && failure.kind !== 'unreadable') return failure.kind === 'stalled' ? IF_SLOW : undefined;
  const { names, separator } = subject.dialect;
  const firstColor = subject.settings.wording.spell('R');
  const sendsLetters = !/\d/.test(firstColor);
  if (/\b0 ?(-|to|and|\.\.) ?[1-9]\b/.test(said) && firstColor !== '0') return ifFromZero(subject);
  if (
    sendsLetters &&
    /\b1 ?(-|to|and|\.\.) ?[2-9]\b|digits?\b|NumberFormat|InputMismatch|int\(\)/i.test(said)
  )
    return 'If it wants digits, add --digits, or --palette 012345 to count from 0.';
  if (separator === undefined && /\b(spaces?|commas?)\b/i.test(said))
    return `If it wants something between the pegs, add --separator ${/\bcommas?\b/i.test(said) ? ',' : '" "'}`;
  const spellings = [
    sendsLetters && '--digits',
    '--palette',
    sendsLetters && !names && '--names',
    separator === undefined && '--separator " "',
  ].filter((flag) => flag !== false);
  const anyOf = new Intl.ListFormat('en', { type: 'disjunction' }).format(spellings);
  return sentences(`If it writes codes in another way, try ${anyOf}.`, ifItAsks(subject), ifMisread(subject));
}
