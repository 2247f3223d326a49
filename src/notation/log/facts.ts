// Recognizes a line that states a fact about the secret, such as "The code is even". The reader cannot use such a
// fact, and skipping it would leave codes that the puzzle rules out.
//
// A fact can be phrased in any way. So a sentence that speaks of the code counts as one, unless all of its words are
// known to introduce a game. So does a line that names a peg, or a property that only a code could have.
import { colorOfKey, nameKey } from '../../core/notation.js';
import { kindOfMark } from '../feedback.js';
import type { RowReadingOptions } from '../rows.js';
import { phraseOf, type Token } from './tokens.js';
import { anyOf, anyWord, LABEL_FILLER, NUMBER_WORDS, REPLY_LABEL, ROW_LABEL } from './vocabulary.js';

// These patterns are matched against folded words, or against a phrase: those words with one space between each two.

/** Names the code or a part of it. */
const SUBJECT = anyOf(`
  codes? secret combination password passcode pin solution digits? numbers? pegs? colou?rs? letters? slots?
  geheimcode losung farben? ziffern? zahl(en)? steine? codigo colore?s? cifras? digitos? numeros? fichas?
  combinaison couleurs? chiffres? nombres? pions? 码 色 字
`);
const IT_AS_SUBJECT =
  /^(\p{L}+ )?it (is|s|has|contains|uses|starts|begins|ends|reads|does|doesn|must|can|cannot)\b/u;

/** The words of greetings, prompts and titles, such as "Can you crack the secret code?" */
const INTRODUCTION = anyOf(`
  a an the this that our his her their s m ve ll it me we to for from with using by in on at and or up out now here
  is are has have can will do try what let welcome ready set chosen picked made generated thinking hidden long
  crack(ed|ing)? break(er|ing)? broken maker find found solve[d]? open choose pick type input make guess(ing)?
  lock numeric key safe puzzles? game mastermind log new daily today available possible valid following these below given
  correct right good luck
  der die das den dein(en)? mein(en)? ist hat knacke errate finde gib ein el la es tiene adivina descifra introduce
  le est trouvez devinez entrez de 密 颜 数 请 输 入 破 解
`);

/** Says something of a code even where the code is not named, as in "No doubles" or "Sum under ten". */
const PROPERTY = RegExp(
  `${anyWord(`
  odd prime palindrom\\w* symmetric\\w* divisible sum ascending descending increasing decreasing consecutive
  adjacent neighbou?r\\w* backwards? doubles triples? pairs alike identical distinct halves
  ungerade doppelt\\w* wiederhol\\w* summe impar suma repetid\\w* repit\\w* impair somme doublons? repet\\w*
`)}|\\b(is|are|s) even\\b|^(starts|begins|ends) |重 复|相 同|[奇偶] 数`,
);

const REPEATS = anyWord('repeat(?:s|ed|ing)? repetitions? duplicates? twice');
const FORBIDS_REPEATS = RegExp(
  [
    `${anyWord('no not never nothing without t')}.*${REPEATS}`,
    `${REPEATS}.* (?:not|forbidden|off|no)\\b`,
    `${anyWord('all every each')}.*${anyWord('different distinct unique')}`,
    `${anyWord('digits numbers pegs colou?rs letters')} (?:are|must be) ${anyWord('different distinct unique')}`,
  ].join('|'),
);
const ALLOWS_REPEATS = RegExp(
  `${anyWord('may can')}(?! not| t\\b).*${REPEATS}|${REPEATS}.* (?:allowed|possible)\\b`,
);
const JOINS_CLAUSES = anyOf('and but except though although [.!?]');

/** Explains a mark, as in "White: right color, wrong place". */
const EXPLAINS_MARK =
  /\b(means?|(mis)?placed|(right|correct|wrong|incorrect|in|its) (place|position|spot)s?)\b/;
/** What a number may count without saying anything of the code. */
const COUNTED = anyOf(`
  guess(es)? tries try turns? attempts? moves? rounds? rows? chances? lives life points? minutes? seconds? games?
  clues? hints? more left remaining st nd rd th versuche?n? intentos? essais? 次
`);

export function statesFactAboutSecret(tokens: readonly Token[], options: RowReadingOptions): boolean {
  const phrase = phraseOf(tokens);
  const { rules } = options;
  // A rule that is already in force adds nothing, but the rest of its line may.
  if (FORBIDS_REPEATS.test(phrase)) return rules.duplicates || hasClauseWithFact(tokens, options);
  if (ALLOWS_REPEATS.test(phrase)) return !rules.duplicates || hasClauseWithFact(tokens, options);
  if (PROPERTY.test(phrase) || RegExp(REPEATS).test(phrase)) return true;

  // "4 colors" may be the length of the code. Any other number must be that of the colors in play.
  const colorCount = Number(/\b(\d+) colou?rs\b/.exec(phrase)?.[1] ?? rules.colors);
  if (colorCount !== rules.colors && colorCount !== rules.pegs) return true;

  if (isLegend(tokens, options)) return false;
  return tokens.some((_, index) => namesPeg(tokens, index, options)) || describesCode(tokens);
}

/** True for a line of several clauses of which one states a fact, as in "No repeats, and the sum is even". */
function hasClauseWithFact(tokens: readonly Token[], options: RowReadingOptions): boolean {
  const clauses = splitIntoClauses(tokens);
  return clauses.length > 1 && clauses.some((clause) => statesFactAboutSecret(clause, options));
}

function splitIntoClauses(tokens: readonly Token[]): Token[][] {
  const clauses: Token[][] = [[]];
  for (const token of tokens) {
    const isJoiner = JOINS_CLAUSES.test(token.folded);
    if (isJoiner || /[,;(]/.test(token.gap)) clauses.push([]);
    if (!isJoiner) clauses.at(-1)?.push(token);
  }
  return clauses.filter((clause) => clause.length > 0);
}

/** White and red name both marks and pegs. They are marks in a line that explains them, or beside a word like "black". */
function isLegend(tokens: readonly Token[], { notation }: RowReadingOptions): boolean {
  const marks = tokens.filter(({ folded }) => folded !== 'a' && kindOfMark(folded));
  if (marks.length > 0 && EXPLAINS_MARK.test(phraseOf(tokens))) return true;
  return marks.length > 1 && marks.some(({ text }) => !notation.names.has(nameKey(text)));
}

/** True for the "red" of "Red is out", the "G" of "No G", and the "5" of "There is a 5 somewhere". */
function namesPeg(tokens: readonly Token[], index: number, { rules, notation }: RowReadingOptions): boolean {
  const { kind, text } = tokens[index] as Token;
  const previous = tokens[index - 1]?.folded ?? '';
  const next = tokens[index + 1]?.folded ?? '';
  if (kind === 'number') {
    const followsVerb = /^(a|an|no|not|any|is|has|contains|without|keine?|sin|sans|有)$/.test(previous);
    return followsVerb && !COUNTED.test(next) && !SUBJECT.test(next) && next !== '-';
  }
  // Small letters, "A" and "I" are ordinary words, and "white first" is about the order of the counts.
  if (/^(\p{Ll}|A|I)$/u.test(text) || (kindOfMark(text.toLowerCase()) && /^(first|second)$/.test(next)))
    return false;
  const singular = nameKey(text).replace(/(?<=..)e?s$/, '');
  const isName = [nameKey(text), singular, `${singular}e`].some((key) => notation.names.has(key));
  return isName || colorOfKey(text, notation, rules.colors) !== undefined;
}

/** True for a sentence that speaks of the code, and has a word that no introduction has. */
function describesCode(tokens: readonly Token[]): boolean {
  const words = tokens.filter(({ kind }) => kind === 'word');
  // Headings, and a title such as "Code club", are no sentences.
  const isSentence =
    words.length > 2 && words.some(({ gap, text }) => gap === ' ' || /\p{sc=Han}/u.test(text));
  const phrase = phraseOf(words);
  if (!isSentence || !(IT_AS_SUBJECT.test(phrase) || words.some(({ folded }) => SUBJECT.test(folded))))
    return false;
  // "The first peg is the last" has only the words of labels.
  if (/\b(first|second|third|fourth|last) \p{L}+ (is|has)\b/u.test(phrase)) return true;

  const knownWords = [SUBJECT, INTRODUCTION, COUNTED, ROW_LABEL, LABEL_FILLER, REPLY_LABEL];
  return words.some(({ folded }, index) => {
    const isOwner = words[index + 1]?.folded === 's';
    const isKnown = NUMBER_WORDS.includes(folded) || knownWords.some((pattern) => pattern.test(folded));
    return folded === 'no' || !(isKnown || isOwner);
  });
}
