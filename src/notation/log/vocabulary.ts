// The words that stand around guesses and feedback in a log, in every language of the messages. All are folded: they
// have no capitals and no accents.

function alternatives(words: string): string {
  return `(?:${words.trim().split(/\s+/).join('|')})`;
}

/** Matches a text that is one of the words. */
export function anyOf(words: string): RegExp {
  return RegExp(`^${alternatives(words)}$`, 'u');
}

/** A piece of a regular expression that matches one of the words within a phrase. */
export function anyWord(words: string): string {
  return String.raw`\b${alternatives(words)}\b`;
}

/** Names a row or its guess, as in "Try 3:". */
export const ROW_LABEL = anyOf(`
  guess(es|ed)? rows? turn try move round attempt clue hint line step
  versuch reihe zeile zug runde tipp intento fila jugada ronda pista essai rangee ligne coup tour proposition
  第 次 行 轮 猜 测
`);

/** May stand beside a row's label or number, as in "Enter your 2nd guess". */
export const LABEL_FILLER = anyOf(`
  my your the i you enter please next last final tried played is was then number no nr of
  first second third fourth fifth sixth seventh eighth ninth tenth st nd rd th
  dein letzter erster zweiter dritter tu ultimo primer segundo tercer votre dernier premier er re e eme n º ª °
`);

/** Introduces feedback, as in "Reply: 1 bull". */
export const REPLY_LABEL = anyOf(`
  reply answer response result feedback score[ds]? hints? clues? marks gives gave gets got has have contains you
  wertung antwort ergebnis resultado respuesta resultat reponse 反 馈 结 果
`);

/** Introduces a code that was never played. */
export const NOT_PLAYED_LABEL = anyOf(`
  secret[oa]? solution answer example suggestion not invalid losung geheimcode beispiel solucion ejemplo exemple
`);

/** Stands in place of the feedback of a winning guess. */
export const WIN = /^(you |i )?(win|won|solved|gewonnen|gelost|gagne|ganado)( [.!])*$/;

export const NUMBER_WORDS: readonly string[] = 'zero one two three four five six seven eight nine ten'.split(
  ' ',
);
