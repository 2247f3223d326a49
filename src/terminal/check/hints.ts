// After a check that did not pass, suggests the flag that is most likely to help, judging by the failure and by what the program
// printed last. A flag that the user has already given is not suggested.

import type { ProgramFormat } from '../../check/programs/program-format.js';
import type { CheckOutcome, CheckRequest } from '../../check/programs/run-check.js';
import type { CheckFailure, Diagnosis } from '../../check/report.js';
import type { CheckSettings } from '../../check/settings.js';
import { DIGITS } from '../../core/colors.js';

interface HintContext {
  /** How many pairs or games the program finished. */
  readonly checked: number;
  readonly failure: CheckFailure;
  readonly lastOutput: NonNullable<CheckOutcome['lastOutput']>;
  readonly format: ProgramFormat;
  readonly settings: CheckSettings;
}

const TIMEOUT_HINT = 'If it is slow, raise --timeout.';
const READS_ALL_HINT = 'A game must answer each guess before it reads the next.';
const PALETTE_HINT = 'If it has other colors, name them in order with --palette.';

/** The value of `--order` under which each of these mistakes would be no mistake. */
const ORDER_BY_DIAGNOSIS: Partial<Record<Diagnosis['kind'], string>> = {
  swapped: 'inexact,exact',
  'total-first': 'total,exact',
  'includes-exact': 'exact,total',
};

export function suggestFlag(request: CheckRequest, { report, lastOutput }: CheckOutcome): string | undefined {
  const { kind, format, settings } = request;
  const { checked, failure, diagnosis } = report;
  if (!failure || !lastOutput || failure.kind === 'not-started') return undefined;
  if (failure.hint) return failure.hint;
  if (failure.kind === 'stalled' && lastOutput.all === '') {
    return joinSentences('It has printed nothing.', TIMEOUT_HINT, setupHint(format));
  }
  const hadInput = failure.lines?.some((line) => line.startsWith('>')) ?? true;
  if (kind === 'game' && failure.kind === 'crashed' && !hadInput) return undefined;
  // The classic program's input and output are fixed, so no flag applies.
  if (kind === 'classic') return undefined;
  if (diagnosis) return orderHint(diagnosis, format);
  // A game whose feedback was read has understood its input, so its crash is its own.
  if (failure.kind === 'crashed' && report.aspects?.layout === 'passed') return undefined;
  if (kind === 'game' && failure.kind === 'stalled')
    return joinSentences(READS_ALL_HINT, TIMEOUT_HINT, setupHint(format));

  switch (failure.kind) {
    case 'wrong-answer':
    case 'too-many-guesses':
      return undefined;
    case 'same-secret':
      return 'If an option or a setting fixes its secret, run it without that.';
    case 'unchecked':
      return 'If its games are too long to lose or too short to win, run it with another limit, and give --max-guesses.';
    case 'ambiguous':
      return joinSentences(...parsingHints(format));
    case 'wrong-ending': {
      const wasSolved = failure.turns?.at(-1)?.exact === settings.rules.pegs;
      if (wasSolved) return undefined;
      return 'If it should have another limit, give --max-guesses, or --unlimited for none.';
    }
    case 'no-secret':
      return joinSentences(
        'If it has other colors than these, give --colors or --palette.',
        ...parsingHints(format),
      );
  }
  if (kind === 'scorer' && failure.kind === 'crashed' && checked === 1) {
    return 'It answers one pair and then ends. A scorer reads lines until its input ends.';
  }
  const context = { checked, failure, lastOutput, format, settings };
  return kind === 'bot' ? botHint(context) : scorerOrGameHint(context);
}

function joinSentences(...sentences: (string | undefined)[]): string {
  return sentences.filter((sentence) => sentence !== undefined).join(' ');
}

function orderHint(diagnosis: Diagnosis, format: ProgramFormat): string | undefined {
  const order = ORDER_BY_DIAGNOSIS[diagnosis.kind];
  if (!order) return undefined;
  // If the user gave an order and the numbers came out wrong, the program probably uses the default one.
  return `If that order is what it should use, give --order ${format.order ? 'exact,inexact' : order}.`;
}

function setupHint(format: ProgramFormat): string | undefined {
  return format.setup ? undefined : 'If it asks something first, answer with --setup.';
}

function parsingHints(format: ProgramFormat): string[] {
  const hints: string[] = [];
  if (!format.marks) hints.push('If its feedback is in unusual signs, name them with --marks.');
  if (!format.match) hints.push('If other numbers mislead, pick the right lines with --match.');
  return hints;
}

function zeroBasedHint({ rules }: CheckSettings): string {
  const palette = `0${DIGITS}`.slice(0, rules.colors);
  return `If it counts colors from 0, add --palette ${palette}.`;
}

function botHint({ checked, failure, lastOutput, format, settings }: HintContext): string | undefined {
  const { kind, turns = [], text } = failure;
  if (kind === 'illegal-guess') {
    // `text` is set only for a guess with an unknown color. No flag helps with any other illegal guess.
    if (!text) return undefined;
    return text.includes('0') ? zeroBasedHint(settings) : PALETTE_HINT;
  }

  const hasNeverGuessed = checked === 0 && turns.length === 0;
  if (hasNeverGuessed) {
    const matchHint = format.match
      ? undefined
      : 'If its guess stands among other codes, pick it with --match.';
    return joinSentences(setupHint(format), PALETTE_HINT, matchHint);
  }

  const isWaitingAtPrompt = /[?:>]\s*$/.test(lastOutput.sinceLastInput);
  const timeoutHint = kind === 'stalled' && !isWaitingAtPrompt ? TIMEOUT_HINT : undefined;
  // The bot may have won its first game with its first guess, before it had to read any feedback.
  const failedOnFirstFeedback = checked <= 1 && turns.length === 1;
  if (failedOnFirstFeedback && format.separator === undefined && !format.marks) {
    return feedbackFormatHint(lastOutput.all, timeoutHint);
  }
  if (timeoutHint) return timeoutHint;
  if (format.order || format.marks) return undefined;
  return 'If it wants the inexact count first, add --order inexact,exact.';
}

/** For a bot that could not read the first feedback. Its prompt may show the format that it wants. */
function feedbackFormatHint(output: string, timeoutHint: string | undefined): string {
  const mentionsMinusSign = /(?<![\w-])-(?![\w-])/.test(output);
  if (output.includes('+') && mentionsMinusSign) return 'If it wants plus and minus signs, add --marks +-';
  if (/\bcomma|\w,\w/.test(output)) return 'If it wants a comma between the two numbers, add --separator ,';
  return joinSentences(
    String.raw`If it wants the two numbers on separate lines, add --separator "\n".`,
    'If it wants key pegs, add --marks, as in --marks BW.',
    timeoutHint,
  );
}

/** Text such as "0-5" or "0 to 5". */
const RANGE_FROM_ZERO = /\b0 ?(-|to|and|\.\.) ?[1-9]\b/;
/** Text such as "1-6" or "digits", or the error that Java or Python gives for a letter in place of a number. */
const ASKS_FOR_DIGITS = /\b1 ?(-|to|and|\.\.) ?[2-9]\b|digits?\b|NumberFormat|InputMismatch|int\(\)/i;

const FORBIDS_REPEATS = /\b(duplicat|repeat|unique|distinct)/i;

/** A scorer or a game that fails at once has probably not understood the way in which the codes were written. */
function scorerOrGameHint({
  checked,
  failure,
  lastOutput,
  format,
  settings,
}: HintContext): string | undefined {
  const hasUnderstoodCodes = checked > 1 && failure.kind !== 'unreadable';
  if (hasUnderstoodCodes) return failure.kind === 'stalled' ? TIMEOUT_HINT : undefined;

  const output = [...(failure.lines ?? []).filter((line) => !line.startsWith('>')), lastOutput.all].join(
    '\n',
  );
  const firstColor = settings.wording.spell('R');
  const sendsLetters = !/\d/.test(firstColor);
  const hasSeparator = format.separator !== undefined;
  if (settings.rules.duplicates && FORBIDS_REPEATS.test(output)) {
    return 'If it refuses a repeated color, add --no-duplicates.';
  }
  if (firstColor !== '0' && RANGE_FROM_ZERO.test(output)) return zeroBasedHint(settings);
  if (sendsLetters && ASKS_FOR_DIGITS.test(output)) {
    return 'If it wants digits, add --digits, or --palette 012345 to count from 0.';
  }
  if (!hasSeparator && /\b(spaces?|commas?)\b/i.test(output)) {
    const separator = /\bcommas?\b/i.test(output) ? ',' : '" "';
    return `If it wants something between the pegs, add --separator ${separator}`;
  }

  const flags = sendsLetters ? ['--digits', '--palette'] : ['--palette'];
  if (sendsLetters && !format.names) flags.push('--names');
  if (!hasSeparator) flags.push('--separator " "');
  const alternatives = new Intl.ListFormat('en', { type: 'disjunction' }).format(flags);
  return joinSentences(
    `If it writes codes in another way, try ${alternatives}.`,
    setupHint(format),
    ...parsingHints(format),
  );
}
