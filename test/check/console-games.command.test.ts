// `mastermind check game` on scripted console games. Each is the plain game below, with a part or two replaced.
import { describe, expect, test } from 'vitest';
import { CODES, checkScripted, score } from '../support/scripted-programs.js';
import { drawGame, gradeGame } from './game-styles.js';

const PLAIN = {
  limit: 4,
  /** Runs the program. `playOnce(io)` plays one game. */
  main: (io, playOnce) => playOnce(io),
  prompt: 'Guess: ',
  answer: ({ exact, inexact }) => `${exact} black, ${inexact} white\n`,
  isWon: ({ exact }) => exact === 2,
  win: () => 'You win!\n',
  lose: (secret) => `You lose. The code was ${secret}\n`,
};

/** The secrets come in a fixed order, so that each run of a test is the same. */
function checkGame(parts, ...flags) {
  const { limit, main, prompt, answer, isWon, win, lose } = { ...PLAIN, ...parts };
  let gamesStarted = 0;

  async function playOnce(io) {
    gamesStarted++;
    const secret = CODES[(gamesStarted * 4) % CODES.length];
    const rows = [];
    for (let turn = 1; turn <= limit; turn++) {
      io.say(prompt);
      const guess = await io.read();
      const [exact, inexact] = score(secret, guess);
      const row = { turn, guess, exact, inexact };
      rows.push(row);
      io.say(answer(row, rows));
      if (isWon(row)) {
        io.say(win());
        return 'won';
      }
    }
    io.say(lose(secret));
    return 'lost';
  }

  const program = (io) => main(io, playOnce, gamesStarted);
  return checkScripted('game', program, '--max-guesses', '4', '--sample', '5', ...flags);
}

const STARTS_OVER = {
  async main(io, playOnce) {
    while (true) await playOnce(io);
  },
};
const IN_GERMAN = { win: () => 'Gewonnen!\n', lose: (secret) => `Verloren: ${secret}\n` };
const NO_FEEDBACK_FOR_WIN = { answer: (row) => (row.exact < 2 ? PLAIN.answer(row) : '') };
const LOSES_LAST_WIN = { isWon: ({ exact, turn }) => exact === 2 && turn < 4 };

const nextCode = (code) => CODES[(CODES.indexOf(code) + 1) % CODES.length];
const answersLosingGuess = (answer) => ({
  answer: (row, rows) => (row.turn === 4 && row.exact < 2 ? answer(row, rows) : PLAIN.answer(row)),
});
const miscount = ({ exact, inexact }) => PLAIN.answer({ exact: 1 - exact, inexact });
const OFFERS_ANOTHER_GAME = {
  async main(io, playOnce) {
    await playOnce(io);
    io.say('Play again? ');
    await io.read();
  },
};

const greetsWith = (greeting) => ({
  main(io, playOnce) {
    io.say(`${greeting}\n`);
    return playOnce(io);
  },
});
const WHITE_IS_EXACT = { answer: ({ exact, inexact }) => `${inexact} black, ${exact} white\n` };
const O_IS_EXACT = { answer: ({ exact, inexact }) => `${'O'.repeat(exact)}${'X'.repeat(inexact)}\n` };
const WHITE_LEGEND = greetsWith('White = right color, right place, black = right color, wrong place');
const BLACK_LEGEND = greetsWith('A black peg is in the correct spot. A white peg is misplaced.');

const answerWithWarningAt = (turn) => (row) => {
  const warning = row.turn === turn && row.exact < 2 ? 'One more miss and you lose.\n' : '';
  return PLAIN.answer(row) + warning;
};

test.each([
  ['is plain', {}],
  ['has no prompt', { prompt: '' }],
  [
    'asks for a name, and draws the whole board',
    {
      async main(io, playOnce) {
        io.say('Name? ');
        await io.read();
        await playOnce(io);
      },
      answer: (_, rows) => rows.map(({ guess, exact, inexact }) => `${guess} ${exact} ${inexact}\n`).join(''),
    },
    '--setup',
    'Ada',
  ],
  [
    'is slow to start, and greets with an example',
    {
      async main(io, playOnce, gamesStarted) {
        if (gamesStarted === 0) await io.sleep(3500);
        io.say('An answer may be 1 black, 1 white\n');
        await playOnce(io);
      },
    },
  ],
  ['warns before the last guess', { answer: answerWithWarningAt(3) }],
  [
    'warns with no prompt, and has no feedback for its last guess',
    { prompt: '', answer: (row) => (row.turn < 4 ? answerWithWarningAt(3)(row) : '') },
  ],
  [
    'counts down to "game over"',
    { answer: (row) => `${PLAIN.answer(row)}${4 - row.turn} guesses left before game over\n` },
  ],
  [
    'writes fractions',
    { answer: ({ exact, inexact }) => `${exact}/2 in the right place, ${inexact}/2 in the wrong place\n` },
  ],
  [
    'says "No matches"',
    { answer: (row) => (row.exact + row.inexact > 0 ? PLAIN.answer(row) : 'No matches\n') },
  ],
  [
    'prints plus and minus signs',
    { answer: ({ exact, inexact }) => `${'+'.repeat(exact)}${'-'.repeat(inexact)}\n` },
  ],
  ['ends in unknown words, with no feedback for a win', { ...IN_GERMAN, ...NO_FEEDBACK_FOR_WIN }],
  [
    'loses in unknown words with no feedback, and they look like key pegs',
    {
      ...IN_GERMAN,
      answer: (row) => (row.turn < 4 || row.exact === 2 ? PLAIN.answer(row) : ''),
      lose: () => 'Verloren: BB\n',
    },
  ],
  ['says only "Game over" at a win', { ...NO_FEEDBACK_FOR_WIN, win: () => 'Game over\n' }],
  [
    'offers another game',
    {
      async main(io, playOnce) {
        await playOnce(io);
        io.say('Play again? ');
        if ((await io.read()) !== 'n') throw new Error('Bad answer');
      },
    },
  ],
  [
    'asks to continue until it is told',
    {
      async main(io, playOnce) {
        await playOnce(io);
        do io.say('Continue (y/n)?\n');
        while ((await io.read()) !== 'n');
      },
    },
  ],
  ['starts over', STARTS_OVER],
  ['reveals its secret after a label', { lose: (secret) => `You lose.\nSecret: ${secret}\n` }],
  ['tells a loss only by "Game over"', { win: () => 'You win!\nGame over\n', lose: () => 'Game over\n' }],
  ['says that white is the exact peg', { ...WHITE_IS_EXACT, ...WHITE_LEGEND }],
  ['says that O is the exact peg', { ...O_IS_EXACT, ...greetsWith('Right place: O, wrong place: X') }],
  [
    'takes over the screen of a terminal',
    {
      async main(io, playOnce) {
        if (io.request.mode !== 'terminal') return playOnce(io);
        io.say('\x1b[?1049h');
        await io.hang();
      },
    },
  ],
  [
    'ends a loss with a bad status',
    {
      async main(io, playOnce) {
        if ((await playOnce(io)) === 'won') return;
        io.complain('Bye\n');
        io.exit(1);
      },
    },
  ],
  [
    'reveals its secret in numbers from 0',
    { lose: (secret) => PLAIN.lose([...secret].map((color) => 'RBG'.indexOf(color)).join()) },
  ],
  [
    'has misleading lines that --match leaves out',
    { answer: (row) => `${PLAIN.answer(row)}tip: you lose 1 black 1 white\n` },
    '--match',
    '^(?!tip).*',
  ],
])('a right game passes, though it %s', async (_, parts, ...flags) => {
  expect(await checkGame(parts, ...flags)).toMatchObject({ failure: null, verdict: 'passed', status: 0 });
});

const withCounts = (show) => ({ answer: ({ exact, inexact }) => `${show(exact, inexact)}\n` });
const saysNoMatchesAtLoss = {
  answer(row) {
    const isLoss = row.turn === 4 && row.exact < 2;
    return isLoss || row.exact + row.inexact === 0 ? 'No matches\n' : PLAIN.answer(row);
  },
};
function scoresOnce() {
  let calls = 0;
  return (row) => (calls++ === 0 ? PLAIN.answer(row) : '');
}
const INEXACT_FIRST = withCounts((exact, inexact) => `${inexact} ${exact}`);

test.each([
  ['ends without a word', { win: () => '', lose: () => '' }, 'unchecked'],
  ['has no words for a win', { win: () => '' }, 'unchecked', 'won or lost'],
  ['has no words for a loss', { lose: () => '' }, 'unchecked', 'won or lost'],
  [
    'only offers another game at a loss',
    { ...OFFERS_ANOTHER_GAME, lose: () => '' },
    'unchecked',
    'won or lost',
  ],
  [
    'miscounts within its closing message',
    answersLosingGuess((row) => `Sorry: ${miscount(row)}`),
    'ambiguous',
  ],
  [
    'lists its earlier answers in place of the last',
    answersLosingGuess((_, rows) => rows.slice(0, -1).map(PLAIN.answer).join('')),
    'ambiguous',
  ],
  ['says "No matches" to every losing guess', saysNoMatchesAtLoss, 'ambiguous'],
  [
    'has no counts in its answer to the losing guess',
    answersLosingGuess(() => 'None black, None white\n'),
    'ambiguous',
  ],
  ['scores only its first losing guess', answersLosingGuess(scoresOnce()), 'ambiguous'],
  [
    'counts a peg too few in the winning guess',
    { answer: (row) => PLAIN.answer({ ...row, exact: Math.min(row.exact, 1) }) },
    'ambiguous',
  ],
  ['is won by any guess', { answer: () => '', isWon: () => true }, 'unreadable'],
  ['has bare counts in an unusual order', INEXACT_FIRST, 'ambiguous', '--order inexact,exact'],
  [
    'answers nothing until its input ends',
    {
      async main(io, playOnce) {
        io.say('Mastermind\n');
        const lines = await io.readAll();
        await playOnce({ say: io.say, read: () => lines.shift() ?? 'RB' });
      },
    },
    'stalled',
    'must answer each guess',
  ],
])('a game that %s is inconclusive', async (_, parts, kind, hint = '') => {
  expect(await checkGame(parts)).toMatchObject({
    status: 3,
    verdict: 'inconclusive',
    passed: false,
    failure: { kind, hint: expect.stringContaining(hint) },
  });
});

test.each([
  ['inexact,exact', 'passed'],
  ['exact,inexact', 'failed'],
])('with --order %s, a game that has the inexact count first has %s', async (order, verdict) => {
  expect(await checkGame(INEXACT_FIRST, '--order', order)).toMatchObject({ verdict });
});

const floodsInFifthGame = (text) => ({
  async main(io, playOnce, gamesStarted) {
    if (gamesStarted < 4) return playOnce(io);
    io.say(PLAIN.prompt);
    await io.read();
    await io.flood(text);
  },
});

test.each([
  ['allows a guess too few', { limit: 3 }, 'wrong-ending', 'last-guess'],
  [
    'warns, and allows a guess too many',
    { limit: 5, answer: answerWithWarningAt(4) },
    'wrong-ending',
    'last-guess',
  ],
  ['loses a win on the last guess', LOSES_LAST_WIN, 'wrong-ending', 'last-guess'],
  ['does so in unknown words', { ...LOSES_LAST_WIN, ...IN_GERMAN }, 'wrong-ending', 'last-guess'],
  [
    'calls a win on the last guess a loss after it has offered another game',
    {
      async main(io, playOnce) {
        let guessCount = 0;
        const read = () => {
          guessCount++;
          return io.read();
        };
        if ((await playOnce({ say: io.say, read })) === 'lost') return;
        io.say('Play again? ');
        await io.read();
        if (guessCount === 4) io.say(PLAIN.lose('RR'));
      },
    },
    'wrong-ending',
    'last-guess',
  ],
  [
    'allows a guess too few, and offers another game in unknown words',
    {
      limit: 3,
      win: () => 'Voitit!\n',
      lose: () => 'Hävisit.\n',
      async main(io, playOnce) {
        await playOnce(io);
        io.say('Uusi peli? ');
        await io.read();
      },
    },
    'wrong-ending',
    'last-guess',
  ],
  ['calls a loss a win in German', { ...IN_GERMAN, lose: IN_GERMAN.win }, 'wrong-ending'],
  ['says that white is exact, and scores black so', WHITE_LEGEND, 'no-secret', 'swapped'],
  [
    'says that black is exact, and scores white so',
    { ...WHITE_IS_EXACT, ...BLACK_LEGEND },
    'no-secret',
    'swapped',
  ],
  [
    'adds inexact marks to a win',
    { answer: (row) => PLAIN.answer(row.exact === 2 ? { ...row, inexact: 2 } : row) },
    'no-secret',
  ],
  ['has no test for a win', { isWon: () => false }, 'wrong-ending'],
  ['crashes at each loss', { lose: (secret) => secret.reveal() }, 'crashed'],
  ['reveals another secret', { lose: (secret) => PLAIN.lose(nextCode(secret)) }, 'wrong-answer'],
  [
    'labels another code as its secret',
    { lose: (secret) => `You lose. Secret: ${nextCode(secret)}\n` },
    'wrong-answer',
  ],
  ['miscounts only the losing guess', answersLosingGuess(miscount), 'no-secret'],
  ['floods with newlines', floodsInFifthGame('\n'), 'flooded'],
  ['floods with its prompt', floodsInFifthGame('Invalid.\nGuess: '), 'flooded'],
  ['floods with digits', floodsInFifthGame('1'), 'flooded'],
])('a game that %s fails', async (_, parts, kind, diagnosis) => {
  expect(await checkGame(parts)).toMatchObject({
    verdict: 'failed',
    failure: { kind },
    diagnosis: diagnosis ? { kind: diagnosis } : null,
  });
});

test('a game that never scores a losing guess passes, and the report says so', async () => {
  const report = await checkGame(answersLosingGuess(() => ''));
  expect(report).toMatchObject({ verdict: 'passed', notice: expect.stringContaining('no feedback') });
  expect(await checkGame({})).not.toHaveProperty('notice');
});

test('a game that was understood gets no hint about flags when it crashes', async () => {
  const { failure } = await checkGame({ lose: (secret) => secret.reveal() });
  expect([failure.kind, failure.hint]).toEqual(['crashed', undefined]);
});

test('the lines shown are of the game that failed', async () => {
  const { turns, lines } = (await checkGame(LOSES_LAST_WIN)).failure;
  expect(lines.at(-1)).toBe(`< You lose. The code was ${turns.at(-1).guess}`);
});

describe('on the usual board', () => {
  const STYLE = {
    feedback: 'ruled line',
    board: 'newest first',
    remark: 'stray None',
    prompt: 'numbered',
    closing: 'German',
    afterward: 'exits',
    scoresLastGuess: false,
    seed: 'clock',
  };
  const grade = (style, fault, ...flags) =>
    gradeGame({ style: { ...STYLE, ...style }, fault }, 1, '--sample', '8', ...flags);

  test('a game that is seeded from the clock is played until it has had enough secrets', async () => {
    expect(await grade({})).toMatchObject({ verdict: 'passed', secrets: 8 });
  });

  test('a fault of the scoring quotes the lines that were read, and leaves credit for the rest', async () => {
    const { failure, ...report } = await grade({ board: 'plain' }, 'counted once');
    expect(report).toMatchObject({
      diagnosis: { kind: 'counted-once' },
      aspects: { scoring: 'failed', endings: 'passed', layout: 'passed' },
    });
    const quoted = failure.turns.flatMap(({ exact, inexact }) => [`< Exact: ${exact}`, `< Near: ${inexact}`]);
    expect(failure.lines.filter((line) => line.startsWith('<'))).toEqual(quoted);
  });

  test('a faulty scorer is found behind a history whose rows look like steady counts', async () => {
    const game = drawGame(147);
    expect(game).toMatchObject({ fault: 'counted twice', style: { board: 'newest first' } });
    expect(await gradeGame(game, 147, '--sample', '8')).toMatchObject({
      diagnosis: { kind: 'counted-twice' },
    });
  });

  test.each([2212, 3058])(
    'a revealed secret that starts with 4 is not read as a win (seed %i)',
    async (seed) => {
      const game = drawGame(seed);
      expect(game).toMatchObject({
        fault: undefined,
        style: { closing: 'counting', scoresLastGuess: false },
      });
      expect(await gradeGame(game, seed, '--sample', '8')).toMatchObject({ verdict: 'passed' });
    },
  );

  test.each([
    ['black and white', 'plain'],
    ['ruled line', 'newest first'],
    ['crosses', 'history'],
  ])('wrong feedback for the losing guess fails as %s on a %s board', async (feedback, board) => {
    const style = { feedback, board, scoresLastGuess: true, seed: 'random' };
    expect(await grade(style, 'miscounts the losing guess')).toMatchObject({
      failure: { kind: 'no-secret', message: expect.stringContaining('the losing guess') },
      aspects: { scoring: 'failed', endings: 'passed' },
    });
  });

  test('a win for the right colors in the wrong order is named as that', async () => {
    const { failure } = await grade({ closing: 'English', seed: 'random' }, 'wins in any order');
    expect(failure.message).toContain('is not the secret, but the game is won');
  });

  test.each([
    ['a color that is never drawn', { seed: 'random' }, 'never draws a 6', [], 'secrets had the color 6'],
    ['a peg that copies another', { seed: 'random' }, 'copies peg 1 to peg 4', [], 'peg 4 equaled peg 1'],
    [
      'a peg that never changes',
      { seed: 'random' },
      'always starts with 1',
      ['--sample', '12'],
      'peg 1 was 1 in',
    ],
    [
      'a wrong secret after unknown words',
      { seed: 'random' },
      'reveals another code',
      [],
      'may be its secret',
    ],
    ['a secret that never changes', { seed: 'fixed' }, undefined, [], 'never changes: it was'],
    ['more colors than the rules', {}, undefined, ['--colors', '5'], 'colors that the rules do not have'],
    [
      'white for the exact peg',
      { feedback: 'black and white' },
      'swapped',
      [],
      'only if white is the exact peg',
    ],
    ['O for the exact peg', { feedback: 'crosses' }, 'swapped', [], 'only if O is an exact peg'],
  ])('a game with %s is inconclusive', async (_, style, fault, flags, message) => {
    expect(await grade(style, fault, ...flags)).toMatchObject({
      verdict: 'inconclusive',
      failure: { message: expect.stringContaining(message) },
    });
  });
});
