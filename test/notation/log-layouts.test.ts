// Writes games in random combinations of layouts. A clean log is read as its rows, and one with a typo is read as the
// same rows or refused. The only typos left out are those that no reader could notice, such as one color for another.
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { COLOR_NAMES, LETTERS } from '../../src/core/colors.js';
import { DEFAULT_NOTATION } from '../../src/core/notation.js';
import { DEFAULT_RULES, score } from '../../src/entries/core.js';
import { readLog } from '../../src/notation/log/read-log.js';

const RUNS = 300;
const OPTIONS = { rules: DEFAULT_RULES, notation: DEFAULT_NOTATION, rowsToResize: 1 };
const WORDS = ['no', 'one', 'two', 'three', 'four', 'five'];

const SPELLINGS = [
  { peg: (color) => LETTERS[color], gap: '' },
  { peg: (color) => LETTERS[color].toLowerCase(), gap: ' ' },
  { peg: (color) => LETTERS[color], gap: '-' },
  { peg: (color) => String(color + 1), gap: '' },
  { peg: (color) => String(color + 1), gap: ' ' },
  { peg: (color) => String(color + 1), gap: ',' },
  { peg: (color) => COLOR_NAMES[color], gap: ' ' },
  { peg: (color) => COLOR_NAMES[color], gap: ', ' },
];

const LEADS = [
  () => '',
  () => '> ',
  () => 'Try: ',
  (n) => `${n} `,
  (n) => `${n}. `,
  (n) => `${n}、`,
  (n) => `#${n}: `,
  (n) => `Reihe ${n}: `,
  (n) => `第 ${n} 次：`,
  (n) => `${n}${['st', 'nd', 'rd'][n - 1] ?? 'th'} try: `,
];

const JOINTS = [' ', '=', ' -> ', ': ', ' - ', '\t', ' | ', '\n', '\nReply: '];

function sentence(exact, inexact) {
  const placed = exact > 0 ? [`${WORDS[exact]} right and in the right place`] : [];
  const misplaced = inexact > 0 ? [`${WORDS[inexact]} correct but wrongly placed`] : [];
  return [...placed, ...misplaced].join('; ') || 'nothing is right';
}

/** Each gives the parts of a reply. The numbers among them are the counts, which a typo may drop. */
const REPLIES = [
  (e, i) => [e, ',', i],
  (e, i) => [e, ' ', i],
  (e, i) => ['(', e, ', ', i, ')'],
  (e, i) => [e, i],
  (e, i) => [e, 'A', i, 'B'],
  (e, i) => [i, 'w ', e, 'b'],
  (e, i) => ['White: ', i, ' Black: ', e],
  (e, i) => [...(e > 0 || i === 0 ? [e, ' bulls '] : []), ...(i > 0 ? [i, ' cows'] : [])],
  (e, i) => ['X'.repeat(e) + 'O'.repeat(i) || 'none'],
  (e, i) => [sentence(e, i)],
];

const code = (pegs) => fc.array(fc.nat(5), { minLength: pegs, maxLength: pegs });
const lettersOf = (colors) => colors.map((color) => LETTERS[color]).join('');

const endsAtItsWin = ([secret, guesses]) => !guesses.slice(0, -1).map(lettersOf).includes(lettersOf(secret));

const games = fc.constantFrom(3, 4, 4, 4, 5).chain((pegs) =>
  fc
    .tuple(code(pegs), fc.array(code(pegs), { minLength: 3, maxLength: 6 }))
    .filter(endsAtItsWin)
    .map(([secret, guesses]) =>
      guesses.map((colors) => ({
        colors,
        guess: lettersOf(colors),
        ...score(lettersOf(secret), lettersOf(colors)),
      })),
    ),
);

const common = { spelling: fc.constantFrom(...SPELLINGS), hasTitle: fc.boolean(), hasLeft: fc.boolean() };
const layouts = fc.oneof(
  fc.record({
    ...common,
    lead: fc.constantFrom(...LEADS),
    joint: fc.constantFrom(...JOINTS),
    reply: fc.constantFrom(...REPLIES),
  }),
  fc.record({
    ...common,
    delimiter: fc.constantFrom(',', ';', '\t', ' | '),
    isSwapped: fc.boolean(),
    isNumbered: fc.boolean(),
  }),
);

const typos = fc.record({
  row: fc.nat(2),
  place: fc.nat(20),
  kind: fc.constantFrom(
    'lost peg',
    'extra peg',
    'bad peg',
    'lost count',
    'bad count',
    'lost reply',
    'lost guess',
  ),
});

function mistype(parts, indexes, typo, kinds) {
  const index = indexes[typo.place % indexes.length];
  const change = kinds[typo.kind];
  return change && index !== undefined ? parts.toSpliced(index, 1, ...change(parts[index])) : parts;
}

function writeRow({ colors, exact, inexact }, index, layout, typo = { place: 0 }) {
  const { spelling, delimiter } = layout;
  const pegTypos = {
    'lost peg': () => [],
    'extra peg': (peg) => [peg, peg],
    'bad peg': (peg) => [`${peg.slice(1)}z`],
  };
  const pegs = mistype(colors.map(spelling.peg), [...colors.keys()], typo, pegTypos);
  const guess = typo.kind === 'lost guess' ? '' : pegs.join(spelling.gap);

  const counts = layout.isSwapped ? [inexact, exact] : [exact, inexact];
  const clean = delimiter ? [counts[0], delimiter, counts[1]] : layout.reply(exact, inexact);
  const countIndexes = [...clean.keys()].filter((position) => typeof clean[position] === 'number');
  const parts = mistype(clean, countIndexes, typo, { 'lost count': () => [], 'bad count': () => ['q'] });
  const reply = typo.kind === 'lost reply' ? '' : parts.join('');
  const left = layout.hasLeft ? [256 >> (2 * index)] : [];

  if (!delimiter)
    return layout.lead(index + 1) + guess + layout.joint + reply + left.map((n) => ` | ${n}`).join('');
  const guessCell = guess.includes(delimiter) ? `"${guess}"` : guess;
  return [...(layout.isNumbered ? [index + 1] : []), guessCell, reply, ...left].join(delimiter);
}

function writeLog(game, given, typo) {
  const layout = { ...given, hasLeft: given.hasLeft && !given.joint?.includes('\n') };
  const counts = layout.isSwapped ? ['White', 'Black'] : ['Black', 'White'];
  const headings = [
    ...(layout.isNumbered ? ['Turn'] : []),
    'Guess',
    ...counts,
    ...(layout.hasLeft ? ['Left'] : []),
  ];
  // A last row that has lost its reply is no typo, but a guess that awaits its feedback.
  const mistyped = typo?.kind === 'lost reply' ? typo.row % 2 : typo?.row;
  return [
    ...(layout.hasTitle ? ['Our game of 2025-03-01', ''] : []),
    ...(layout.delimiter ? [headings.join(layout.delimiter)] : []),
    ...game.map((turn, index) => writeRow(turn, index, layout, index === mistyped ? typo : undefined)),
  ].join('\n');
}

const asText = (turns) => turns.map(({ guess, exact, inexact }) => `${guess}=${exact},${inexact}`);

test('a clean log is read as its rows, as text and as arguments, or at worst is asked about', () => {
  let asked = 0;
  fc.assert(
    fc.property(games, layouts, (game, layout) => {
      const text = writeLog(game, layout);
      const log = readLog(text, OPTIONS);
      if (log.error?.code === 'ambiguous') return void asked++;
      expect(log.error ?? asText(log.value.turns), text).toEqual(asText(game));
      expect(readLog(text.split('\n'), OPTIONS).value?.turns, text).toEqual(log.value?.turns);
    }),
    { seed: 20, numRuns: RUNS, endOnFailure: true },
  );
  expect(asked).toBeLessThan(RUNS / 20);
});

test('a log with one typo is never read as different rows', () => {
  let refused = 0;
  fc.assert(
    fc.property(games, layouts, typos, (game, layout, typo) => {
      const text = writeLog(game, layout, typo);
      const log = readLog(text, OPTIONS);
      if (log.ok) return void expect(asText(log.value.turns), text).toEqual(asText(game));
      refused++;
      expect(log.error.line, text).toBeGreaterThan(0);
    }),
    { seed: 21, numRuns: 2 * RUNS, endOnFailure: true },
  );
  expect(refused).toBeGreaterThan(RUNS);
});
