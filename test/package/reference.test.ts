import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { REFERENCE, writeReference } from '../../scripts/reference.js';
import { scratchFolder } from '../support/folders.js';

const pagesIn = (folder) =>
  Object.fromEntries(readdirSync(folder).map((name) => [name, readFileSync(join(folder, name), 'utf8')]));

test("the reference is the source's comments (node scripts/reference.js rewrites it)", async () => {
  const fresh = scratchFolder();
  await writeReference(fresh);
  expect(pagesIn(REFERENCE)).toEqual(pagesIn(fresh));
});
