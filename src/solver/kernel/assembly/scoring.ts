// Scores a block of guesses against every candidate.

import { LANES, ROW, SEEN_COLORS, TERM_NUMBERS, TERM_ROWS, TERMS } from './memory';

let termCount: i32 = 0;

export function blockSize(pegs: i32, colors: i32): usize {
  return usize(pegs + colors) * ROW;
}

/** Turns codes of a byte a peg into blocks. */
export function transpose(codes: usize, count: i32, pegs: i32, colors: i32, blocks: usize): void {
  const size = blockSize(pegs, colors);
  memory.fill(blocks, 0, usize((count + LANES - 1) / LANES) * size);
  for (let index = 0; index < count; index++) {
    const lane = blocks + usize(index / LANES) * size + usize(index % LANES);
    for (let peg = 0; peg < pegs; peg++) {
      const color = load<u8>(codes + usize(index * pegs + peg));
      const tally = lane + usize(pegs + color) * ROW;
      store<u8>(lane + usize(peg) * ROW, color);
      store<u8>(tally, load<u8>(tally) + 1);
    }
  }
}

/** Lists the terms that the candidates use, and which each of their pegs picks. */
export function collectTerms(codes: usize, count: i32, pegs: i32, picks: usize): void {
  memory.fill(TERM_NUMBERS, 0, usize(pegs) * 200);
  termCount = 0;
  for (let at = 0; at < count * pegs; at += pegs) {
    v128.store(SEEN_COLORS, i8x16.splat(0));
    for (let peg = 0; peg < pegs; peg++) {
      const color = i32(load<u8>(codes + usize(at + peg)));
      const earlier = i32(load<u8>(SEEN_COLORS + usize(color)));
      store<u8>(SEEN_COLORS + usize(color), earlier + 1);

      const slot = TERM_NUMBERS + usize(peg * 100 + color * 10 + earlier) * 2;
      if (load<u16>(slot) === 0) {
        store<i32>(TERMS + usize(termCount) * 4, peg | (color << 8) | (earlier << 16));
        store<u16>(slot, ++termCount);
      }
      store<u16>(picks + usize(at + peg) * 2, (i32(load<u16>(slot)) - 1) * LANES);
    }
  }
}

/** Fills in the feedback of every candidate against one block of guesses. */
export function scoreBlock(block: usize, pegs: i32, picks: usize, count: i32, feedback: usize): void {
  workOutTerms(block, pegs);
  const end = feedback + usize(count) * ROW;
  let pick = picks;
  for (let row = feedback; row < end; row += ROW) {
    const last = pick + usize(pegs) * 2;
    let term = usize(load<u16>(pick));
    let a = v128.load(term, TERM_ROWS);
    let b = v128.load(term, TERM_ROWS + 16);
    let c = v128.load(term, TERM_ROWS + 32);
    let d = v128.load(term, TERM_ROWS + 48);
    pick += 2;
    do {
      term = usize(load<u16>(pick));
      a = i8x16.add(a, v128.load(term, TERM_ROWS));
      b = i8x16.add(b, v128.load(term, TERM_ROWS + 16));
      c = i8x16.add(c, v128.load(term, TERM_ROWS + 32));
      d = i8x16.add(d, v128.load(term, TERM_ROWS + 48));
      pick += 2;
    } while (pick < last);
    v128.store(row, a);
    v128.store(row, b, 16);
    v128.store(row, c, 32);
    v128.store(row, d, 48);
  }
}

function workOutTerms(block: usize, pegs: i32): void {
  const exactBonus = i8x16.splat(i8(pegs));
  for (let term = 0; term < termCount; term++) {
    const entry = TERMS + usize(term) * 4;
    const inPlace = block + usize(load<u8>(entry)) * ROW;
    const tallies = block + usize(pegs + load<u8>(entry, 1)) * ROW;
    const color = v128.load8_splat(entry, 1);
    const earlier = v128.load8_splat(entry, 2);
    const row = TERM_ROWS + usize(term) * ROW;
    v128.store(row, termValue(v128.load(inPlace), v128.load(tallies), color, earlier, exactBonus));
    v128.store(
      row,
      termValue(v128.load(inPlace, 16), v128.load(tallies, 16), color, earlier, exactBonus),
      16,
    );
    v128.store(
      row,
      termValue(v128.load(inPlace, 32), v128.load(tallies, 32), color, earlier, exactBonus),
      32,
    );
    v128.store(
      row,
      termValue(v128.load(inPlace, 48), v128.load(tallies, 48), color, earlier, exactBonus),
      48,
    );
  }
}

/** A true comparison is -1, so subtracting one adds 1. */
function termValue(inPlace: v128, tally: v128, color: v128, earlier: v128, exactBonus: v128): v128 {
  return i8x16.sub(v128.and(i8x16.eq(inPlace, color), exactBonus), i8x16.gt_s(tally, earlier));
}
