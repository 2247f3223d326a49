// The SIMD kernel, written in AssemblyScript. This file explains its method and lays out its fixed memory.
//
// The kernel evaluates a "block" of 64 guesses at once, with one guess in each byte lane of four 128-bit vectors. The
// four vectors are named a, b, c and d throughout, and their code is repeated by hand so that they stay in registers.
// In memory, the same 64 bytes are called a "row". A set of a block's guesses is a 64-bit mask, with a bit per lane.
//
// Scoring. A feedback key is exact * pegs + (exact + inexact). It is a sum of one "term" for each peg of the candidate.
// If the peg is the candidate's k-th of its color, its term is 1 when the guess has at least k pegs of that color, plus
// `pegs` when the guess has that color at the same peg. Candidates share most of their terms, so each distinct term is
// computed once per block, and scoring a candidate then takes only additions.
//
// The JavaScript side (../instance.ts) allocates these areas and passes their addresses in:
//
//   blocks       for each block of guesses: a row of colors for each peg, then a row of counts for each color
//   codes        the candidates, with one byte per peg
//   termOffsets  for each peg of each candidate, the 16-bit offset of its term's row in TERM_ROWS
//   feedback     for each candidate, a row of its feedback keys against the current block
//   weights      the cost of a group of each size, as an f64

export const LANES: i32 = 64;
/** The number of bytes in a row. */
export const ROW: usize = 64;
export const MAX_KEYS: i32 = 66;
export const MAX_TERMS: i32 = 550;
export const MAX_RESULTS: i32 = 4096;

/** The feedback keys that can occur, one byte each, in ascending order. */
export const KEYS: usize = memory.data(MAX_KEYS, 16);
/** Indexes into KEYS, in the order in which the groups are counted. */
export const KEY_ORDER: usize = memory.data(MAX_KEYS, 16);
/**
 * The keys are divided into "runs" of up to 8 nearby keys, so that each key of a run has its own bit in a byte. Each run
 * takes 32 bytes here: a 16-byte lookup table from (key - first key) to the key's bit, then the first key 16 times.
 */
export const KEY_RUNS: usize = memory.data(MAX_KEYS * 32, 16);

/** For each combination of peg, color and k, a u16: its index in TERMS plus 1, or 0 if no candidate has that term. */
export const TERM_INDEXES: usize = memory.data(1000 * 2, 16);
/** For each term, 4 bytes: its peg, its color, the number of earlier pegs of that color, and padding. */
export const TERMS: usize = memory.data(MAX_TERMS * 4, 16);
/** For each term, a row of its values against the current block. */
export const TERM_ROWS: usize = memory.data(MAX_TERMS * 64, 16);
/** Scratch space for counting the colors of one candidate. */
export const SEEN_COLORS: usize = memory.data(16, 16);

/** For each key, a row with the size of that key's group for each guess of the current block. */
export const GROUP_SIZES: usize = memory.data(MAX_KEYS * 64, 16);
/** The same sizes as 32-bit numbers, used when there are more than 255 candidates. */
export const WIDE_GROUP_SIZES: usize = memory.data(MAX_KEYS * 64 * 4, 16);

/** The output of `scan`: pairs of f64, each a guess's index and its cost. */
export const RESULTS: usize = memory.data(MAX_RESULTS * 16, 16);
