// The SIMD kernel, in AssemblyScript. It weighs 64 guesses at a time, one in each byte lane of four vectors.
//
// Memory. A "row" is 64 bytes: one for each guess of a block.
//
//   Fixed, below           the feedback keys, and scratch tables for the block in hand
//   Placed by the caller   blocks    for each block: a row of colors for each peg, then a row of counts for each color
//                          codes     the candidates: a byte for each peg
//                          picks     for each peg of each candidate, the 16-bit offset of its term
//                          feedback  a row of feedback keys for each candidate
//                          weights   the f64 cost of a group, by its size
//
// A feedback key is exact * pegs + (exact + inexact). It is a sum of one term for each peg of the candidate: the
// k-th peg of color c adds 1 if the guess has k pegs of that color, and `pegs` more if it has one in that place.
// Candidates share most of their terms, so each is worked out once a block and scoring is only additions.

export const LANES: i32 = 64;
export const ROW: usize = 64;
export const MOST_KEYS: i32 = 66;
export const MOST_TERMS: i32 = 550;
export const MOST_RESULTS: i32 = 4096;

/** The keys that can occur, ascending: a byte each. */
export const KEYS: usize = memory.data(MOST_KEYS, 16);
/** Indexes into KEYS, in the order in which groups are counted. */
export const KEY_ORDER: usize = memory.data(MOST_KEYS, 16);
/** For each run of up to 8 keys: 16 bytes that give each key a bit, then the first key in 16 bytes more. */
export const KEY_RUNS: usize = memory.data(MOST_KEYS * 32, 16);
/** For each run: the index of its first key. */
export const RUN_STARTS: usize = memory.data(MOST_KEYS, 16);

/** For each (peg, color, k): 1 + the number of its term, or 0. */
export const TERM_NUMBERS: usize = memory.data(1000 * 2, 16);
/** For each term: its peg, color and k, in 4 bytes. */
export const TERMS: usize = memory.data(MOST_TERMS * 4, 16);
/** For each term: a row of its values. */
export const TERM_ROWS: usize = memory.data(MOST_TERMS * 64, 16);
export const SEEN_COLORS: usize = memory.data(16, 16);

/** For each key: a row of group sizes. With more than 255 candidates, WIDE_SIZES has them as 32-bit numbers. */
export const SIZES: usize = memory.data((MOST_KEYS + 8) * 64, 16);
export const WIDE_SIZES: usize = memory.data(MOST_KEYS * 64 * 4, 16);

/** Pairs of f64: a guess's index and its cost. */
export const RESULTS: usize = memory.data(MOST_RESULTS * 16, 16);

/** For table.ts: an f64 for each reach, and a byte for each size of group. */
export const FLOORS: usize = memory.data((MOST_KEYS + 2) * 8, 16);
export const EXCESS: usize = memory.data(256, 16);
