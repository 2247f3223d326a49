// German, written by a language model. The messages match those of `en.ts`, and `types.ts` documents them.
import { capitalize } from '../core/text.js';
import type { AppMessages } from './en.js';
import { formatsFor } from './formats.js';
import { REASONING_IN_GERMAN } from './reasoning/de.js';
import type { Count, Messages, Outlook } from './types.js';

const { number, form, plural, count, list } = formatsFor('de', 'etwa ');

const PIECE = { color: 'Farbe', digit: 'Ziffer', symbol: 'Figur' };
const PIECES = { color: 'Farben', digit: 'Ziffern', symbol: 'Figuren' };
const READINGS = {
  swapped: 'Die erste Zahl zählt die Steine am falschen Platz, die zweite die am richtigen',
  classic: 'Die erste Zahl zählt alle richtigen Steine, die zweite die am richtigen Platz',
};

const codes = (all: Count): string => `${count(all)} ${form(all.value, 'Code', 'Codes')}`;
const games = (value: number): string => plural(value, 'Spiel', 'Spiele');
const tries = (value: number): string => plural(value, 'Versuch', 'Versuche');
const rows = (numbers: readonly number[]): string =>
  `${numbers.length > 1 ? 'Reihen' : 'Reihe'} ${list(numbers)}`;
/** The clause of a hint that says how many codes the guess would leave. */
const leaves = ({ all, worst, average }: Outlook): string =>
  `lässt von ${count(all)} möglichen Codes höchstens ${count(worst)} übrig, im Schnitt ${count(average)}`;

/** German. */
export const de: Messages = {
  ...REASONING_IN_GERMAN,
  locale: 'de',
  colorNames: ['rot', 'blau', 'grün', 'weiß', 'lila', 'gelb', 'orange', 'cyan', 'magenta', 'schwarz'],
  colorLabels: [...'RBGWLEOCMH'],

  idle: 'Es läuft kein Spiel.',
  turn: (turn, maxGuesses) => `Versuch ${turn} von ${maxGuesses}.`,
  pegsPlaced: (placed, pegs) => `${placed} von ${pegs} Steinen gesetzt.`,
  won: (guesses) => `Gewonnen in ${plural(guesses, 'Versuch', 'Versuchen')}!`,
  lost: (secret) => `Verloren. Der Code war ${secret}.`,
  resigned: (secret) => `Aufgegeben. Der Code war ${secret}.`,
  lostHidden: 'Verloren. Der Code bleibt geheim.',
  resignedHidden: 'Aufgegeben. Der Code bleibt geheim.',
  outOfTime: (secret) => `Die Zeit ist um. Der Code war ${secret}.`,
  outOfTimeHidden: 'Die Zeit ist um. Der Code bleibt geheim.',

  secret: 'Geheimcode',
  hidden: 'verdeckt',
  code: 'Code',
  guesses: 'Versuche',
  pieces: (piece) => PIECES[piece],
  submit: 'Prüfen',
  playAgain: 'Noch einmal',
  startGame: 'Spiel starten',
  tryAgain: 'Noch einmal versuchen',
  cancel: 'Abbrechen',
  confirm: 'Bestätigen',
  resign: 'Auf\u00adgeben',
  resignHelp: 'Dieses Spiel aufgeben',
  fill: 'Füllen',
  fillHelp: (piece) => `Die Lücken mit der letzten ${PIECE[piece]} füllen`,
  undo: 'Zurück',
  undoHelp: 'Deine Reihe zurückholen',
  clear: 'Lee\u00adren',
  clearHelp: 'Die Reihe leeren',
  remove: 'Lö\u00adschen',
  removeHelp: 'Einen Stein zurücknehmen',
  keyNames: { backspace: 'Rücktaste', enter: 'Eingabe', escape: 'Esc', shift: 'Umschalt' },
  withKey: (help, key) => `${help} (${key})`,
  copyHelp: 'Diese Reihe kopieren',
  copyRow: (row, pegs) => `Reihe ${row} kopieren: ${pegs}`,
  exactMeans: (piece) => `${PIECE[piece]} und Platz richtig`,
  inexactMeans: (piece) => `nur ${PIECE[piece]} richtig`,
  keyHelp: (piece) =>
    `Drücke die Taste einer ${PIECE[piece]}, um sie zu setzen, die Rücktaste, um sie zurückzunehmen, und Eingabe, um zu prüfen. ` +
    'Pfeil links und rechts wählen einen Platz und verschieben mit Umschalt seinen Stein. Auf und ab kopieren eine frühere Reihe, F füllt die Lücken, ' +
    `Escape leert die Reihe, S hält einen Stein fest, Z und eine ${PIECE[piece]} streicht sie, zweimal X gibt auf, und N beginnt ein neues Spiel.`,
  badAttributes: (cause) => `Die Attribute dieses Spielbretts sind falsch: ${cause}`,

  lastGuess: 'Das ist dein letzter Versuch.',
  timeLeft: (time) => `Restzeit: ${time}`,
  askResign: 'Aufgeben und den Code ansehen?',
  askResignHosted: 'Dieses Spiel aufgeben?',
  askCrossOff: (piece) => `Welche ${PIECE[piece]} streichen?`,
  waiting: 'Warte auf die Antwort.',
  feedback: ({ exact, inexact }) => `${exact} exakt, ${inexact} versetzt`,
  pegList: (names) => names.join(', '),
  playedTurn: (turn, pegs, feedback) => `Versuch ${turn}: ${pegs}. ${feedback}.`,
  slot: (position, peg) => `Stein ${position}: ${peg}`,
  row: (pegs) => `Reihe: ${pegs}.`,
  emptySlot: 'leer',
  heldPeg: (name) => `${name} festgehalten`,
  crossedPeg: (name) => `${name}, gestrichen`,
  crossedOff: (pegs) => `Gestrichen: ${pegs || 'nichts'}.`,

  shortRow: ({ expected, actual }) => `Setze erst noch ${plural(expected - actual, 'Stein', 'Steine')}.`,
  fullRow: () => 'Die Reihe ist voll. Prüfe sie, oder nimm einen Stein zurück.',
  wrongLength: ({ expected, actual }) => `Ein Code hat ${expected} Steine, nicht ${actual}.`,
  unknownColor: ({ position }, piece, keys) =>
    `Stein ${position} ist keine ${PIECE[piece]} in diesem Spiel. Möglich sind ${keys}.`,
  duplicateColor: ({ position }) =>
    `Stein ${position} kommt schon vor. In diesem Spiel müssen alle verschieden sein.`,
  breaksClue: ({ row }) => `Dieser Versuch widerspricht der Wertung von Reihe ${row}.`,
  nothingToHold: () => 'Setze erst einen Stein, und halte ihn dann fest.',
  allHeld: () => 'Alle Steine sind fest, das wäre derselbe Versuch. Ändere oder löse einen.',
  notPlaying: () => 'Es läuft kein Spiel. Starte erst eines.',
  oneGame: () => 'Dieses Spiel lässt sich nicht wiederholen.',
  noAnswer: () => 'Das Spiel hat nicht geantwortet. Versuche es noch einmal.',
  overdue: () => 'Das Spiel antwortet nicht. Dein Zug kann trotzdem noch zählen.',
  serverAway: ({ kind }) =>
    kind === 'retrying'
      ? 'Der Server antwortet nicht. Neuer Versuch …'
      : 'Der Server ist nicht erreichbar. Nichts ist verloren: Versuche es noch einmal.',
  serverBusy: () => 'Der Server ist ausgelastet. Versuche es später noch einmal.',
  foreignAnswer: () => 'Die Antwort des Servers gehört nicht zu diesem Spiel.',
  noSuchGame: () => 'Der Server hat dieses Spiel nicht. Vielleicht lag es zu lange still.',
  gameReplaced: () => 'Dein voriges Spiel ist auf dem Server abgelaufen. Dies ist ein neues.',
  wrongTurn: ({ expected }) => `Dieses Spiel ist bei Versuch ${expected}. Deine Reihe wurde nicht gespielt.`,
  tooLarge: ({ limit }) => `Das ist zu viel: Die Grenze liegt bei ${number(limit)}.`,

  digitName: (digit) => `Ziffer ${digit}`,
  hintCanWin: (outlook) => `${outlook.guess} kann der Code sein und ${leaves(outlook)}.`,
  hintCannotWin: (outlook, isByWorstCase, isProved) => {
    const advantage = isByWorstCase
      ? 'ist aber im schlimmsten Fall besser'
      : 'teilt die Codes aber besser auf';
    const rivals = isProved ? 'jeder passende Code' : 'die geprüften passenden Codes';
    return `${outlook.guess} kann nicht der Code sein, ${advantage} als ${rivals}: Der Versuch ${leaves(outlook)}.`;
  },
  hintLooksAhead: (outlook) =>
    `${outlook.guess} kann nicht der Code sein, aber kein gefundener Versuch führt im Schnitt schneller zum Ziel: Der Versuch ${leaves(outlook)}.`,
  hintOnlyCode: (guess) => `${guess} ist der einzige Code, der zu allen Wertungen passt.`,
  hintLastGuess: (guess, all) =>
    `Nur ein Code, der zu allen Wertungen passt, kann jetzt noch gewinnen. ${guess} ist einer von ${count(all)}.`,
  possibleCodes: (all) => `${capitalize(codes(all))} ${form(all.value, 'ist', 'sind')} möglich.`,
  ruledOut: (names) => `Ausgeschlossen: ${list(names)}.`,
  inTheCode: (names) => `Im Code: ${list(names)}.`,
  knownPegs: (pegs) =>
    `${capitalize(list(pegs.map(({ position, name }) => `Stein ${position} ist ${name}`)))}.`,
  nothingCertain: (piece) => `Noch steht keine ${PIECE[piece]} und kein Platz fest.`,
  rowRepeats: (piece) => `In deiner Reihe kommt eine ${PIECE[piece]} doppelt vor, im Code nicht.`,
  rowFits: 'Deine Reihe passt zu allen Wertungen.',
  rowCanFit: 'Deine Reihe kann noch zu allen Wertungen passen.',
  rowContradicts: (numbers, feedback) => {
    const together = numbers.length > 1 ? ' zusammen' : '';
    const reason = feedback
      ? `: Wäre sie der Code, hieße es dort ${feedback}`
      : ', wie du die Lücken auch füllst';
    return `Deine Reihe widerspricht ${form(numbers.length, 'der', 'den')} ${rows(numbers)}${together}${reason}.`;
  },
  pegIsExact: (position, name) => `Stein ${position}, ${name}, ist exakt: Im Code steht er genau dort.`,
  pegIsInexact: (position, name, found) =>
    `Stein ${position}, ${name}, ist versetzt: Im Code steht er auf Platz ${found}.`,
  pegEarnsNothing: (position, name, copies) => {
    const noneOrOne = ['keinen solchen', 'einen, und der ist schon gewertet'];
    const inSecret = noneOrOne[copies] ?? `${copies}, und die sind schon gewertet`;
    return `Stein ${position}, ${name}, bringt nichts: Der Code hat ${inSecret}.`;
  },
  solved: (secret) => `Gelöst: Der Code ist ${secret}.`,
  conflict: (numbers) =>
    `Die ${rows(numbers)} können nicht ${numbers.length === 2 ? 'beide' : 'alle'} stimmen.`,
  noFix: 'Keine Änderung einer einzelnen Wertung behebt das: Prüfe auch die Versuche.',
  misreading: (reading) => `Alles passt, wenn gilt: ${READINGS[reading]}.`,
};

export const app: AppMessages = {
  language: 'Sprache',
  browserLanguage: 'Wie der Browser',
  languageFailed: 'Diese Sprache ließ sich nicht laden. Beim ersten Mal ist eine Verbindung nötig.',
  close: 'Schließen',
  dismiss: 'Ausblenden',
  menu: 'Menü',
  pages: 'Seiten',
  play: 'Spielen',
  playPurpose: 'Knacke einen Code auf dem Brett',
  assist: 'Helfer',
  assistPurpose: 'Hilfe am echten Brett, oder lass deinen Code knacken',
  riddles: 'Knobeleien',
  riddlesPurpose: 'Finde den einen Code, der zu den Reihen passt',
  classic: 'Klassisches Fenster',
  classicPurpose: 'Das ältere Java-Spiel, auf Englisch',
  inspector: 'Inspektor',
  inspectorPurpose: 'Das Zustandsdiagramm beim Spielen, auf Englisch',
  thinking: 'Denke nach …',
  counting: 'Zähle …',
  codes: (all) => codes(all),
  count: (value) => count(value),
  codesLeft: (all) => `Noch ${codes(all)}`,

  rules: 'Regeln',
  rulesInShort: (rules, piece) =>
    `${rules.pegs} Steine, ${rules.colors} ${PIECES[piece]}, ${tries(rules.maxGuesses)}${rules.duplicates ? '' : ', ohne Doppelte'}${rules.strict ? ', streng' : ''}${rules.timeLimit ? `, ${rules.timeLimit} Sekunden` : ''}`,
  pegs: 'Steine',
  duplicates: 'Doppelte erlauben',
  duplicatesMeans: (piece) => `Eine ${PIECE[piece]} darf mehrmals vorkommen`,
  noDuplicates: 'Ohne Doppelte',
  strict: 'Streng',
  strictMeans: 'Jeder Versuch muss zu allen Wertungen passen',
  strictCaption: 'Streng: alles muss passen',
  timeLimit: 'Zeitlimit',
  noTimeLimit: 'Keines',
  settings: 'Einstellungen',
  presets: 'Vorlagen',
  standard: 'Standard',
  boardSize: (pegs, colors) => `${pegs} Steine, ${colors} Farben`,
  bullsAndCows: 'Bullen und Kühe',
  bullsAndCowsSize: '4 von 10 Ziffern',
  startNewGame: 'Neues Spiel starten',
  looks: 'Aussehen',
  theme: 'Farbschema',
  themes: { system: 'System', light: 'Hell', dark: 'Dunkel' },
  digits: 'Ziffern',
  digitsMeans: 'Die Steine mit Ziffern statt Buchstaben beschriften',
  countCodes: 'Codes zählen',
  countCodesMeans: 'Zeigen, wie viele noch möglich sind',
  runningClock: 'Laufende Uhr',
  runningClockMeans: 'Die Spielzeit anzeigen',
  timePlayed: 'Spielzeit',
  pegSet: 'Spielsteine',
  pegSets: { usual: 'Übliche', digitsFrom0: 'Ab 0', letters: 'Buchstaben', shapes: 'Formen', own: 'Eigene' },
  shapeNames: ['Kreis', 'Dreieck', 'Quadrat', 'Stern', 'Herz', 'Kreuz', 'Mond', 'Blume', 'Pik', 'Note'],
  pegName: (peg) => `Name von Stein ${peg}`,
  pegLabel: (peg) => `Zeichen von Stein ${peg}`,
  pegColor: (peg) => `Farbe von Stein ${peg}`,
  removePeg: (peg) => `Stein ${peg} entfernen`,
  addPeg: 'Stein hinzufügen',
  ownSetHelp: 'Gib jedem Stein einen Namen und ein einzelnes Zeichen, das zugleich seine Taste ist.',
  takePegBack: 'Einen Stein zurücknehmen',

  daily: 'Täglich',
  games: 'Spiele',
  clues: 'Fakten',
  hint: 'Tipp',
  toolbar: 'Spiele und Hilfe',
  use: 'Nutzen',
  placeToCheck: 'Setze Steine, um sie zu prüfen.',
  replay: 'Wiederholen',
  originalGame: 'Originalspiel',
  openingGames: 'Deine gespeicherten Spiele werden geöffnet …',
  practiceCaption: 'Übung: Dieses Spiel zählt nicht',
  dailyCaption: (date) => `Tagesrätsel, ${date}`,
  challengeCaption: (id) => `Spiel ${id}`,
  exportAdvice: 'Mit „Exportieren“ unter „Statistik“ behältst du eine Kopie.',
  appNotices: {
    kept: 'Dein offenes Spiel liegt unter „Spiele“.',
    damaged: 'Ein gespeichertes Spiel ließ sich nicht lesen. Die Statistik nennt es.',
  },
  notices: {
    kept: 'Dein offenes Spiel bleibt erhalten.',
    damaged: 'Ein gespeichertes Spiel ließ sich nicht lesen.',
    deleted: 'Dieses Spiel wurde gelöscht.',
    allDeleted: 'Deine Spiele wurden gelöscht.',
    ended: 'Dieses Spiel ist schon zu Ende.',
    behind: 'Eine gespeicherte Kopie dieses Spiels ist weiter als die Datei. Sie bleibt erhalten.',
    endedElsewhere: 'Dieses Spiel wurde schon anderswo beendet und zählt nicht noch einmal.',
    playedToday: 'Das heutige Rätsel hast du gespielt. Um Mitternacht kommt ein neues.',
    playedChallenge: 'Diese Aufgabe hast du schon gespielt.',
  },
  playedDaily: (date) => `Das Rätsel vom ${date} hast du schon gespielt.`,
  notCounted: 'zählt nicht',
  willNotCount: 'Dieses Spiel zählt nicht und wird nicht gespeichert.',

  notSaved: (cause) => `Dieses Spiel wird nicht gespeichert: ${cause}.`,
  notRead: (cause) => `Die Spiele ließen sich nicht lesen: ${cause}.`,
  notDeleted: (cause) => `Nichts wurde gelöscht: ${cause}.`,
  notImported: (cause) => `Nichts wurde importiert: ${cause}.`,
  storageSilent: 'Der Speicher antwortet nicht',
  storageBlocked: 'Der Browser sperrt den Speicher für diese Seite',
  storageFull: 'Der Speicher des Browsers ist voll',
  storageFailed: (detail) => `Der Speicher des Browsers hat versagt (${detail})`,

  why: 'Warum?',
  stepOf: (step, steps) => `Schritt ${step} von ${steps}`,
  previousStep: 'Zurück',
  nextStep: 'Weiter',
  stillPossible: 'Noch möglich',
  pegNumber: (peg) => `Stein ${peg}`,
  howOften: 'Anzahl',
  nothingMoreCertain: 'Mehr ist noch nicht sicher.',
  stepsCutShort: 'Den nächsten Schritt zu finden, würde zu lange dauern.',

  howToPlay: 'Spielanleitung',
  goal: 'Finde den verdeckten Code, bevor dir die Versuche ausgehen. Jeder Versuch wird gewertet:',
  exact: 'Exakt',
  inexact: 'Versetzt',
  exactRule: (piece) => `Ein Stein hat die richtige ${PIECE[piece]} und den richtigen Platz.`,
  inexactRule: (piece) => `Ein Stein hat eine richtige ${PIECE[piece]}, aber den falschen Platz.`,
  term: (term) => `${term}:`,
  marksAreSorted: 'Die Wertung verrät nie, zu welchem Stein sie gehört.',
  whenRepeated: (piece) => `Wenn eine ${PIECE[piece]} mehrmals vorkommt`,
  example: 'Ein Beispiel',
  guess: 'Versuch',
  noRepeats: (piece) => `Keine ${PIECE[piece]} kommt doppelt vor, weder im Code noch in einem Versuch.`,
  bullsAreExact: 'Eine exakte Ziffer heißt auch Bulle, eine versetzte Kuh.',
  controls: 'Bedienung',
  pointerHelp: (piece) =>
    `Wähle ${PIECES[piece]}, bis die Reihe voll ist, und prüfe sie. Wähle einen Platz, um ihn zu ändern, oder eine frühere Reihe, um sie zu kopieren. Steine lassen sich auch ziehen. Berühre einen Stein einer früheren Reihe erst lange, um ihn mit dem Finger zu ziehen.`,
  notesHelp: (piece) =>
    `Langes Berühren oder ein Rechtsklick hält einen Stein deiner Reihe für die nächsten fest oder streicht eine ${PIECE[piece]}. Dasselbe noch einmal löst den Stein oder holt die ${PIECE[piece]} zurück.`,
  keyUses: (piece) => ({
    place: `Eine ${PIECE[piece]} setzen`,
    remove: `Einen Stein zurücknehmen`,
    submit: `Die Reihe prüfen`,
    select: `Einen Platz wählen`,
    swap: `Seinen Stein verschieben`,
    copy: `Eine frühere Reihe kopieren, oder zurück zu deiner`,
    fill: `Die Lücken mit der letzten ${PIECE[piece]} füllen`,
    clear: `Die Reihe leeren`,
    hold: `Einen Stein festhalten oder loslassen`,
    crossOff: `Eine ${PIECE[piece]} streichen oder zurückholen`,
    hint: `Einen Tipp holen, dann übernehmen`,
    clues: `Sehen, was feststeht`,
    count: `Die übrigen Codes zählen`,
    resign: `Aufgeben`,
    restart: `Noch einmal spielen`,
    reports: `Nach dem Spiel: Analyse, Teilen, Statistik`,
  }),

  newGame: 'Neues Spiel',
  pastDailies: 'Frühere Rätsel',
  setSecret: 'Code für Freunde festlegen',
  idOrLink: 'Spielkennung oder Link',
  open: 'Öffnen',
  unfinished: 'Offen',
  finished: 'Beendet',
  showMore: 'Mehr zeigen',
  ownGame: 'Eigenes Spiel',
  dailyOf: (date) => `Tagesrätsel ${date}`,
  challengeOf: (id) => `Aufgabe ${id}`,
  outcomes: (guesses) => ({
    playing: `bisher ${tries(guesses)}`,
    won: `gewonnen in ${plural(guesses, 'Versuch', 'Versuchen')}`,
    resigned: `aufgegeben nach ${plural(guesses, 'Versuch', 'Versuchen')}`,
    outOfTime: `Zeit abgelaufen nach ${plural(guesses, 'Versuch', 'Versuchen')}`,
    lost: `verloren nach ${plural(guesses, 'Versuch', 'Versuchen')}`,
  }),
  notPlayed: 'nicht gespielt',
  earlierMonth: 'Voriger Monat',
  laterMonth: 'Nächster Monat',
  days: 'Tage',
  firstWeekday: 1,
  calendarKey:
    '✓\u00a0gewonnen, mit der Zahl der Versuche. ✕\u00a0verloren. …\u00a0offen. Ein früheres Rätsel zählt für sein Datum.',
  deleteGame: 'Dieses Spiel löschen',
  askDeleteGame: (kind, outcome) => `Dieses Spiel löschen? ${kind}, ${outcome}.`,
  askDeleteAll: 'Alle deine Spiele und Knobeleien löschen, samt Statistik und Serien?',
  cannotUndo: 'Das lässt sich nicht rückgängig machen. Exportiere vorher, um eine Kopie zu behalten.',
  delete: 'Löschen',
  deleteAll: 'Alle löschen',
  deleting: 'Lösche …',
  records: 'Deine Daten',
  keptHere: 'Sie liegen nur in diesem Browser.',
  keptForGood: 'Er behält sie, bis du seine Daten für diese Seite löschst.',
  mayBeDeleted: 'Er kann sie löschen, wenn er Platz braucht oder eine private Sitzung endet.',
  safariDeletes:
    'Safari löscht sie nach sieben Tagen ohne Besuch, außer die App liegt auf dem Home-Bildschirm.',
  exportHelp: '„Exportieren“ legt eine Sicherung an, die „Importieren“ oder das Terminalspiel öffnen kann.',
  export: 'Exportieren',
  import: 'Importieren',
  exporting: 'Exportiere …',
  importing: 'Importiere …',
  exported: (added) => `${games(added)} exportiert.`,
  nothingToExport: 'Es gibt keine Spiele zum Exportieren.',
  exportIncomplete: 'Einige Spiele ließen sich nicht lesen und fehlen.',
  exportTooLarge: 'Das sind zu viele Spiele für eine Datei.',
  imported: (added, known) =>
    `${games(added)} importiert.${known > 0 ? ` ${plural(known, 'war', 'waren')} schon da.` : ''}`,
  leftOut: (game, cause) => `Spiel ${game} wurde ausgelassen. ${cause}`,
  andMore: (more) => `Und ${plural(more, 'weiteres', 'weitere')}.`,
  riddlesExported: (count) => `${plural(count, 'Knobelei', 'Knobeleien')} exportiert.`,
  riddlesImported: (count) => `${plural(count, 'Knobelei', 'Knobeleien')} importiert.`,
  riddlesLeftOut: (count) =>
    `${plural(count, 'Knobelei der Datei war', 'Knobeleien der Datei waren')} nicht lesbar.`,
  riddlesNotImported: (cause) => `Nicht alle Knobeleien wurden importiert: ${cause}.`,
  riddlesNotDeleted: (cause) => `Nicht alle Knobeleien wurden gelöscht: ${cause}.`,
  foreignFile: 'Diese Datei enthält keine Mastermind-Spiele. Wähle eine, die das Spiel exportiert hat.',
  unreadableFile: 'Der Browser konnte diese Datei nicht lesen.',
  damagedGames: (damaged) =>
    `${games(damaged)} ${form(damaged, 'ließ', 'ließen')} sich nicht lesen. Nichts wurde gelöscht.`,
  damagedEntry: (name) => name,

  statistics: 'Statistik',
  noFinishedGames: 'Noch keine beendeten Spiele.',
  allGames: 'Alle Spiele',
  dailyPuzzles: 'Tagesrätsel',
  played: 'Gespielt',
  wonShare: (percent) => `Siege, ${percent}\u00a0%`,
  streak: 'Serie',
  bestStreak: 'Beste Serie',
  fastestWin: 'Bestzeit',
  winsIn: (guesses, wins) => `${tries(guesses)}: ${plural(wins, 'Sieg', 'Siege')}`,
  guessesToWin: (average) => `Versuche bis zum Sieg, im Schnitt ${average}`,

  share: 'Teilen',
  shareTitle: 'Ergebnis teilen',
  style: 'Form',
  grid: 'Raster',
  plainWords: 'In Worten',
  copy: 'Kopieren',
  copyLink: 'Link kopieren',
  copied: 'Kopiert.',
  notCopied: 'Der Browser hat nicht kopiert. Markiere den Text und kopiere ihn selbst.',
  noSpoilers: 'Das Ergebnis verrät nichts. Der Link führt zum selben Code.',
  localLink:
    'Der Link öffnet sich nur auf diesem Gerät. Andere können ihn in ihrer eigenen App unter „Spiele“ einfügen.',
  makeLink: 'Link erstellen',
  inTerminal: 'Im Terminal:',
  resultTitle: (daily, rules, outcome, hints) => {
    const puzzle = daily ? ` Tagesrätsel ${daily}` : '';
    const rulesNote = rules ? ` (${rules})` : '';
    const hintsNote = hints > 0 ? `, mit ${plural(hints, 'Hilfe', 'Hilfen')}` : '';
    return `Mastermind${puzzle}${rulesNote}: ${outcome}${hintsNote}`;
  },
  resultRow: (turn, feedback, wasHelped) => `Versuch ${turn}: ${feedback}${wasHelped ? ', mit Hilfe' : ''}`,

  review: 'Analyse',
  playback: 'Verlauf',
  skill: 'Können',
  luck: 'Glück',
  solverNeeds: (guesses) => `Das Programm braucht ${tries(guesses)} für diesen Code.`,
  meanScores: (skill, luck, helped) => {
    const helpNote = helped.length > 0 ? `, mit Hilfe bei Versuch ${list(helped)}` : '';
    return `Im Schnitt: Können ${count(skill)}, Glück ${count(luck)} (von 100)${helpNote}.`;
  },
  scoresTitle: 'Was die Werte bedeuten',
  scoresHelp:
    'Können vergleicht den schlimmsten Fall deines Versuchs mit dem des besten: 100 ist so gut wie der beste, 0 kann nichts verraten. Glück, ebenfalls von 0 bis 100, ordnet deine Wertung unter allen möglichen ein; 50 ist Durchschnitt.',
  aBestGuess: 'Bestmöglich',
  best: 'Besser',
  withHelp: 'Mit Hilfe.',
  ignoredClues: (numbers, isBest) =>
    `Die ${rows(numbers)} ${form(numbers.length, 'hatte', 'hatten')} diesen Versuch schon ausgeschlossen${isBest ? ', doch er grenzte die Codes bestmöglich ein' : ''}.`,
  risks: (worst, best) => ({
    best: `Dieser Versuch konnte bis zu ${codes(worst)} übrig lassen, und keiner war besser.`,
    worse: `Dieser Versuch konnte bis zu ${codes(worst)} übrig lassen; der beste ${count(best)}.`,
    cannotWin: `Dieser Versuch konnte bis zu ${codes(worst)} übrig lassen, anders als der beste aber nicht gewinnen.`,
  }),
  pegByPeg: 'Stein für Stein',
  retry: 'Ab hier',
  retryFrom: (turn) => `Ab hier: von Versuch ${turn} an neu spielen`,
  retryResigned: 'Weiterspielen, wo du aufgegeben hast',
  retryOutOfTime: 'Weiterspielen, wo die Zeit ablief',
  timeRanOut: 'Die Zeit ist abgelaufen.',
  retryHelp: 'Eine Wiederholung wird nicht gespeichert und zählt nicht.',
  sampled: 'Auf einem so großen Brett beruhen beste Versuche und Werte auf Stichproben.',
  solversGame: 'Das Spiel des Programms',
  chartTitle: 'Übrige Codes nach jedem Versuch',
  chartStart: 'Start',
  you: 'Du',
  solver: 'Programm',
  chartInWords: (yours, solvers) => `Du: ${yours.join(', dann ')}. Das Programm: ${solvers.join(', dann ')}.`,

  match: 'Partie',
  matchPurpose: 'Abwechselnd gegen einen Menschen oder den Computer',
  matchRules:
    'Ihr legt abwechselnd einen Code fest. Wer ihn festlegt, bekommt einen Punkt für jeden Versuch des anderen und einen mehr, wenn der Code nie geknackt wird. Die höhere Summe gewinnt.',
  newMatch: 'Neue Partie',
  startMatch: 'Partie starten',
  backToMatch: 'Zurück zur Partie',
  endsMatch: 'Diese Partie beendet die laufende.',
  person: 'Mensch',
  playerName: (player) => `Spieler ${player}`,
  nameOfPlayer: (player) => `Name von Spieler ${player}`,
  computerName: (strength) => `Computer (${strength})`,
  strengths: { careless: 'sorglos', careful: 'sorgfältig', strong: 'stark', best: 'am stärksten' },
  rounds: 'Runden',
  round: 'Runde',
  roundOf: (round, rounds) => `Runde ${round} von ${rounds}`,
  scoreSheet: 'Punktestand',
  total: 'Summe',
  askForCode: (maker, breaker) => `${maker}, lege einen Code für ${breaker} fest.`,
  notInPlay: (piece) => `Das ist keine ${PIECE[piece]} dieses Spiels.`,
  showCode: 'Zeigen',
  setCode: 'Code festlegen',
  handOver: (breaker) => `Der Code steht. Gib das Gerät an ${breaker} weiter.`,
  ready: 'Bereit',
  isBreaking: (breaker, maker) => `${breaker} knackt den Code von ${maker}.`,
  computerStuck: 'Der Computer konnte nicht raten.',
  codeBroken: (breaker, guesses) =>
    `${breaker} hat den Code in ${plural(guesses, 'Versuch', 'Versuchen')} geknackt.`,
  codeNotBroken: (breaker, secret) => `${breaker} hat den Code nicht geknackt. Er war ${secret}.`,
  breakerResigned: (breaker, secret) => `${breaker} hat aufgegeben. Der Code war ${secret}.`,
  earns: (maker, points) => `${maker} bekommt ${plural(points, 'Punkt', 'Punkte')}.`,
  nextRound: 'Nächste Runde',
  matchWon: (winner, high, low) => `${winner} gewinnt die Partie mit ${high} zu ${low}!`,
  matchTied: (points) => `Die Partie endet unentschieden, ${points} zu ${points}.`,
  reviewRound: (round) => `Analyse von Runde ${round}`,
  matchNotRead: (cause) => `Die gespeicherte Partie ließ sich nicht lesen. ${cause}`,

  assistIntro:
    'Spiele jeden Versuch auf deinem eigenen Brett und trage seine Wertung ein. Oder denk dir einen Code aus, und der Computer knackt ihn.',
  yourBoard: 'Dein Brett',
  useRules: 'Diese Regeln verwenden',
  otherPegsInSettings: 'Du hast in den Einstellungen andere Steine gewählt.',
  startOverWithRules: 'Mit diesen Regeln neu beginnen',
  startOver: 'Neu beginnen',
  undoChange: 'Rückgängig',
  advice: 'Rat',
  rows: 'Reihen',
  inConflict: 'Im Widerspruch',
  changeRow: (row) => `Reihe ${row} ändern`,
  removeRow: (row) => `Reihe ${row} entfernen`,
  guessNumber: (turn) => `Versuch ${turn}`,
  guessPlayed: 'Dein gespielter Versuch',
  pasteHelp: 'Dort lassen sich auch eine Wertung, eine Reihe oder ein ganzes Protokoll eingeben.',
  addRow: 'Reihe hinzufügen',
  saveRow: 'Reihe speichern',
  enterGuess: 'Diesen Versuch eintragen',
  codesLeftList: 'Übrige Codes',
  listThem: 'Auflisten',
  try: 'Probiere',
  checkFixes:
    'Jede dieser Änderungen behebt das. Vergleiche sie mit deinem Brett, und nimm die, die dort steht:',
  fix: (row, numbers, left) => `Reihe ${row} hat ${numbers} (übrig: ${codes(left)})`,
  largerChanges: 'Größere Änderungen',
  inexactFirstFeedback: (feedback) => `${feedback.inexact} versetzt, ${feedback.exact} exakt`,
  totalFirstFeedback: (feedback) =>
    `${feedback.exact + feedback.inexact} insgesamt richtig, ${feedback.exact} am Platz`,
  otherCounting: 'Zählt dein Spiel anders?',
  reread: { swapped: 'In jeder Reihe die Zahlen tauschen', classic: 'Jede Reihe mit der Summe zuerst lesen' },
  readingInForce: (reading) => `Bis du neu beginnst, gilt: ${READINGS[reading]}.`,
  turnOff: 'Ausschalten',
  totalFirst: 'Summe zuerst',
  totalFirstMeans: (piece) => `Erst alle richtigen ${PIECES[piece]}, dann die am richtigen Platz`,
  inexactFirst: 'Versetzte zuerst',
  inexactFirstMeans: 'Die beiden Zahlen umgekehrt eingeben',
  rightInAll: 'Insgesamt richtig',
  anyPlaceMeans: (piece) => `${PIECE[piece]} richtig, Platz egal`,
  inPlace: 'Am Platz',
  inexactLetter: 'W',
  takenAsGuess: (guess, other) =>
    `Als Versuch ${guess} gelesen. War es eine Wertung, gib ${other.exact},${other.inexact} ein.`,
  takenAsFeedback: (feedback, other) =>
    `Als Wertung gelesen: ${feedback}${other ? `, nicht als Versuch ${other}` : ''}.`,
  resized: (pegs) => `Die Versuche haben ${pegs} Steine, also gilt das als Spiel mit ${pegs} Steinen.`,
  awaitsFeedback: (guess) => `Der letzte Versuch, ${guess}, wartet auf seine Wertung.`,
  knownRows: (rows) => `${rows} ${form(rows, 'Reihe war', 'Reihen waren')} schon da.`,
  skippedLines: (lines) =>
    `${form(lines.length, 'Zeile', 'Zeilen')} ${list(lines)} übersprungen: keine Reihe.`,

  atLine: (line, text) => `Zeile ${line}: ${text}`,
  coachFailed: () => 'Der Helfer ließ sich nicht starten. Versuche es noch einmal.',
  noMarks: () => 'Wähle die Wertung dieses Versuchs.',
  noGuess: () => 'Kein Versuch wartet auf eine Wertung. Berichtige erst die Reihen.',
  notARow: (_, example) =>
    `Das ist keine Reihe. Schreibe den Versuch, dann „=“ und zwei Zahlen, etwa ${example}.`,
  secondGame: () => 'Hier beginnt ein anderes Spiel. Behalte nur die Reihen eines Spiels.',
  factInLog: () =>
    'Diese Zeile sagt etwas über den Code, aber nur Versuche und ihre Wertungen lassen sich verwenden. Lösche sie, und stelle sie als Regel ein oder prüfe die Antwort selbst daran.',
  strayFeedback: () => 'Vor dieser Wertung steht kein Versuch.',
  ambiguous({ kind }, readings) {
    const advice = {
      feedback: 'Schreibe die Wertung als zwei Zahlen, etwa 1,2.',
      pegs: 'Stelle unter „Regeln“ die Zahl der Steine ein, und schreibe „=“ hinter jeden Versuch.',
      columns: 'Setze Überschriften über die Reihen, etwa Versuch,Exakt,Versetzt.',
    };
    return `Das kann heißen: ${readings.join(' oder ')}. ${advice[kind ?? 'feedback']}`;
  },
  impossibleFeedback: ({ row }) => `Reihe ${row}: Kein Code ergibt diese Wertung für diesen Versuch.`,
  tooFewColors: () => 'Ohne Doppelte braucht es mindestens so viele Sorten wie Steine.',
  notADate: () => 'Das ist kein Datum der Form JJJJ-MM-TT.',
  badGameId: () => 'Diese Spielkennung hat einen Tippfehler oder ist unvollständig.',
  badRecord: () => 'Die Daten sind beschädigt oder unvollständig.',
  newerRelease: () => 'Das stammt aus einer neueren Version. Aktualisiere, um es zu öffnen.',
  badPegSet: ({ kind, positions }) =>
    ({
      size: `Es müssen 2 bis 10 Steine sein.`,
      name: `Stein ${list(positions)} braucht einen Namen mit bis zu 40 Zeichen.`,
      label: `Stein ${list(positions)} braucht ein einzelnes Zeichen, das kein Satzzeichen ist.`,
      look: `Stein ${list(positions)} hat keine gültige Farbe.`,
      'same-name': `Die Steine ${list(positions)} haben denselben Namen.`,
      'same-label': `Die Steine ${list(positions)} hätten dasselbe Zeichen.`,
    })[kind],
};
