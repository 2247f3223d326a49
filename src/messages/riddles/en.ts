// The English sentences of riddles. They are apart from the app's, so that only the Riddles page loads them.
import type { Feedback } from '../../core/score.js';
import { capitalize, plural } from '../../core/text.js';
import type { Piece } from '../types.js';

export type RiddleMessages = typeof RIDDLES_IN_ENGLISH;

const NUMBERS = ['no', 'one', 'two', 'three', 'four', 'five', 'six'];

const digitsAre = (count: number): string => `${NUMBERS[count]} ${count === 1 ? 'digit is' : 'digits are'}`;

/** A row's feedback, as the "crack the lock" puzzle words it. */
function lockClue({ exact, inexact }: Feedback): string {
  const inPlace = `${digitsAre(exact)} right and in place`;
  const misplaced = `${digitsAre(inexact)} right but misplaced`;
  if (exact === 0) return inexact === 0 ? 'No digit is right' : capitalize(misplaced);
  return capitalize(inexact === 0 ? inPlace : `${inPlace}, and ${misplaced}`);
}

export const RIDDLES_IN_ENGLISH = {
  /** These replace the board's messages of the same names. */
  board: {
    turn: () => 'Your answer?' as string,
    lastGuess: '',
    won: () => 'Solved!' as string,
    resigned: (code: string) => `The answer is ${code}.`,
    playAgain: 'Next riddle',
    resignHelp: 'Give up this riddle',
    breaksClue: ({ row }: { readonly row: number }) => `That answer breaks row ${row}.`,
  },

  // The riddle.
  task: 'Only one code fits all the rows.',
  lockTask: (digits: number, highest: number) => `Crack the lock: ${digits} digits from 0 to ${highest}.`,
  /** `rule` has no period of its own. */
  withRule: (task: string, rule: string) => `${task} ${rule}.`,
  lockClue,
  dailyRiddle: (date: string) => `Daily riddle, ${date}`,
  kind: (level: string, pegs: number, colors: number) => `${level}, ${pegs} × ${colors}`,
  pencilMarks: 'Pencil marks',
  crossOut: 'Cross out what a peg cannot be:',
  marksHelp: (piece: Piece) =>
    `The grid has a line for each peg. Pick a ${piece} there to cross it out, and again to bring it back. A hint is the next step that your marks lack.`,
  wrongMark: (peg: number) => `One of your pencil marks for peg ${peg} crosses out the answer.`,
  allMarked: 'Your pencil marks leave only one code. That is the answer.',
  wouldScore: (code: string, row: number, would: string, actual: string) =>
    `If the code were ${code}, row ${row} would score ${would}. It has ${actual}.`,
  wouldSay: (code: string, row: number, clue: string) =>
    `If the code were ${code}, row ${row} would say: ${clue}.`,
  summary: (time: string, hints: number, wrongAnswers: number) =>
    `Time ${time}, ${plural(hints, 'hint')}, ${plural(wrongAnswers, 'wrong answer')}.`,
  solution: 'Solution, step by step',

  // Choosing a riddle.
  new: 'New',
  newRiddle: 'New riddle',
  level: 'Level',
  levels: { easy: 'Easy', medium: 'Medium', hard: 'Hard' },
  levelMeans: {
    easy: 'Each step needs only one row.',
    medium: 'A step or two need several rows at once.',
    hard: 'Three or more steps need several rows at once.',
  },
  styles: { pegs: 'Pegs', lock: 'Lock' },
  tooSmall: 'This board is too small for that level.',
  link: 'Link',
  linkHelp: 'The link opens the same riddle, and gives nothing away.',
  localLink: 'It opens only on this machine.',
  badLink: 'That link names no riddle. It may have been cut short.',

  // Saving and statistics.
  notSaved: (cause: string) => `This riddle is not being saved: ${cause}.`,
  notRead: (cause: string) => `The saved riddles could not be read: ${cause}.`,
  unreadable: (count: number) => `${plural(count, 'saved riddle')} could not be read. Nothing was deleted.`,
  noneFinished: 'No finished riddles yet.',
  allRiddles: 'All riddles',
  dailyRiddles: 'Daily riddles',
  played: 'Played',
  solved: 'Solved',
  unaided: 'Unaided',
  bestTime: 'Best time',
  playingTime: 'Playing time',
  unaidedMeans: 'Unaided means with the first answer and no hint. Only those riddles set a best time.',
};
