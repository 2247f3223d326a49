// The German sentences of riddles, written by a language model. They match those of `en.ts` in this folder.
import { capitalize } from '../../core/text.js';
import { formatsFor } from '../formats.js';
import type { RiddleMessages } from './en.js';

const { plural } = formatsFor('de', 'etwa ');

const PIECE = { color: 'Farbe', digit: 'Ziffer', symbol: 'Figur' };
const NUMBERS = ['keine', 'eine', 'zwei', 'drei', 'vier', 'fünf', 'sechs'];

const digitsAre = (count: number): string =>
  `${NUMBERS[count]} ${count === 1 ? 'Ziffer ist' : 'Ziffern sind'}`;

export const RIDDLES_IN_GERMAN: RiddleMessages = {
  board: {
    turn: () => 'Deine Antwort?',
    lastGuess: '',
    won: () => 'Gelöst!',
    resigned: (code) => `Die Antwort ist ${code}.`,
    playAgain: 'Nächste Knobelei',
    resignHelp: 'Diese Knobelei aufgeben',
    breaksClue: ({ row }) => `Diese Antwort widerspricht Reihe ${row}.`,
  },

  task: 'Nur ein Code passt zu allen Reihen.',
  lockTask: (digits, highest) => `Knacke das Schloss: ${digits} Ziffern von 0 bis ${highest}.`,
  withRule: (task, rule) => `${task} ${rule}.`,
  lockClue({ exact, inexact }) {
    const inPlace = `${digitsAre(exact)} richtig und am richtigen Platz`;
    const misplaced = `${digitsAre(inexact)} richtig, aber am falschen Platz`;
    if (exact === 0) return inexact === 0 ? 'Keine Ziffer ist richtig' : capitalize(misplaced);
    return capitalize(inexact === 0 ? inPlace : `${inPlace}; ${misplaced}`);
  },
  dailyRiddle: (date) => `Knobelei des Tages, ${date}`,
  kind: (level, pegs, colors) => `${level}, ${pegs} × ${colors}`,
  pencilMarks: 'Notizen',
  crossOut: 'Streiche, was ein Stein nicht sein kann:',
  marksHelp: (piece) =>
    `Das Raster hat eine Zeile für jeden Stein. Wähle dort eine ${PIECE[piece]}, um sie zu streichen, und noch einmal, um sie zurückzuholen. Ein Tipp ist der nächste Schritt, der in deinen Notizen fehlt.`,
  wrongMark: (peg) => `Eine deiner Notizen zu Stein ${peg} streicht die Antwort.`,
  allMarked: 'Deine Notizen lassen nur einen Code übrig. Das ist die Antwort.',
  wouldScore: (code, row, would, actual) =>
    `Wäre der Code ${code}, hätte Reihe ${row} ${would}. Sie hat aber ${actual}.`,
  wouldSay: (code, row, clue) => `Wäre der Code ${code}, stünde in Reihe ${row}: ${clue}.`,
  summary: (time, hints, wrongAnswers) =>
    `Zeit ${time}, ${plural(hints, 'Tipp', 'Tipps')}, ${plural(wrongAnswers, 'falsche Antwort', 'falsche Antworten')}.`,
  solution: 'Lösung, Schritt für Schritt',

  new: 'Neu',
  newRiddle: 'Neue Knobelei',
  level: 'Stufe',
  levels: { easy: 'Leicht', medium: 'Mittel', hard: 'Schwer' },
  levelMeans: {
    easy: 'Jeder Schritt braucht nur eine Reihe.',
    medium: 'Ein oder zwei Schritte brauchen mehrere Reihen zugleich.',
    hard: 'Drei oder mehr Schritte brauchen mehrere Reihen zugleich.',
  },
  styles: { pegs: 'Steine', lock: 'Schloss' },
  tooSmall: 'Dieses Brett ist für diese Stufe zu klein.',
  link: 'Teilen',
  linkHelp: 'Der Link öffnet dieselbe Knobelei und verrät nichts.',
  localLink: 'Er öffnet sich nur auf diesem Gerät.',
  badLink: 'Dieser Link nennt keine Knobelei. Vielleicht ist er abgeschnitten.',

  notSaved: (cause) => `Diese Knobelei wird nicht gespeichert: ${cause}.`,
  notRead: (cause) => `Die gespeicherten Knobeleien ließen sich nicht lesen: ${cause}.`,
  unreadable: (count) =>
    `${plural(count, 'gespeicherte Knobelei ließ', 'gespeicherte Knobeleien ließen')} sich nicht lesen. Nichts wurde gelöscht.`,
  noneFinished: 'Noch keine beendete Knobelei.',
  allRiddles: 'Alle Knobeleien',
  dailyRiddles: 'Knobeleien des Tages',
  played: 'Gespielt',
  solved: 'Gelöst',
  unaided: 'Ohne Hilfe',
  bestTime: 'Bestzeit',
  playingTime: 'Spielzeit',
  unaidedMeans: 'Ohne Hilfe heißt: mit der ersten Antwort und ohne Tipp. Nur so zählt eine Bestzeit.',
};
