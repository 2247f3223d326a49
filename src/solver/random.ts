/** Numbers from 0 up to 1 by xorshift, the same on every run, so that a position always gets the same estimate. */
export function createRandom(): () => number {
  let state = 0x2545f491;
  return () => {
    state ^= state << 13;
    state ^= state >>> 17;
    state ^= state << 5;
    return (state >>> 0) / 2 ** 32;
  };
}
