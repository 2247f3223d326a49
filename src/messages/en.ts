// The English messages. `en` is what a board and the coach say, and `app` is the rest of the app and the terminal.
// Add a new message here first. The type check then asks for it in each of the other languages.
import { COLOR_NAMES, LETTERS } from '../core/colors.js';
import type { GameError } from '../core/errors.js';
import { type Feedback, formatFeedback } from '../core/score.js';
import { capitalize, countOf, formatCount, listOf, plural } from '../core/text.js';
import { nameNumbers, type Reading } from '../notation/readings.js';
import { REASONING_IN_ENGLISH } from './reasoning/en.js';
import { RESULT_IN_ENGLISH } from './result.js';
import { STATUS_IN_ENGLISH } from './status.js';
import type { Count, Messages, Outlook, Piece, Refusal } from './types.js';

/** The other ways in which a player may be giving the two numbers of feedback, as clauses for a sentence. */
export const READINGS: Readonly<Record<Reading, string>> = {
  swapped: 'the first number counts the pegs in the wrong place, and the second those in the right place',
  classic: 'the first number counts all right pegs, wherever they stand, and the second those in place',
};

const count = ({ value, isEstimate }: Count): string => formatCount(value, isEstimate);
/** "the 32", or "about 5,000". */
const theCount = (all: Count): string => (all.isEstimate ? count(all) : `the ${count(all)}`);
const codes = ({ value, isEstimate }: Count): string => countOf(value, isEstimate, 'code');
const games = (value: number): string => countOf(value, false, 'game');
const tries = (value: number): string => plural(value, 'guess', 'guesses');
const rows = (numbers: readonly number[]): string =>
  `${numbers.length === 1 ? 'row' : 'rows'} ${listOf(numbers)}`;
/** The clause of a hint that says how many codes the guess would leave. */
const leaves = ({ all, worst, average }: Outlook): string =>
  `leaves at most ${count(worst)} of ${theCount(all)} possible codes, and ${count(average)} on average`;

/** An error already carries its own English message, including any line number. */
const inEnglish = <Refused extends GameError>({ message }: Refused): string => message;

/** English. It is also the fallback for any message that another language lacks. */
export const en: Messages = {
  ...STATUS_IN_ENGLISH,
  ...REASONING_IN_ENGLISH,
  locale: 'en-US',
  colorNames: COLOR_NAMES,
  colorLabels: [...LETTERS],

  secret: 'Secret',
  hidden: 'hidden',
  code: 'Code',
  guesses: 'Guesses',
  pieces: (piece) => `${capitalize(piece)}s`,
  submit: 'Submit',
  playAgain: 'Play again',
  startGame: 'Start a game',
  tryAgain: 'Try again',
  cancel: 'Cancel',
  confirm: 'Confirm',
  resign: 'Resign',
  resignHelp: 'Give up this game',
  fill: 'Fill',
  fillHelp: (piece) => `Fill the blanks with the last ${piece} placed`,
  undo: 'Undo',
  undoHelp: 'Bring your row back',
  clear: 'Clear',
  clearHelp: 'Clear the row',
  remove: 'Delete',
  removeHelp: 'Take a peg back',
  keyNames: { backspace: 'Backspace', enter: 'Enter', escape: 'Esc', shift: 'Shift' },
  withKey: (help, key) => `${help} (${key})`,
  copyHelp: 'Copy this row',
  copyRow: (row, pegs) => `Copy row ${row}: ${pegs}`,
  exactMeans: (piece) => `right ${piece} and place`,
  inexactMeans: (piece) => `right ${piece}, wrong place`,
  keyHelp: (piece) =>
    `Press ${piece === 'digit' ? 'a digit' : `a ${piece}'s number or letter`} to place it, Backspace to take it back, and Enter to submit. ` +
    'Left and right arrows pick a slot, and with Shift move its peg. Up and down copy an earlier row, F fills the blanks, ' +
    `Escape clears the row, S holds a peg, Z then a ${piece} crosses it off, X twice resigns, and N plays again.`,
  badAttributes: (cause) => `This board's attributes are wrong: ${cause}`,

  lastGuess: 'This is your last guess.',
  timeLeft: (time) => `Time left: ${time}`,
  askResign: 'Give up and see the code?',
  askResignHosted: 'Give up this game?',
  askCrossOff: (piece) => `Cross off which ${piece}?`,
  waiting: 'Waiting for the answer.',
  feedback: formatFeedback,
  pegList: (names) => names.join(', '),
  playedTurn: (turn, pegs, feedback) => `Guess ${turn}: ${pegs}. ${feedback}.`,
  slot: (position, peg) => `Peg ${position}: ${peg}`,
  row: (pegs) => `Row: ${pegs}.`,
  emptySlot: 'empty',
  heldPeg: (name) => `${name} held`,
  crossedPeg: (name) => `${name}, crossed off`,
  crossedOff: (pegs) => `Crossed off: ${pegs || 'nothing'}.`,

  shortRow: inEnglish,
  fullRow: inEnglish,
  wrongLength: inEnglish,
  unknownColor: inEnglish,
  duplicateColor: inEnglish,
  breaksClue: inEnglish,
  nothingToHold: inEnglish,
  allHeld: inEnglish,
  notPlaying: inEnglish,
  oneGame: inEnglish,
  noAnswer: inEnglish,
  overdue: inEnglish,
  serverAway: inEnglish,
  serverBusy: inEnglish,
  foreignAnswer: inEnglish,
  noSuchGame: inEnglish,
  gameReplaced: inEnglish,
  wrongTurn: inEnglish,
  tooLarge: inEnglish,

  digitName: (digit) => `digit ${digit}`,
  hintCanWin: (outlook) => `${outlook.guess} could be the secret, and ${leaves(outlook)}.`,
  hintCannotWin: (outlook, isByWorstCase, isProved) => {
    const advantage = isByWorstCase ? 'has a better worst case' : 'splits the codes better';
    const rivals = isProved ? 'any code that can' : 'the fitting codes tried';
    return `${outlook.guess} cannot be the secret, but ${advantage} than ${rivals}: it ${leaves(outlook)}.`;
  },
  hintLooksAhead: (outlook) =>
    `${outlook.guess} cannot be the secret, but no guess was found that needs fewer guesses on average: it ${leaves(outlook)}.`,
  hintOnlyCode: (guess) => `${guess} is the only code that fits every clue.`,
  hintLastGuess: (guess, all) =>
    `The last guess must fit every clue to have a chance, and ${guess} is one of ${theCount(all)} codes that do.`,
  possibleCodes: (all) => `${capitalize(codes(all))} ${all.value === 1 ? 'is' : 'are'} possible.`,
  ruledOut: (names) => `Ruled out: ${listOf(names)}.`,
  inTheCode: (names) => `In the code: ${listOf(names)}.`,
  knownPegs: (pegs) =>
    `${capitalize(listOf(pegs.map(({ position, name }) => `peg ${position} is ${name}`)))}.`,
  nothingCertain: (piece) => `No ${piece} or position is certain yet.`,
  rowRepeats: (piece) => `Your row repeats a ${piece}, and the secret does not.`,
  rowFits: 'Your row fits every clue.',
  rowCanFit: 'Your row can still fit every clue.',
  rowContradicts: (numbers, feedback) => {
    const together = numbers.length > 1 ? ' together' : '';
    const reason = feedback
      ? `: if it were the secret, that row would score ${feedback}`
      : ', however you fill the blanks';
    return `Your row contradicts ${rows(numbers)}${together}${reason}.`;
  },
  pegIsExact: (position, name) => `Peg ${position}, ${name}, is exact: the secret has it there.`,
  pegIsInexact: (position, name, found) =>
    `Peg ${position}, ${name}, is inexact: the secret has it at peg ${found}.`,
  pegEarnsNothing: (position, name, copies) => {
    const noneOrOne = ['none', 'one, and another peg has matched it'];
    const inSecret = noneOrOne[copies] ?? `${copies} of them, and other pegs have matched them`;
    return `Peg ${position}, ${name}, earns nothing: the secret has ${inSecret}.`;
  },
  solved: (secret) => `Solved: the secret is ${secret}.`,
  conflict: (numbers) =>
    `${capitalize(rows(numbers))} cannot ${numbers.length === 2 ? 'both' : 'all'} be true.`,
  noFix: "No change to one row's feedback mends it: check the guesses too.",
  misreading: (reading) => `Everything fits if ${READINGS[reading]}.`,
};

/** The messages of the app and the terminal. They are apart from `Messages`, so that an embedder's bundle omits them. */
export type AppMessages = typeof app;

export const app = {
  ...RESULT_IN_ENGLISH,

  // Every page.
  language: 'Language',
  browserLanguage: "The browser's",
  languageFailed: 'That language could not be loaded. It needs a connection the first time.',
  close: 'Close',
  dismiss: 'Dismiss',
  menu: 'Menu',
  pages: 'Pages',
  play: 'Play',
  playPurpose: 'Break a code on the board',
  assist: 'Assist',
  assistPurpose: 'Help at a real board, or have your code broken',
  riddles: 'Riddles',
  riddlesPurpose: 'Work out the one code that fits the rows',
  classic: 'Classic window',
  classicPurpose: 'The older Java game, control for control',
  inspector: 'Inspector',
  inspectorPurpose: 'Watch the statechart as you play',
  thinking: 'Thinking…',
  counting: 'Counting…',
  codes,
  count,
  codesLeft: (all: Count) => `${capitalize(codes(all))} left`,

  // Rules and looks.
  rules: 'Rules',
  pegs: 'Pegs',
  duplicates: 'Allow duplicates',
  duplicatesMeans: (piece: Piece) => `A ${piece} may appear more than once`,
  noDuplicates: 'No duplicates',
  strict: 'Strict',
  strictMeans: 'Each guess must fit every earlier clue',
  strictCaption: 'Strict: fit every clue',
  timeLimit: 'Time limit',
  noTimeLimit: 'None',
  settings: 'Settings',
  presets: 'Presets',
  standard: 'Standard',
  boardSize: (pegs: number, colors: number) => `${pegs} pegs, ${colors} colors`,
  bullsAndCows: 'Bulls and Cows',
  bullsAndCowsSize: '4 of 10 digits',
  startNewGame: 'Start a new game',
  looks: 'Looks',
  theme: 'Theme',
  themes: { system: 'System', light: 'Light', dark: 'Dark' },
  digits: 'Digits',
  digitsMeans: 'Label the pegs with digits, not letters',
  countCodes: 'Count the codes',
  countCodesMeans: 'Show how many are still possible',
  runningClock: 'Running clock',
  runningClockMeans: 'Show the playing time',
  timePlayed: 'Playing time',
  pegSet: 'Peg set',
  pegSets: { usual: 'Usual', digitsFrom0: 'From 0', letters: 'Letters', shapes: 'Shapes', own: 'Your own' },
  shapeNames: ['circle', 'triangle', 'square', 'star', 'heart', 'cross', 'moon', 'flower', 'spade', 'note'],
  pegName: (peg: number) => `Name of peg ${peg}`,
  pegLabel: (peg: number) => `Label of peg ${peg}`,
  pegColor: (peg: number) => `Paint of peg ${peg}`,
  removePeg: (peg: number) => `Remove peg ${peg}`,
  addPeg: 'Add a peg',
  ownSetHelp: 'Give each peg a name. Its label, which is also its key, can be any one character.',
  takePegBack: 'Take a peg back',

  // Around the board.
  daily: 'Daily',
  games: 'Games',
  clues: 'Clues',
  hint: 'Hint',
  toolbar: 'Games and help',
  use: 'Use',
  placeToCheck: 'Place pegs to check them.',
  replay: 'Replay',
  originalGame: 'Original game',
  openingGames: 'Opening your saved games…',
  practiceCaption: 'Practice: this game does not count',
  dailyCaption: (date: string) => `Daily puzzle, ${date}`,
  challengeCaption: (id: string) => `Game ${id}`,
  exportAdvice: 'Export, under Statistics, keeps a copy.',
  /** The app's versions of two notices, which name its dialogs. A terminal and an embedder's page have no such dialogs. */
  appNotices: {
    kept: 'Your unfinished game is kept under Games.',
    damaged: 'A saved game could not be read. The statistics say why.',
  },
  notices: {
    kept: 'Your unfinished game is kept.',
    damaged: 'A saved game could not be read.',
    deleted: 'That game has been deleted.',
    allDeleted: 'Your games have been deleted.',
    ended: 'This game has already ended.',
    behind: 'A saved copy of this game has gone further than the file. It is kept.',
    endedElsewhere: 'This game has already ended elsewhere, so it will not count again.',
    playedToday: "You have played today's puzzle. A new one comes at midnight.",
    playedChallenge: 'You have played this challenge.',
  },
  playedDaily: (date: string) => `You have played the puzzle of ${date}.`,
  notCounted: 'does not count',
  willNotCount: 'This game will not count, and is not saved.',

  // Storage. Each `cause` is a phrase that can follow a colon.
  notSaved: (cause: string) => `This game is not being saved: ${cause}.`,
  notRead: (cause: string) => `The saved games could not be read: ${cause}.`,
  notDeleted: (cause: string) => `Nothing was deleted: ${cause}.`,
  notImported: (cause: string) => `Nothing was imported: ${cause}.`,
  storageSilent: 'the storage does not answer',
  storageBlocked: 'the browser blocks storage for this site',
  storageFull: "the browser's storage is full",
  storageFailed: (detail: string) => `the browser's storage failed (${detail})`,

  // Why?, the steps of an explanation.
  why: 'Why?',
  stepOf: (step: number, steps: number) => `Step ${step} of ${steps}`,
  previousStep: 'Back',
  nextStep: 'Next',
  stillPossible: 'Still possible',
  pegNumber: (peg: number) => `Peg ${peg}`,
  howOften: 'Count',
  nothingMoreCertain: 'Nothing more is certain yet.',
  stepsCutShort: 'The next step would take too long to find.',

  // How to play.
  howToPlay: 'How to play',
  goal: 'Find the hidden code before your guesses run out. Each guess earns marks:',
  exact: 'Exact',
  inexact: 'Inexact',
  exactRule: (piece: Piece) => `a peg has the right ${piece} and place.`,
  inexactRule: (piece: Piece) => `a peg has a right ${piece}, but the wrong place.`,
  term: (term: string) => `${term}:`,
  marksAreSorted: 'The marks never tell you which peg earned them.',
  whenRepeated: (piece: Piece) => `When a ${piece} repeats`,
  example: 'An example',
  guess: 'Guess',
  noRepeats: (piece: Piece) => `No ${piece} repeats, in the code or in a guess.`,
  bullsAreExact: 'An exact digit is also called a bull, and inexact ones cows.',
  controls: 'Controls',
  pointerHelp: (piece: Piece) =>
    `Pick ${piece}s to fill the row, then submit it. Pick any slot to change it, or an earlier row to copy it. Pegs can be dragged too. To drag one from an earlier row with a finger, touch and hold it first.`,
  notesHelp: (piece: Piece) =>
    `Touch and hold, or right-click, a peg in your row to hold it for the next rows, or a ${piece} to cross it off. Do the same again to release the peg, or to bring the ${piece} back.`,
  /** The label of each key binding in How to play. The terminal's shorter labels are in `key-hints.ts`. */
  keyUses: (piece: Piece) => ({
    place: `Place a ${piece}`,
    remove: `Take a peg back`,
    submit: `Submit the row`,
    select: `Pick a slot`,
    swap: `Move its peg`,
    copy: `Copy an earlier row, or go back to yours`,
    fill: `Fill the blanks with the last ${piece}`,
    clear: `Clear the row`,
    hold: `Hold a peg, or let it go`,
    crossOff: `Cross a ${piece} off, or bring it back`,
    hint: `Get a hint, then use it`,
    clues: `See what is certain`,
    count: `Count the codes left`,
    resign: `Resign`,
    restart: `Play again`,
    reports: `After a game: review, share, statistics`,
  }),

  // The saved games.
  newGame: 'New game',
  pastDailies: 'Past dailies',
  setSecret: 'Set a secret for a friend',
  idOrLink: 'Game id or link',
  open: 'Open',
  unfinished: 'Unfinished',
  finished: 'Finished',
  showMore: 'Show more',
  ownGame: 'Own game',
  dailyOf: (date: string) => `Daily ${date}`,
  challengeOf: (id: string) => `Challenge ${id}`,
  notPlayed: 'not played',
  earlierMonth: 'Earlier month',
  laterMonth: 'Later month',
  days: 'Days',
  /** The day on which the calendar's weeks start: 0 for Sunday, 1 for Monday. */
  firstWeekday: 0,
  calendarKey:
    '✓\u00a0won, with the guesses it took. ✕\u00a0lost. …\u00a0under way. A past puzzle counts for its own date.',
  deleteGame: 'Delete this game',
  askDeleteGame: (kind: string, outcome: string) => `Delete this game? ${kind}, ${outcome}.`,
  askDeleteAll: 'Delete all your games and riddles, and with them your statistics and streaks?',
  cannotUndo: 'This cannot be undone. To keep a copy, export first.',
  delete: 'Delete',
  deleteAll: 'Delete all',
  deleting: 'Deleting…',
  records: 'Your records',
  keptHere: 'They are kept only in this browser.',
  keptForGood: 'This browser has agreed to keep them until you clear its data for this site.',
  mayBeDeleted: 'The browser may delete them when it needs room, or at the end of a private session.',
  safariDeletes:
    'Safari deletes them after seven days without a visit, unless the app is on your Home Screen.',
  exportHelp: 'Export makes a backup, which Import or the terminal game can open.',
  export: 'Export',
  import: 'Import',
  exporting: 'Exporting…',
  importing: 'Importing…',
  exported: (added: number) => `Exported ${games(added)}.`,
  nothingToExport: 'There are no games to export.',
  exportIncomplete: 'Some saved games could not be read, and were left out.',
  exportTooLarge: 'There are too many games for one file.',
  imported: (added: number, known: number) =>
    `Imported ${games(added)}.${known > 0 ? ` ${formatCount(known)} ${known === 1 ? 'was' : 'were'} here already.` : ''}`,
  leftOut: (game: number, cause: string) => `Game ${game} was left out. ${cause}`,
  andMore: (more: number) => `And ${formatCount(more)} more.`,
  riddlesExported: (count: number) => `Exported ${countOf(count, false, 'riddle')}.`,
  riddlesImported: (count: number) => `Imported ${countOf(count, false, 'riddle')}.`,
  riddlesLeftOut: (count: number) => `${countOf(count, false, 'riddle')} in the file could not be read.`,
  riddlesNotImported: (cause: string) => `Not all riddles were imported: ${cause}.`,
  riddlesNotDeleted: (cause: string) => `Not all riddles were deleted: ${cause}.`,
  foreignFile: 'This file holds no Mastermind games. Choose one that was exported from the game.',
  unreadableFile: 'The browser could not read that file.',
  damagedGames: (damaged: number) =>
    `${countOf(damaged, false, 'saved game')} could not be read. Nothing was deleted.`,
  damagedEntry: (name: string, cause: string) => `${name}: ${cause}`,

  // Statistics.
  statistics: 'Statistics',
  noFinishedGames: 'No finished games yet.',
  allGames: 'All games',
  dailyPuzzles: 'Daily puzzles',
  played: 'Played',
  wonShare: (percent: number) => `Won, ${percent}%`,
  streak: 'Streak',
  bestStreak: 'Best streak',
  fastestWin: 'Best time',
  winsIn: (guesses: number, wins: number) => `${tries(guesses)}: ${countOf(wins, false, 'win')}`,
  guessesToWin: (average: string) => `Guesses to win, ${average} on average`,

  // Sharing.
  share: 'Share',
  shareTitle: 'Share your result',
  style: 'Style',
  grid: 'Grid',
  plainWords: 'Plain words',
  copy: 'Copy',
  copyLink: 'Copy the link',
  copied: 'Copied.',
  notCopied: 'The browser would not copy it. Select the text and copy it yourself.',
  noSpoilers: 'It gives nothing away. The link plays the same secret.',
  localLink: 'The link opens only on this machine. A friend can paste it under Games, in their own copy.',
  makeLink: 'Make a link',
  inTerminal: 'In a terminal:',

  // The review.
  review: 'Review',
  playback: 'Replay',
  skill: 'Skill',
  luck: 'Luck',
  solverNeeds: (guesses: number) => `The solver needs ${tries(guesses)} for this secret.`,
  meanScores: (skill: Count, luck: Count, helped: readonly number[]) => {
    const helpNote =
      helped.length > 0
        ? `, with the coach's help on ${helped.length === 1 ? 'guess' : 'guesses'} ${listOf(helped)}`
        : '';
    return `Skill ${count(skill)}, luck ${count(luck)}, on average and out of 100${helpNote}.`;
  },
  scoresTitle: 'What the scores mean',
  scoresHelp:
    'Skill compares the worst case of your guess with that of the best guess: 100 is as good as the best, and 0 can tell nothing. Luck, from 0 to 100 too, ranks the feedback that you got among all that could have come; 50 is par.',
  aBestGuess: 'A best guess',
  best: 'Best',
  withHelp: "With the coach's help.",
  ignoredClues: (numbers: readonly number[], isBest: boolean) =>
    `${capitalize(rows(numbers))} had already ruled this guess out${isBest ? ', but it was a best way to narrow the codes down' : ''}.`,
  risks: (worst: Count, best: Count) => ({
    best: `This guess could leave up to ${codes(worst)}, and no guess was better.`,
    worse: `This guess could leave up to ${codes(worst)}; the best one, ${count(best)}.`,
    cannotWin: `This guess could leave up to ${codes(worst)}, but unlike the best one it could not win.`,
  }),
  pegByPeg: 'Peg by peg',
  retry: 'Retry',
  retryFrom: (turn: number) => `Retry from guess ${turn}`,
  retryResigned: 'Retry from where you resigned',
  retryOutOfTime: 'Retry from where time ran out',
  timeRanOut: 'Time ran out.',
  retryHelp: 'A retry is not saved and does not count.',
  sampled: 'On a board this large, best guesses and scores come from samples.',
  solversGame: "The solver's game",
  chartTitle: 'Codes left after each guess',
  chartStart: 'Start',
  you: 'You',
  solver: 'Solver',
  chartInWords: (yours: readonly string[], solvers: readonly string[]) =>
    `You: ${yours.join(', then ')}. The solver: ${solvers.join(', then ')}.`,

  // The match.
  match: 'Match',
  matchPurpose: 'Take turns with a friend or the computer',
  matchRules:
    'Take turns to set a code. Its maker earns a point for each guess that the other uses, and one more if it is never broken. The higher total wins.',
  newMatch: 'New match',
  startMatch: 'Start the match',
  backToMatch: 'Back to the match',
  endsMatch: 'Starting this match ends the one under way.',
  person: 'Person',
  playerName: (player: number) => `Player ${player}`,
  nameOfPlayer: (player: number) => `Name of player ${player}`,
  computerName: (strength: string) => `Computer (${strength})`,
  strengths: { careless: 'careless', careful: 'careful', strong: 'strong', best: 'best' },
  rounds: 'Rounds',
  round: 'Round',
  roundOf: (round: number, rounds: number) => `Round ${round} of ${rounds}`,
  scoreSheet: 'Score sheet',
  total: 'Total',
  askForCode: (maker: string, breaker: string) => `${maker}, set a code for ${breaker}.`,
  notInPlay: (piece: Piece) => `That is not a ${piece} in play.`,
  showCode: 'Show it',
  setCode: 'Set the code',
  handOver: (breaker: string) => `The code is set. Hand over to ${breaker}.`,
  ready: 'Ready',
  isBreaking: (breaker: string, maker: string) => `${breaker} is breaking the code of ${maker}.`,
  computerStuck: 'The computer could not make a guess.',
  codeBroken: (breaker: string, guesses: number) => `${breaker} broke the code in ${tries(guesses)}.`,
  codeNotBroken: (breaker: string, secret: string) => `${breaker} did not break the code. It was ${secret}.`,
  breakerResigned: (breaker: string, secret: string) => `${breaker} resigned. The code was ${secret}.`,
  earns: (maker: string, points: number) => `${maker} earns ${plural(points, 'point')}.`,
  nextRound: 'Next round',
  matchWon: (winner: string, high: number, low: number) => `${winner} wins the match, ${high} to ${low}!`,
  matchTied: (points: number) => `The match is a tie, with ${plural(points, 'point')} each.`,
  reviewRound: (round: number) => `Review of round ${round}`,
  matchNotRead: (cause: string) => `The saved match could not be read. ${cause}`,

  // Assist.
  assistIntro:
    'Play each guess on your own board, and enter the marks that it earns. Or think of a code, and let the computer break it.',
  yourBoard: 'Your board',
  useRules: 'Use these rules',
  otherPegsInSettings: 'You have chosen other pegs in Settings.',
  startOverWithRules: 'Start over with these rules',
  startOver: 'Start over',
  undoChange: 'Undo',
  advice: 'Advice',
  rows: 'Rows',
  inConflict: 'In conflict',
  changeRow: (row: number) => `Change row ${row}`,
  removeRow: (row: number) => `Remove row ${row}`,
  guessNumber: (turn: number) => `Guess ${turn}`,
  guessPlayed: 'The guess you played',
  pasteHelp: 'Feedback, a row or a whole log can be typed or pasted there too.',
  addRow: 'Add the row',
  saveRow: 'Save the row',
  enterGuess: 'Enter this guess',
  codesLeftList: 'Codes left',
  listThem: 'List them',
  try: 'Try',
  checkFixes:
    'Any one of these would mend it. Check them against your board, and take the one that it shows:',
  fix: (row: number, numbers: string, left: Count) => `Row ${row} is ${numbers} (leaves ${codes(left)})`,
  largerChanges: 'Larger changes',
  inexactFirstFeedback: (feedback: Feedback) => nameNumbers(feedback, 'swapped').join(', '),
  totalFirstFeedback: (feedback: Feedback) => nameNumbers(feedback, 'classic').join(', '),
  otherCounting: 'Does your game count another way?',
  reread: { swapped: 'Swap the numbers in every row', classic: 'Read every row with the total first' },
  readingInForce: (reading: Reading) => `Until you start over, ${READINGS[reading]}.`,
  turnOff: 'Turn off',
  totalFirst: 'Total first',
  totalFirstMeans: (piece: Piece) => `Enter all right ${piece}s, then those in place`,
  inexactFirst: 'Inexact first',
  inexactFirstMeans: 'Enter the two numbers the other way round',
  rightInAll: 'Right in all',
  anyPlaceMeans: (piece: Piece) => `right ${piece}, in any place`,
  inPlace: 'In place',
  /** The letter that players type for an inexact peg in this language: W, for white. */
  inexactLetter: 'W',
  takenAsGuess: (guess: string, other: Feedback) =>
    `Taken as the guess ${guess}. If it was feedback, type ${other.exact},${other.inexact}.`,
  takenAsFeedback: (feedback: string, other: string | undefined) =>
    `Taken as feedback, ${feedback}${other ? `, and not as the guess ${other}` : ''}.`,
  resized: (pegs: number) => `The guesses have ${pegs} pegs, so this is taken as a game of ${pegs} pegs.`,
  awaitsFeedback: (guess: string) => `The last guess, ${guess}, awaits its feedback.`,
  knownRows: (rows: number) => `${rows === 1 ? '1 row was' : `${rows} rows were`} already here.`,
  skippedLines: (lines: readonly number[]) =>
    `Skipped ${lines.length === 1 ? 'line' : 'lines'} ${listOf(lines)}, with no row.`,

  // Errors that only the app shows.
  atLine: (_line: number, text: string) => text,
  coachFailed: inEnglish<GameError>,
  noMarks: inEnglish<GameError>,
  noGuess: inEnglish<GameError>,
  notARow: (error: GameError, _example: string) => error.message,
  secondGame: inEnglish<GameError>,
  factInLog: inEnglish<GameError>,
  strayFeedback: inEnglish<GameError>,
  ambiguous: (error: Refusal<'ambiguous'>, _readings: readonly string[]) => error.message,
  impossibleFeedback: inEnglish<Refusal<'impossible-feedback'>>,
  tooFewColors: inEnglish<GameError>,
  notADate: inEnglish<GameError>,
  badGameId: inEnglish<GameError>,
  badRecord: inEnglish<GameError>,
  newerRelease: inEnglish<GameError>,
  badPegSet: inEnglish<Refusal<'invalid-peg-set'>>,
};
