// The French sentences of riddles, written by a language model. They match those of `en.ts` in this folder.
import { capitalize } from '../../core/text.js';
import { formatsFor } from '../formats.js';
import type { RiddleMessages } from './en.js';

const { plural } = formatsFor('fr', 'environ ');

const A_PIECE = { color: 'une couleur', digit: 'un chiffre', symbol: 'un symbole' };
const NUMBERS = ['aucun', 'un', 'deux', 'trois', 'quatre', 'cinq', 'six'];

const rightDigits = (count: number, where: string): string =>
  count > 1 ? `${NUMBERS[count]} chiffres corrects ${where}s` : `un chiffre correct ${where}`;

export const RIDDLES_IN_FRENCH: RiddleMessages = {
  board: {
    turn: () => 'Votre réponse\u00a0?',
    lastGuess: '',
    won: () => 'Résolu\u00a0!',
    resigned: (code) => `La réponse est ${code}.`,
    playAgain: 'Casse-tête suivant',
    resignHelp: 'Abandonner ce casse-tête',
    breaksClue: ({ row }) => `Cette réponse contredit la rangée ${row}.`,
  },

  task: 'Un seul code convient à toutes les rangées.',
  lockTask: (digits, highest) => `Ouvrez le cadenas\u00a0: ${digits} chiffres de 0 à ${highest}.`,
  withRule: (task, rule) => `${task} ${rule}.`,
  lockClue({ exact, inexact }) {
    const inPlace = rightDigits(exact, 'et bien placé');
    const misplaced = rightDigits(inexact, 'mais mal placé');
    if (exact === 0) return inexact === 0 ? 'Aucun chiffre correct' : capitalize(misplaced);
    return capitalize(inexact === 0 ? inPlace : `${inPlace}, et ${misplaced}`);
  },
  dailyRiddle: (date) => `Casse-tête du jour, ${date}`,
  kind: (level, pegs, colors) => `${level}, ${pegs} × ${colors}`,
  pencilMarks: 'Annotations',
  crossOut: 'Barrez ce qu’un pion ne peut pas être\u00a0:',
  marksHelp: (piece) =>
    `La grille a une ligne par pion. Choisissez-y ${A_PIECE[piece]} pour barrer sa case, et une seconde fois pour la rétablir. Un conseil est la prochaine étape qui manque à vos annotations.`,
  wrongMark: (peg) => `Une de vos annotations pour le pion ${peg} barre la réponse.`,
  allMarked: 'Vos annotations ne laissent qu’un code. C’est la réponse.',
  wouldScore: (code, row, would, actual) =>
    `Si le code était ${code}, la rangée ${row} aurait ${would}. Or elle a ${actual}.`,
  wouldSay: (code, row, clue) => `Si le code était ${code}, la rangée ${row} dirait\u00a0: ${clue}.`,
  summary: (time, hints, wrongAnswers) =>
    `Temps ${time}, ${plural(hints, 'conseil', 'conseils')}, ${plural(wrongAnswers, 'mauvaise réponse', 'mauvaises réponses')}.`,
  solution: 'Solution pas à pas',

  new: 'Nouveau',
  newRiddle: 'Nouveau casse-tête',
  level: 'Niveau',
  levels: { easy: 'Facile', medium: 'Moyen', hard: 'Difficile' },
  levelMeans: {
    easy: 'Chaque étape ne demande qu’une rangée.',
    medium: 'Une ou deux étapes demandent plusieurs rangées à la fois.',
    hard: 'Au moins trois étapes demandent plusieurs rangées à la fois.',
  },
  styles: { pegs: 'Pions', lock: 'Cadenas' },
  tooSmall: 'Ce plateau est trop petit pour ce niveau.',
  link: 'Lien',
  linkHelp: 'Le lien ouvre le même casse-tête et ne dévoile rien.',
  localLink: 'Il ne s’ouvre que sur cet appareil.',
  badLink: 'Ce lien ne mène à aucun casse-tête. Il a peut-être été coupé.',

  notSaved: (cause) => `Ce casse-tête n’est pas enregistré\u00a0: ${cause}.`,
  notRead: (cause) => `Impossible de lire les casse-têtes enregistrés\u00a0: ${cause}.`,
  unreadable: (count) =>
    `Impossible de lire ${plural(count, 'casse-tête enregistré', 'casse-têtes enregistrés')}. Rien n’a été supprimé.`,
  noneFinished: 'Aucun casse-tête terminé pour l’instant.',
  allRiddles: 'Tous les casse-têtes',
  dailyRiddles: 'Casse-têtes du jour',
  played: 'Joués',
  solved: 'Résolus',
  unaided: 'Sans aide',
  bestTime: 'Meilleur temps',
  playingTime: 'Temps de jeu',
  unaidedMeans:
    'Sans aide veut dire du premier coup et sans conseil. Le meilleur temps ne compte que dans ce cas.',
};
