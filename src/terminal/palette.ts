// The `--palette` flag, and the notation that it and `--digits` ask for.
import { InvalidArgumentError, Option } from 'commander';
import { valueOrThrow } from '../core/errors.js';
import type { Notation } from '../core/notation.js';
import { readNotation } from '../notation/peg-set.js';
import type { OutputFlags } from './output.js';

export function paletteFlag(): Option {
  const option = new Option('--palette <list>', 'the pegs, as red,blue,brown or 012345; sets --colors');
  return option.argParser((pegSet) => {
    const notation = readNotation({ pegSet });
    if (!notation.ok) throw new InvalidArgumentError(notation.error.message);
    return pegSet;
  });
}

/** Parsing a palette is slow, and a command may print millions of lines in its notation. */
const notationCache = new WeakMap<OutputFlags, Notation>();

export function notationOf(flags: OutputFlags): Notation {
  const { digits, palette } = flags;
  const notation = notationCache.get(flags) ?? valueOrThrow(readNotation({ digits, pegSet: palette }));
  notationCache.set(flags, notation);
  return notation;
}
