// The Spanish sentences of riddles, written by a language model. They match those of `en.ts` in this folder.
import { capitalize } from '../../core/text.js';
import { formatsFor } from '../formats.js';
import type { RiddleMessages } from './en.js';

const { plural } = formatsFor('es', 'unos ');

const PIECE = { color: 'color', digit: 'dígito', symbol: 'símbolo' };
const NUMBERS = ['ningún', 'un', 'dos', 'tres', 'cuatro', 'cinco', 'seis'];

const rightDigits = (count: number): string =>
  `${NUMBERS[count]} ${count > 1 ? 'dígitos correctos' : 'dígito correcto'}`;

export const RIDDLES_IN_SPANISH: RiddleMessages = {
  board: {
    turn: () => '¿Tu respuesta?',
    lastGuess: '',
    won: () => '¡Resuelto!',
    resigned: (code) => `La respuesta es ${code}.`,
    playAgain: 'Otro acertijo',
    resignHelp: 'Abandonar este acertijo',
    breaksClue: ({ row }) => `Esa respuesta contradice la fila ${row}.`,
  },

  task: 'Solo un código encaja con todas las filas.',
  lockTask: (digits, highest) => `Abre el candado: ${digits} dígitos del 0 al ${highest}.`,
  withRule: (task, rule) => `${task} ${rule}.`,
  lockClue({ exact, inexact }) {
    const inPlace = `${rightDigits(exact)} y en su lugar`;
    const misplaced = `${rightDigits(inexact)} pero fuera de lugar`;
    if (exact === 0) return capitalize(inexact === 0 ? rightDigits(0) : misplaced);
    return capitalize(inexact === 0 ? inPlace : `${inPlace}, y ${misplaced}`);
  },
  dailyRiddle: (date) => `Acertijo diario, ${date}`,
  kind: (level, pegs, colors) => `${level}, ${pegs} × ${colors}`,
  pencilMarks: 'Anotaciones',
  crossOut: 'Tacha lo que no puede ser cada ficha:',
  marksHelp: (piece) =>
    `La cuadrícula tiene una línea por ficha. Elige ahí un ${PIECE[piece]} para tacharlo, y otra vez para recuperarlo. Un consejo es el siguiente paso que falta en tus anotaciones.`,
  wrongMark: (peg) => `Una de tus anotaciones para la ficha ${peg} tacha la respuesta.`,
  allMarked: 'Tus anotaciones dejan un solo código. Esa es la respuesta.',
  wouldScore: (code, row, would, actual) =>
    `Si el código fuera ${code}, la fila ${row} tendría ${would}. Pero tiene ${actual}.`,
  wouldSay: (code, row, clue) => `Si el código fuera ${code}, la fila ${row} diría: ${clue}.`,
  summary: (time, hints, wrongAnswers) =>
    `Tiempo ${time}, ${plural(hints, 'consejo', 'consejos')}, ${plural(wrongAnswers, 'respuesta errónea', 'respuestas erróneas')}.`,
  solution: 'Solución paso a paso',

  new: 'Nuevo',
  newRiddle: 'Nuevo acertijo',
  level: 'Nivel',
  levels: { easy: 'Fácil', medium: 'Medio', hard: 'Difícil' },
  levelMeans: {
    easy: 'Cada paso necesita una sola fila.',
    medium: 'Uno o dos pasos necesitan varias filas a la vez.',
    hard: 'Tres o más pasos necesitan varias filas a la vez.',
  },
  styles: { pegs: 'Fichas', lock: 'Candado' },
  tooSmall: 'Este tablero es demasiado pequeño para ese nivel.',
  link: 'Enlace',
  linkHelp: 'El enlace abre el mismo acertijo y no revela nada.',
  localLink: 'Solo se abre en este equipo.',
  badLink: 'Ese enlace no lleva a ningún acertijo. Puede que esté cortado.',

  notSaved: (cause) => `Este acertijo no se está guardando: ${cause}.`,
  notRead: (cause) => `No se pudieron leer los acertijos guardados: ${cause}.`,
  unreadable: (count) =>
    `${plural(count, 'acertijo guardado no se pudo', 'acertijos guardados no se pudieron')} leer. No se ha borrado nada.`,
  noneFinished: 'Aún no hay acertijos terminados.',
  allRiddles: 'Todos los acertijos',
  dailyRiddles: 'Acertijos diarios',
  played: 'Jugados',
  solved: 'Resueltos',
  unaided: 'Sin ayuda',
  bestTime: 'Mejor tiempo',
  playingTime: 'Tiempo de juego',
  unaidedMeans:
    'Sin ayuda significa con la primera respuesta y sin consejos. Solo así cuenta el mejor tiempo.',
};
