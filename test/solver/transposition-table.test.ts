import { expect, test } from 'vitest';
import { TranspositionTable } from '../../src/solver/search/transposition-table.js';
import { rows } from '../support/positions.js';
import { openSearch } from './search-setup.js';

test('sets share a fingerprint when they differ only in names, and not otherwise', () => {
  const nameOf = (text, guessesLeft = Infinity) => {
    const { search, task } = openSearch({
      rules: { pegs: 4, colors: 6, duplicates: true },
      turns: rows(text),
    });
    const { hash0, hash1, hash2 } = search.expander.createNode({ ...task, guessesLeft });
    return [hash0, hash1, hash2].join();
  };
  expect(nameOf('RRBG=1,1 BWPP=0,1')).toBe(nameOf('WYPP=1,1 RRGY=0,1'));
  const others = [nameOf('RRBG=1,1 BWPP=0,1', 3), nameOf('RRBG=1,1 BWPP=1,0'), nameOf('RRBG=1,1 PPBW=0,1')];
  expect(new Set([nameOf('RRBG=1,1 BWPP=0,1'), ...others]).size).toBe(4);
});

test('a full table keeps the results that took the most effort', () => {
  const table = new TranspositionTable(new ArrayBuffer(64));
  const names = Array.from({ length: 20 }, (_, index) => ({
    hash0: index + 1,
    hash1: 7 * index + 3,
    hash2: 99 - index,
  }));
  for (const [index, name] of names.entries())
    table.store(name, { total: 100 + index, isExact: true }, [2, 9, 11].includes(index) ? 1000 : 1);
  const recalled = names.flatMap((name) => {
    const proof = { total: 0, isExact: false };
    return table.lookUp(name, proof) ? [proof.total] : [];
  });
  expect(recalled).toEqual([102, 109, 111, 119]);
});

test('the costliest results can be copied to a table of another size', () => {
  const table = new TranspositionTable(new ArrayBuffer(64 * 100));
  const names = Array.from({ length: 10 }, (_, index) => ({ hash0: 2 * index, hash1: -index - 1, hash2: 7 }));
  const efforts = [1, 1000, 50, 1, 50, Infinity, 1, 50, 1, 1];
  for (const [index, name] of names.entries())
    table.store(name, { total: 100 + index, isExact: index === 1 }, efforts[index]);

  const copy = new TranspositionTable(new ArrayBuffer(64 * 7));
  copy.restore(table.costliest(4));
  const recalled = names.flatMap((name) => {
    const proof = { total: 0, isExact: false };
    return copy.lookUp(name, proof) ? [`${proof.isExact ? '' : 'at least '}${proof.total}`] : [];
  });
  expect(recalled).toEqual(['101', 'at least 102', 'at least 104', 'at least 105']);
});
