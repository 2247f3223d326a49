// A sample favors some guesses over their equals by chance, so one guess stands in for all that are equal.

import type { Code } from './codes.js';
import type { Clue } from './color-counts.js';

/**
 * The lowest code that the guess becomes when pegs are reordered and colors renamed in a way that leaves every clue as
 * it is. It splits the candidates as the guess does, though it may not be legal.
 */
export function standInFor(guess: Code, clues: readonly Clue[], colors: number): Code {
  // Colors that a clue rules out all score nothing, so they count as one.
  const absent = clues.flatMap((clue) => (clue.shared === 0 ? [...clue.guess] : []));
  const merge = (code: Code): Code =>
    code.map((color) => (absent.includes(color) ? Math.min(...absent) : color));
  const rows = clues.map((clue) => merge(clue.guess));
  // A color can take the name only of one that each row holds as often.
  const kinds = Array.from({ length: colors }, (_, color) =>
    [absent.includes(color), ...rows.map((row) => row.filter((peg) => peg === color).length)].join(),
  );
  return lowestImage(merge(guess), rows, kinds);
}

/** For each color its new name, or -1. */
type Names = readonly number[];

function lowestImage(guess: Code, rows: readonly Code[], kinds: readonly string[]): Code {
  const pegs = guess.length;
  const palette = [...kinds.keys()];
  const rename = (names: Names | undefined, from: number, to: number): Names | undefined => {
    if (!names || names[from] === to) return names;
    return names[from] === -1 && kinds[from] === kinds[to] && !names.includes(to)
      ? names.with(from, to)
      : undefined;
  };
  let best = { image: [kinds.length], sources: [] as number[] };

  /** Extends the image by a peg. Returns the length of the image from which the search should go on. */
  function extend(image: number[], sources: number[], names: Names): number {
    const place = image.length;
    const differs = image.findIndex((color, peg) => color !== best.image[peg]);
    if (differs >= 0 && (image[differs] as number) > (best.image[differs] as number)) return pegs;
    if (place === pegs) {
      // Two ways to one image: all that follows the fork between them has been seen already.
      if (differs < 0) return sources.findIndex((source, peg) => source !== best.sources[peg]);
      best = { image, sources };
      return pegs;
    }
    for (const name of palette) {
      for (const [source, color] of guess.entries()) {
        if (sources.includes(source)) continue;
        const extended = rows.reduce(
          (known, row) => rename(known, row[source] as number, row[place] as number),
          rename(names, color, name),
        );
        const resumeAt = extended ? extend([...image, name], [...sources, source], extended) : pegs;
        if (resumeAt < place) return resumeAt;
      }
    }
    return pegs;
  }

  extend(
    [],
    [],
    palette.map(() => -1),
  );
  return Uint8Array.from(best.image);
}
