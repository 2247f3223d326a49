/** Scores as a person does, by crossing pegs off. Shares nothing with the real scorer. */
export function oracle(secret, guess) {
  const unmatched = [...secret].filter((peg, index) => peg !== guess[index]);
  const exact = secret.length - unmatched.length;
  let inexact = 0;
  for (const peg of [...guess].filter((peg, index) => peg !== secret[index])) {
    if (!unmatched.includes(peg)) continue;
    unmatched.splice(unmatched.indexOf(peg), 1);
    inexact++;
  }
  return { exact, inexact };
}

export const LETTERS = 'RBGWPYOCMK';

export function allCodes(pegs, colors) {
  if (pegs === 0) return [''];
  return allCodes(pegs - 1, colors).flatMap((start) =>
    [...LETTERS.slice(0, colors)].map((peg) => start + peg),
  );
}

export const repeats = (code) => new Set(code).size < code.length;
