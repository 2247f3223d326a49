import { Readable } from 'node:stream';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { decodePipe, splitLines } from '../../src/terminal/io/lines.js';

async function linesOf(bytes, chunkSize) {
  async function* chunks() {
    for (let at = 0; at < bytes.length; at += chunkSize) yield bytes.subarray(at, at + chunkSize);
  }
  const lines = [];
  for await (const batch of splitLines(decodePipe(Readable.from(chunks()))))
    lines.push(...batch.map((line) => line.value ?? line.error.code));
  return lines;
}

test('lines do not depend on encoding, line ends or where the chunks break', async () => {
  const encode = fc.constantFrom(
    (text) => Buffer.from(text),
    (text) => Buffer.from(`\ufeff${text}`),
    (text) => Buffer.from(`\ufeff${text}`, 'utf16le'),
    (text) => Buffer.from(`\ufeff${text}`, 'utf16le').swap16(),
  );
  const lines = fc.array(fc.constantFrom('', 'R', 'ＲＧＢＷ', 'é 🎲'));
  await fc.assert(
    fc.asyncProperty(
      lines,
      fc.constantFrom('\n', '\r\n', '\r'),
      encode,
      fc.integer({ min: 1, max: 9 }),
      async (all, end, toBytes, size) => {
        expect(await linesOf(toBytes(all.map((line) => line + end).join('')), size)).toEqual(all);
      },
    ),
  );
});

test.each([1000, 100_000])('a line may have 4,096 characters, in chunks of %i', async (size) => {
  const text = `${'a'.repeat(4096)}\r\n${'b'.repeat(4097)}\r\nc\n${'d'.repeat(9000)}`;
  expect(await linesOf(Buffer.from(text), size)).toEqual(['a'.repeat(4096), 'too-large', 'c', 'too-large']);
});

test('a pipe that cannot be read fails its reader', async () => {
  const pipe = new Readable({ read: () => pipe.destroy(new Error('broken')) });
  await expect(decodePipe(pipe).next()).rejects.toThrow('broken');
});
