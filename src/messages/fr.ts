// French, written by a language model. The messages match those of `en.ts`, and `types.ts` documents them.
import { capitalize } from '../core/text.js';
import type { AppMessages } from './en.js';
import { formatsFor } from './formats.js';
import { REASONING_IN_FRENCH } from './reasoning/fr.js';
import type { Count, Messages, Outlook, Piece } from './types.js';

const { number, form, plural, count, list } = formatsFor('fr', 'environ ');

const PIECE = { color: 'couleur', digit: 'chiffre', symbol: 'symbole' };
const READINGS = {
  swapped: 'le premier nombre compte les pions mal placés, et le second les bien placés',
  classic: 'le premier nombre compte tous les bons pions, et le second ceux qui sont en place',
};

const withArticle = (piece: Piece): string => `${piece === 'color' ? 'une' : 'un'} ${PIECE[piece]}`;
const rightPiece = (piece: Piece): string => `${piece === 'color' ? 'bonne' : 'bon'} ${PIECE[piece]}`;
const codes = (all: Count): string => `${count(all)} ${form(all.value, 'code', 'codes')}`;
const tries = (value: number): string => plural(value, 'essai', 'essais');
const rows = (numbers: readonly number[]): string =>
  `${form(numbers.length, 'la rangée', 'les rangées')} ${list(numbers)}`;
/** The clause of a hint that says how many codes the guess would leave. */
const leaves = ({ all, worst, average }: Outlook): string =>
  `laisse au plus ${codes(worst)} sur ${count(all)}, et ${count(average)} en moyenne`;

/** French. */
export const fr: Messages = {
  ...REASONING_IN_FRENCH,
  locale: 'fr',
  colorNames: ['rouge', 'bleu', 'vert', 'blanc', 'violet', 'jaune', 'orange', 'cyan', 'magenta', 'noir'],
  colorLabels: [...'RBVLIJOCMN'],

  idle: 'Aucune partie en cours.',
  turn: (turn, maxGuesses) => `Essai ${turn} sur ${maxGuesses}.`,
  pegsPlaced: (placed, pegs) => `${plural(placed, 'pion placé', 'pions placés')} sur ${pegs}.`,
  won: (guesses) => `Gagné en ${tries(guesses)}\u00a0!`,
  lost: (secret) => `Perdu. Le code était ${secret}.`,
  resigned: (secret) => `Abandon. Le code était ${secret}.`,
  lostHidden: 'Perdu. Le code reste secret.',
  resignedHidden: 'Abandon. Le code reste secret.',
  outOfTime: (secret) => `Temps écoulé. Le code était ${secret}.`,
  outOfTimeHidden: 'Temps écoulé. Le code reste secret.',

  secret: 'Code secret',
  hidden: 'caché',
  code: 'Code',
  guesses: 'Essais',
  pieces: (piece) => `${capitalize(PIECE[piece])}s`,
  submit: 'Valider',
  playAgain: 'Rejouer',
  startGame: 'Commencer',
  tryAgain: 'Réessayer',
  cancel: 'Annuler',
  confirm: 'Confirmer',
  resign: 'Aban\u00addon',
  resignHelp: 'Abandonner cette partie',
  fill: 'Rem\u00adplir',
  fillHelp: () => 'Remplir les cases vides comme la dernière',
  undo: 'Réta\u00adblir',
  undoHelp: 'Retrouver votre rangée',
  clear: 'Vider',
  clearHelp: 'Vider la rangée',
  remove: 'Reti\u00adrer',
  removeHelp: 'Retirer un pion',
  keyNames: { backspace: 'Retour', enter: 'Entrée', escape: 'Échap', shift: 'Maj' },
  withKey: (help, key) => `${help} (${key})`,
  copyHelp: 'Copier cette rangée',
  copyRow: (row, pegs) => `Copier la rangée ${row}\u00a0: ${pegs}`,
  exactMeans: (piece) => `${rightPiece(piece)}, bonne place`,
  inexactMeans: (piece) => `${rightPiece(piece)}, ailleurs`,
  keyHelp: (piece) =>
    `Appuyez sur la touche d’${withArticle(piece)} pour poser ce pion, sur Retour arrière pour le retirer et sur Entrée pour valider. ` +
    'Les flèches gauche et droite choisissent une case et, avec Maj, déplacent son pion. Haut et bas copient une rangée précédente, F remplit les cases vides, ' +
    `Échap vide la rangée, S garde un pion, Z permet de barrer ${withArticle(piece)}, deux fois X abandonne et N relance une partie.`,
  badAttributes: (cause) => `Les attributs de ce plateau sont incorrects\u00a0: ${cause}`,

  lastGuess: 'C’est votre dernier essai.',
  timeLeft: (time) => `Temps restant\u00a0: ${time}`,
  askResign: 'Abandonner et voir le code\u00a0?',
  askResignHosted: 'Abandonner cette partie\u00a0?',
  askCrossOff: (piece) => `Barrer ${piece === 'color' ? 'quelle' : 'quel'} ${PIECE[piece]}\u00a0?`,
  waiting: 'En attente de la réponse.',
  feedback: ({ exact, inexact }) =>
    `${plural(exact, 'bien placé', 'bien placés')}, ${plural(inexact, 'mal placé', 'mal placés')}`,
  pegList: (names) => names.join(', '),
  playedTurn: (turn, pegs, feedback) => `Essai ${turn}\u00a0: ${pegs}. ${feedback}.`,
  slot: (position, peg) => `Pion ${position}\u00a0: ${peg}`,
  row: (pegs) => `Rangée\u00a0: ${pegs}.`,
  emptySlot: 'vide',
  heldPeg: (name) => `${name} gardé`,
  crossedPeg: (name) => `${name}, barré`,
  crossedOff: (pegs) => `Barré\u00a0: ${pegs || 'rien'}.`,

  shortRow: ({ expected, actual }) => `Il manque ${plural(expected - actual, 'pion', 'pions')}.`,
  fullRow: () => 'La rangée est pleine. Validez-la ou retirez un pion.',
  wrongLength: ({ expected, actual }) => `Un code compte ${expected} pions, et non ${actual}.`,
  unknownColor: ({ position }, piece, keys) =>
    `Le pion ${position} n’est pas ${withArticle(piece)} en jeu. Utilisez ${keys}.`,
  duplicateColor: ({ position }) =>
    `Le pion ${position} est en double. Dans cette partie, tous doivent être différents.`,
  breaksClue: ({ row }) => `Cet essai contredit le résultat de la rangée ${row}.`,
  nothingToHold: () => 'Posez d’abord un pion, puis gardez-le.',
  allHeld: () => 'Tous les pions sont gardés\u00a0: ce serait le même essai. Changez-en ou libérez-en un.',
  notPlaying: () => 'Aucune partie en cours. Commencez-en une.',
  oneGame: () => 'Cette partie ne peut pas être rejouée.',
  noAnswer: () => 'Le jeu n’a pas répondu. Réessayez.',
  overdue: () => 'Le jeu ne répond pas. Votre coup peut encore compter.',
  serverAway: ({ kind }) =>
    kind === 'retrying'
      ? 'Le serveur ne répond pas. Nouvelle tentative…'
      : 'Le serveur est injoignable. Rien n’est perdu\u00a0: réessayez.',
  serverBusy: () => 'Le serveur est occupé. Réessayez plus tard.',
  foreignAnswer: () => 'La réponse du serveur ne concerne pas cette partie.',
  noSuchGame: () => 'Le serveur n’a pas cette partie. Elle est peut-être restée inactive trop longtemps.',
  gameReplaced: () => 'Votre partie précédente a expiré sur le serveur. En voici une nouvelle.',
  wrongTurn: ({ expected }) => `Cette partie en est à l’essai ${expected}. Votre rangée n’a pas été jouée.`,
  tooLarge: ({ limit }) => `C’est trop\u00a0: la limite est de ${number(limit)}.`,

  digitName: (digit) => `le ${digit}`,
  hintCanWin: (outlook) => `${outlook.guess} peut être le code, et ${leaves(outlook)}.`,
  hintCannotWin: (outlook, isByWorstCase, isProved) => {
    const advantage = isByWorstCase ? 'fait mieux dans le pire des cas' : 'départage mieux les codes';
    const rivals = isProved ? 'tout code possible' : 'les codes possibles essayés';
    return `${outlook.guess} ne peut pas être le code, mais ${advantage} que ${rivals}\u00a0: il ${leaves(outlook)}.`;
  },
  hintLooksAhead: (outlook) =>
    `${outlook.guess} ne peut pas être le code, mais aucun essai trouvé ne gagne plus vite en moyenne\u00a0: il ${leaves(outlook)}.`,
  hintOnlyCode: (guess) => `${guess} est le seul code qui respecte tous les résultats.`,
  hintLastGuess: (guess, all) =>
    `Le dernier essai ne peut gagner qu’en respectant tous les résultats. ${codes(all)} le font, dont ${guess}.`,
  possibleCodes: (all) => `${capitalize(codes(all))} ${form(all.value, 'est possible', 'sont possibles')}.`,
  ruledOut: (names) => `Exclu\u00a0: ${list(names)}.`,
  inTheCode: (names) => `Dans le code\u00a0: ${list(names)}.`,
  knownPegs: (pegs) =>
    `${capitalize(list(pegs.map(({ position, name }) => `le pion ${position} est ${name}`)))}.`,
  nothingCertain: () => 'Rien n’est encore certain.',
  rowRepeats: (piece) => `Votre rangée répète ${withArticle(piece)}, ce que le code ne fait pas.`,
  rowFits: 'Votre rangée respecte tous les résultats.',
  rowCanFit: 'Votre rangée peut encore respecter tous les résultats.',
  rowContradicts: (numbers, feedback) => {
    const together = numbers.length > 1 ? ' prises ensemble' : '';
    const reason = feedback
      ? `\u00a0: si c’était le code, on y lirait ${feedback}`
      : ', quels que soient les pions manquants';
    return `Votre rangée contredit ${rows(numbers)}${together}${reason}.`;
  },
  pegIsExact: (position, name) =>
    `Le pion ${position}, ${name}, est bien placé\u00a0: le code l’a à cet endroit.`,
  pegIsInexact: (position, name, found) =>
    `Le pion ${position}, ${name}, est mal placé\u00a0: le code l’a en position ${found}.`,
  pegEarnsNothing: (position, name, copies) => {
    const noneOrOne = ['n’en a pas', 'en a un, qui est déjà compté'];
    const inSecret = noneOrOne[copies] ?? `en a ${copies}, qui sont déjà comptés`;
    return `Le pion ${position}, ${name}, ne rapporte rien\u00a0: le code ${inSecret}.`;
  },
  solved: (secret) => `Trouvé\u00a0: le code est ${secret}.`,
  conflict: (numbers) => `${capitalize(rows(numbers))} ne peuvent pas être vraies en même temps.`,
  noFix: 'Changer le résultat d’une seule rangée n’y suffit pas\u00a0: vérifiez aussi les essais.',
  misreading: (reading) => `Tout concorde si ${READINGS[reading]}.`,
};

export const app: AppMessages = {
  language: 'Langue',
  browserLanguage: 'Celle du navigateur',
  languageFailed: 'Cette langue n’a pas pu être chargée. Il faut une connexion la première fois.',
  close: 'Fermer',
  dismiss: 'Masquer',
  menu: 'Menu',
  pages: 'Pages',
  play: 'Jouer',
  playPurpose: 'Trouvez un code sur le plateau',
  assist: 'Assistant',
  assistPurpose: 'De l’aide sur un vrai plateau, ou faites deviner votre code',
  riddles: 'Casse-têtes',
  riddlesPurpose: 'Déduire le seul code qui convient aux rangées',
  classic: 'Fenêtre classique',
  classicPurpose: 'L’ancien jeu Java, en anglais',
  inspector: 'Inspecteur',
  inspectorPurpose: 'Le diagramme d’états pendant la partie, en anglais',
  thinking: 'Réflexion…',
  counting: 'Calcul…',
  codes: (all) => codes(all),
  count: (value) => count(value),
  codesLeft: (all) => `Il reste ${codes(all)}`,

  rules: 'Règles',
  rulesInShort: (rules, piece) =>
    `${rules.pegs} pions, ${rules.colors} ${PIECE[piece]}s, ${tries(rules.maxGuesses)}${rules.duplicates ? '' : ', sans doublons'}${rules.strict ? ', strict' : ''}${rules.timeLimit ? `, ${rules.timeLimit} secondes` : ''}`,
  pegs: 'Pions',
  duplicates: 'Autoriser les doublons',
  duplicatesMeans: (piece) => `${capitalize(withArticle(piece))} peut figurer plusieurs fois`,
  noDuplicates: 'Sans doublons',
  strict: 'Strict',
  strictMeans: 'Chaque essai doit respecter tous les résultats',
  strictCaption: 'Strict\u00a0: tout doit concorder',
  timeLimit: 'Limite de temps',
  noTimeLimit: 'Aucune',
  settings: 'Réglages',
  presets: 'Variantes',
  standard: 'Standard',
  boardSize: (pegs, colors) => `${pegs} pions, ${colors} couleurs`,
  bullsAndCows: 'Taureaux et vaches',
  bullsAndCowsSize: '4 chiffres sur 10',
  startNewGame: 'Commencer une partie',
  looks: 'Apparence',
  theme: 'Thème',
  themes: { system: 'Système', light: 'Clair', dark: 'Sombre' },
  digits: 'Chiffres',
  digitsMeans: 'Marquer les pions de chiffres plutôt que de lettres',
  countCodes: 'Compter les codes',
  countCodesMeans: 'Afficher combien sont encore possibles',
  runningClock: 'Chronomètre',
  runningClockMeans: 'Afficher le temps de jeu',
  timePlayed: 'Temps de jeu',
  pegSet: 'Jeu de pions',
  pegSets: {
    usual: 'Habituel',
    digitsFrom0: 'À partir de 0',
    letters: 'Lettres',
    shapes: 'Formes',
    own: 'Les vôtres',
  },
  shapeNames: ['rond', 'triangle', 'carré', 'étoile', 'cœur', 'croix', 'lune', 'fleur', 'pique', 'note'],
  pegName: (peg) => `Nom du pion ${peg}`,
  pegLabel: (peg) => `Lettre du pion ${peg}`,
  pegColor: (peg) => `Couleur du pion ${peg}`,
  removePeg: (peg) => `Supprimer le pion ${peg}`,
  addPeg: 'Ajouter un pion',
  ownSetHelp: 'Nommez chaque pion. Sa lettre, qui est aussi sa touche, peut être n’importe quel caractère.',
  takePegBack: 'Retirer un pion',

  daily: 'Du jour',
  games: 'Parties',
  clues: 'Indices',
  hint: 'Conseil',
  toolbar: 'Parties et aide',
  use: 'Utiliser',
  placeToCheck: 'Posez des pions pour les vérifier.',
  replay: 'Rejouer',
  originalGame: 'Partie d’origine',
  openingGames: 'Ouverture de vos parties enregistrées…',
  practiceCaption: 'Entraînement\u00a0: cette partie ne compte pas',
  dailyCaption: (date) => `Énigme du jour, ${date}`,
  challengeCaption: (id) => `Partie ${id}`,
  exportAdvice: 'Exporter, dans Statistiques, en garde une copie.',
  appNotices: {
    kept: 'Votre partie en cours est gardée dans Parties.',
    damaged: 'Une partie enregistrée est illisible. Voyez les statistiques.',
  },
  notices: {
    kept: 'Votre partie en cours est gardée.',
    damaged: 'Une partie enregistrée est illisible.',
    deleted: 'Cette partie a été supprimée.',
    allDeleted: 'Vos parties ont été supprimées.',
    ended: 'Cette partie est déjà terminée.',
    behind: 'Une copie enregistrée de cette partie est plus avancée que le fichier. Elle est conservée.',
    endedElsewhere: 'Cette partie s’est déjà terminée ailleurs et ne comptera pas une seconde fois.',
    playedToday: 'Vous avez joué l’énigme du jour. La suivante arrive à minuit.',
    playedChallenge: 'Vous avez déjà joué ce défi.',
  },
  playedDaily: (date) => `Vous avez déjà joué l’énigme du ${date}.`,
  notCounted: 'ne compte pas',
  willNotCount: 'Cette partie ne compte pas et n’est pas enregistrée.',

  notSaved: (cause) => `Cette partie n’est pas enregistrée\u00a0: ${cause}.`,
  notRead: (cause) => `Les parties n’ont pas pu être lues\u00a0: ${cause}.`,
  notDeleted: (cause) => `Rien n’a été supprimé\u00a0: ${cause}.`,
  notImported: (cause) => `Rien n’a été importé\u00a0: ${cause}.`,
  storageSilent: 'le stockage ne répond pas',
  storageBlocked: 'le navigateur bloque le stockage pour ce site',
  storageFull: 'le stockage du navigateur est plein',
  storageFailed: (detail) => `le stockage du navigateur a échoué (${detail})`,

  why: 'Pourquoi\u00a0?',
  stepOf: (step, steps) => `Étape ${step} sur ${steps}`,
  previousStep: 'Retour',
  nextStep: 'Suivant',
  stillPossible: 'Encore possible',
  pegNumber: (peg) => `Pion ${peg}`,
  howOften: 'Nombre',
  nothingMoreCertain: 'Rien d’autre n’est encore certain.',
  stepsCutShort: 'L’étape suivante serait trop longue à trouver.',

  howToPlay: 'Comment jouer',
  goal: 'Trouvez le code caché avant d’épuiser vos essais. Chaque essai reçoit des marques\u00a0:',
  exact: 'Bien placé',
  inexact: 'Mal placé',
  exactRule: (piece) =>
    `un pion a ${piece === 'color' ? 'la' : 'le'} ${rightPiece(piece)} et la bonne place.`,
  inexactRule: (piece) =>
    `un pion a ${piece === 'color' ? 'une' : 'un'} ${rightPiece(piece)}, mais pas la bonne place.`,
  term: (term) => `${term}\u00a0:`,
  marksAreSorted: 'Les marques ne disent jamais à quel pion elles correspondent.',
  whenRepeated: (piece) => `Quand ${withArticle(piece)} se répète`,
  example: 'Un exemple',
  guess: 'Essai',
  noRepeats: (piece) =>
    `${piece === 'color' ? 'Aucune' : 'Aucun'} ${PIECE[piece]} ne se répète, ni dans le code ni dans un essai.`,
  bullsAreExact: 'Un chiffre bien placé s’appelle un taureau, un chiffre mal placé une vache.',
  controls: 'Commandes',
  pointerHelp: (piece) =>
    `Choisissez des ${PIECE[piece]}s pour remplir la rangée, puis validez. Choisissez une case pour la modifier, ou une rangée précédente pour la copier. Vous pouvez aussi faire glisser les pions. Pour en prendre un du doigt dans une rangée précédente, faites d’abord un appui long.`,
  notesHelp: (piece) =>
    `Un appui long ou un clic droit garde un pion de votre rangée pour les suivantes, ou barre ${withArticle(piece)}. Refaites le même geste pour libérer le pion ou ôter la barre.`,
  keyUses: (piece) => ({
    place: `Poser ${withArticle(piece)}`,
    remove: `Retirer un pion`,
    submit: `Valider la rangée`,
    select: `Choisir une case`,
    swap: `Déplacer son pion`,
    copy: `Copier une rangée précédente, ou revenir à la vôtre`,
    fill: `Remplir les cases vides comme la dernière`,
    clear: `Vider la rangée`,
    hold: `Garder un pion, ou le libérer`,
    crossOff: `Barrer ou rétablir ${withArticle(piece)}`,
    hint: `Demander un conseil, puis l’utiliser`,
    clues: `Voir ce qui est certain`,
    count: `Compter les codes restants`,
    resign: `Abandonner`,
    restart: `Rejouer`,
    reports: `Après la partie\u00a0: analyse, partage, statistiques`,
  }),

  newGame: 'Nouvelle partie',
  pastDailies: 'Énigmes passées',
  setSecret: 'Créer un code pour un ami',
  idOrLink: 'Identifiant ou lien',
  open: 'Ouvrir',
  unfinished: 'En cours',
  finished: 'Terminées',
  showMore: 'Afficher plus',
  ownGame: 'Partie libre',
  dailyOf: (date) => `Énigme du ${date}`,
  challengeOf: (id) => `Défi ${id}`,
  outcomes: (guesses) => ({
    playing: `${tries(guesses)} pour l’instant`,
    won: `gagnée en ${tries(guesses)}`,
    resigned: `abandonnée après ${tries(guesses)}`,
    outOfTime: `temps écoulé après ${tries(guesses)}`,
    lost: `perdue après ${tries(guesses)}`,
  }),
  notPlayed: 'non jouée',
  earlierMonth: 'Mois précédent',
  laterMonth: 'Mois suivant',
  days: 'Jours',
  firstWeekday: 1,
  calendarKey:
    '✓\u00a0gagnée, avec le nombre d’essais. ✕\u00a0perdue. …\u00a0en cours. Une énigme passée compte pour sa date.',
  deleteGame: 'Supprimer cette partie',
  askDeleteGame: (kind, outcome) => `Supprimer cette partie\u00a0? ${kind}, ${outcome}.`,
  askDeleteAll: 'Supprimer toutes vos parties et vos casse-têtes, avec vos statistiques et vos séries\u00a0?',
  cannotUndo: 'C’est définitif. Pour garder une copie, exportez d’abord.',
  delete: 'Supprimer',
  deleteAll: 'Tout supprimer',
  deleting: 'Suppression…',
  records: 'Vos données',
  keptHere: 'Elles ne sont gardées que dans ce navigateur.',
  keptForGood: 'Il les conservera tant que vous n’effacez pas les données de ce site.',
  mayBeDeleted: 'Il peut les effacer s’il manque de place, ou à la fin d’une session privée.',
  safariDeletes:
    'Safari les efface après sept jours sans visite, sauf si l’application est sur l’écran d’accueil.',
  exportHelp: 'Exporter crée une sauvegarde, à ouvrir avec Importer ou dans le terminal.',
  export: 'Exporter',
  import: 'Importer',
  exporting: 'Export en cours…',
  importing: 'Import en cours…',
  exported: (added) => `${plural(added, 'partie exportée', 'parties exportées')}.`,
  nothingToExport: 'Il n’y a aucune partie à exporter.',
  exportIncomplete: 'Certaines parties sont illisibles et ont été omises.',
  exportTooLarge: 'Il y a trop de parties pour un seul fichier.',
  imported: (added, known) =>
    `${plural(added, 'partie importée', 'parties importées')}.${known > 0 ? ` ${plural(known, 'était', 'étaient')} déjà là.` : ''}`,
  leftOut: (game, cause) => `La partie ${game} a été omise. ${cause}`,
  andMore: (more) => `Et ${plural(more, 'autre', 'autres')}.`,
  riddlesExported: (count) => `${plural(count, 'casse-tête exporté', 'casse-têtes exportés')}.`,
  riddlesImported: (count) => `${plural(count, 'casse-tête importé', 'casse-têtes importés')}.`,
  riddlesLeftOut: (count) =>
    `Le fichier contient ${plural(count, 'casse-tête illisible', 'casse-têtes illisibles')}.`,
  riddlesNotImported: (cause) => `Certains casse-têtes n’ont pas été importés\u00a0: ${cause}.`,
  riddlesNotDeleted: (cause) => `Certains casse-têtes n’ont pas été supprimés\u00a0: ${cause}.`,
  foreignFile: 'Ce fichier ne contient aucune partie de Mastermind. Choisissez-en un exporté par le jeu.',
  unreadableFile: 'Le navigateur n’a pas pu lire ce fichier.',
  damagedGames: (damaged) =>
    `${plural(damaged, 'partie est illisible', 'parties sont illisibles')}. Rien n’a été supprimé.`,
  damagedEntry: (name) => name,

  statistics: 'Statistiques',
  noFinishedGames: 'Aucune partie terminée pour l’instant.',
  allGames: 'Toutes les parties',
  dailyPuzzles: 'Énigmes du jour',
  played: 'Jouées',
  wonShare: (percent) => `Gagnées, ${percent}\u00a0%`,
  streak: 'Série',
  bestStreak: 'Meilleure série',
  fastestWin: 'Meilleur temps',
  winsIn: (guesses, wins) => `${tries(guesses)}\u00a0: ${plural(wins, 'victoire', 'victoires')}`,
  guessesToWin: (average) => `Essais pour gagner, ${average} en moyenne`,

  share: 'Partager',
  shareTitle: 'Partager votre résultat',
  style: 'Forme',
  grid: 'Grille',
  plainWords: 'En mots',
  copy: 'Copier',
  copyLink: 'Copier le lien',
  copied: 'Copié.',
  notCopied: 'Le navigateur a refusé de copier. Sélectionnez le texte et copiez-le.',
  noSpoilers: 'Cela ne dévoile rien. Le lien mène au même code.',
  localLink:
    'Le lien ne s’ouvre que sur cet appareil. Un ami peut le coller dans Parties, dans sa propre copie.',
  makeLink: 'Créer un lien',
  inTerminal: 'Dans un terminal\u00a0:',
  resultTitle: (daily, rules, outcome, hints) => {
    const puzzle = daily ? ` du ${daily}` : '';
    const rulesNote = rules ? ` (${rules})` : '';
    const hintsNote = hints > 0 ? `, avec ${plural(hints, 'aide', 'aides')}` : '';
    return `Mastermind${puzzle}${rulesNote}\u00a0: ${outcome}${hintsNote}`;
  },
  resultRow: (turn, feedback, wasHelped) =>
    `Essai ${turn}\u00a0: ${feedback}${wasHelped ? ', avec de l’aide' : ''}`,

  review: 'Analyse',
  playback: 'Déroulé',
  skill: 'Habileté',
  luck: 'Chance',
  solverNeeds: (guesses) => `Le programme trouve ce code en ${tries(guesses)}.`,
  meanScores: (skill, luck, helped) => {
    const helpNote =
      helped.length > 0
        ? `, avec de l’aide ${form(helped.length, 'à l’essai', 'aux essais')} ${list(helped)}`
        : '';
    return `Habileté ${count(skill)}, chance ${count(luck)}, en moyenne et sur 100${helpNote}.`;
  },
  scoresTitle: 'Ce que signifient les notes',
  scoresHelp:
    'L’habileté compare le pire cas de votre essai à celui du meilleur\u00a0: 100 vaut le meilleur, 0 ne peut rien apprendre. La chance, de 0 à 100 aussi, situe votre résultat parmi tous les possibles\u00a0; 50 est la moyenne.',
  aBestGuess: 'Essai optimal',
  best: 'Meilleur',
  withHelp: 'Avec de l’aide.',
  ignoredClues: (numbers, isBest) =>
    `${capitalize(rows(numbers))} ${form(numbers.length, 'excluait', 'excluaient')} déjà cet essai${isBest ? ', mais il était parmi les meilleurs pour réduire les codes' : ''}.`,
  risks: (worst, best) => ({
    best: `Cet essai pouvait laisser jusqu’à ${codes(worst)}, et aucun ne faisait mieux.`,
    worse: `Cet essai pouvait laisser jusqu’à ${codes(worst)}\u00a0; le meilleur, ${count(best)}.`,
    cannotWin: `Cet essai pouvait laisser jusqu’à ${codes(worst)}, mais contrairement au meilleur il ne pouvait pas gagner.`,
  }),
  pegByPeg: 'Pion par pion',
  retry: 'Reprendre',
  retryFrom: (turn) => `Reprendre à l’essai ${turn}`,
  retryResigned: 'Reprendre là où vous avez abandonné',
  retryOutOfTime: 'Reprendre là où le temps a manqué',
  timeRanOut: 'Le temps s’est écoulé.',
  retryHelp: 'Une reprise n’est pas enregistrée et ne compte pas.',
  sampled: 'Sur un plateau aussi grand, meilleurs essais et notes reposent sur des échantillons.',
  solversGame: 'La partie du programme',
  chartTitle: 'Codes restants après chaque essai',
  chartStart: 'Début',
  you: 'Vous',
  solver: 'Programme',
  chartInWords: (yours, solvers) =>
    `Vous\u00a0: ${yours.join(', puis ')}. Le programme\u00a0: ${solvers.join(', puis ')}.`,

  match: 'Match',
  matchPurpose: 'À tour de rôle, contre quelqu’un ou l’ordinateur',
  matchRules:
    'Choisissez un code à tour de rôle. Son auteur marque un point par essai de l’adversaire, et un de plus si le code n’est jamais trouvé. Le plus haut total l’emporte.',
  newMatch: 'Nouveau match',
  startMatch: 'Lancer le match',
  backToMatch: 'Revenir au match',
  endsMatch: 'Lancer ce match met fin à celui en cours.',
  person: 'Personne',
  playerName: (player) => `Joueur ${player}`,
  nameOfPlayer: (player) => `Nom du joueur ${player}`,
  computerName: (strength) => `Ordinateur (${strength})`,
  strengths: { careless: 'distrait', careful: 'attentif', strong: 'fort', best: 'le meilleur' },
  rounds: 'Manches',
  round: 'Manche',
  roundOf: (round, rounds) => `Manche ${round} sur ${rounds}`,
  scoreSheet: 'Feuille de score',
  total: 'Total',
  askForCode: (maker, breaker) => `${maker}, choisissez un code pour ${breaker}.`,
  notInPlay: (piece) => `Ce n’est pas ${withArticle(piece)} en jeu.`,
  showCode: 'Afficher',
  setCode: 'Valider le code',
  handOver: (breaker) => `Le code est choisi. Passez l’appareil à ${breaker}.`,
  ready: 'C’est parti',
  isBreaking: (breaker, maker) => `${breaker} cherche le code choisi par ${maker}.`,
  computerStuck: 'L’ordinateur n’a pas pu jouer.',
  codeBroken: (breaker, guesses) => `${breaker} a trouvé le code en ${tries(guesses)}.`,
  codeNotBroken: (breaker, secret) => `${breaker} n’a pas trouvé le code. C’était ${secret}.`,
  breakerResigned: (breaker, secret) => `${breaker} a abandonné. Le code était ${secret}.`,
  earns: (maker, points) => `${maker} marque ${plural(points, 'point', 'points')}.`,
  nextRound: 'Manche suivante',
  matchWon: (winner, high, low) => `${winner} gagne le match, ${high} à ${low}\u00a0!`,
  matchTied: (points) => `Match nul, ${points} partout.`,
  reviewRound: (round) => `Analyse de la manche ${round}`,
  matchNotRead: (cause) => `Le match enregistré est illisible. ${cause}`,

  assistIntro:
    'Jouez chaque essai sur votre plateau et notez les marques obtenues. Ou pensez à un code et laissez le programme le trouver.',
  yourBoard: 'Votre plateau',
  useRules: 'Utiliser ces règles',
  otherPegsInSettings: 'Vous avez choisi d’autres pions dans les réglages.',
  startOverWithRules: 'Recommencer avec ces règles',
  startOver: 'Recommencer',
  undoChange: 'Annuler',
  advice: 'Conseil',
  rows: 'Rangées',
  inConflict: 'En conflit',
  changeRow: (row) => `Modifier la rangée ${row}`,
  removeRow: (row) => `Supprimer la rangée ${row}`,
  guessNumber: (turn) => `Essai ${turn}`,
  guessPlayed: 'L’essai que vous avez joué',
  pasteHelp: 'Vous pouvez aussi y saisir ou coller un résultat, une rangée ou tout un relevé.',
  addRow: 'Ajouter la rangée',
  saveRow: 'Enregistrer la rangée',
  enterGuess: 'Saisir cet essai',
  codesLeftList: 'Codes restants',
  listThem: 'Voir la liste',
  try: 'Essayez',
  checkFixes:
    'Chacune de ces corrections suffit. Comparez-les à votre plateau, et prenez celle qui y figure\u00a0:',
  fix: (row, numbers, left) => `La rangée ${row} a ${numbers} (il reste ${codes(left)})`,
  largerChanges: 'Corrections plus grandes',
  inexactFirstFeedback: (feedback) =>
    `${plural(feedback.inexact, 'mal placé', 'mal placés')}, ${plural(feedback.exact, 'bien placé', 'bien placés')}`,
  totalFirstFeedback: (feedback) =>
    `${feedback.exact + feedback.inexact} en tout, ${feedback.exact} en place`,
  otherCounting: 'Votre jeu compte-t-il autrement\u00a0?',
  reread: {
    swapped: 'Inverser les nombres de chaque rangée',
    classic: 'Lire chaque rangée avec le total en premier',
  },
  readingInForce: (reading) => `Tant que vous ne recommencez pas, ${READINGS[reading]}.`,
  turnOff: 'Désactiver',
  totalFirst: 'Total en premier',
  totalFirstMeans: () => 'Tous les bons pions, puis ceux qui sont en place',
  inexactFirst: 'Mal placés en premier',
  inexactFirstMeans: 'Saisir les deux nombres dans l’autre ordre',
  rightInAll: 'En tout',
  anyPlaceMeans: (piece) => `${rightPiece(piece)}, où que ce soit`,
  inPlace: 'En place',
  inexactLetter: 'B',
  takenAsGuess: (guess, other) =>
    `Lu comme l’essai ${guess}. Si c’était un résultat, saisissez ${other.exact},${other.inexact}.`,
  takenAsFeedback: (feedback, other) =>
    `Lu comme un résultat, ${feedback}${other ? `, et non comme l’essai ${other}` : ''}.`,
  resized: (pegs) => `Les essais ont ${pegs} pions, la partie en a donc ${pegs}.`,
  awaitsFeedback: (guess) => `Le dernier essai, ${guess}, attend son résultat.`,
  knownRows: (rows) => `${rows} ${form(rows, 'rangée était', 'rangées étaient')} déjà là.`,
  skippedLines: (lines) =>
    `${form(lines.length, 'Ligne ignorée', 'Lignes ignorées')}, sans rangée\u00a0: ${list(lines)}.`,

  atLine: (line, text) => `Ligne ${line}\u00a0: ${text}`,
  coachFailed: () => 'L’assistant n’a pas pu démarrer. Réessayez.',
  noMarks: () => 'Choisissez les marques obtenues par cet essai.',
  noGuess: () => 'Aucun essai n’attend de résultat. Corrigez d’abord les rangées.',
  notARow: (_, example) =>
    `Ce n’est pas une rangée. Écrivez l’essai, puis «\u00a0=\u00a0» et deux nombres, comme ${example}.`,
  secondGame: () => 'Une autre partie commence ici. Ne gardez que les rangées d’une seule partie.',
  factInLog: () =>
    'Cette ligne dit quelque chose du code, mais seuls les essais et leurs résultats sont utilisables. Supprimez-la, puis faites-en une règle ou vérifiez vous-même que la réponse la respecte.',
  strayFeedback: () => 'Aucun essai ne précède ce résultat.',
  ambiguous({ kind }, readings) {
    const advice = {
      feedback: 'Écrivez le résultat en deux nombres, comme 1,2.',
      pegs: 'Choisissez le nombre de pions dans «\u00a0Règles\u00a0», et écrivez «\u00a0=\u00a0» après chaque essai.',
      columns: 'Mettez des en-têtes au-dessus des rangées, comme Essai,Bien placés,Mal placés.',
    };
    return `Cela peut signifier ${readings.join(', ou bien ')}. ${advice[kind ?? 'feedback']}`;
  },
  impossibleFeedback: ({ row }) => `Rangée ${row}\u00a0: aucun code ne donne ce résultat à cet essai.`,
  tooFewColors: () => 'Sans doublons, il faut au moins autant de sortes de pions que de cases.',
  notADate: () => 'Ce n’est pas une date de la forme AAAA-MM-JJ.',
  badGameId: () => 'Cet identifiant comporte une faute de frappe ou est incomplet.',
  badRecord: () => 'Les données sont endommagées ou incomplètes.',
  newerRelease: () => 'Cela provient d’une version plus récente. Mettez à jour pour l’ouvrir.',
  badPegSet: ({ kind, positions }) =>
    ({
      size: `Il faut de 2 à 10 pions.`,
      name: `Le pion ${list(positions)} doit avoir un nom de 40 caractères au plus.`,
      label: `Le pion ${list(positions)} doit avoir un seul caractère, hors ponctuation.`,
      look: `Le pion ${list(positions)} n’a pas de couleur valable.`,
      'same-name': `Les pions ${list(positions)} ont le même nom.`,
      'same-label': `Les pions ${list(positions)} auraient la même lettre.`,
    })[kind],
};
