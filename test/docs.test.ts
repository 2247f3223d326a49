import { spawnSync } from 'node:child_process';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import { COMMAND, ROOT } from './support/command.js';

const PAGES = ['README.md', ...readdirSync(`${ROOT}docs`).map((name) => `docs/${name}`)]
  .filter((path) => path.endsWith('.md'))
  .map((path) => ({ path, text: readFileSync(ROOT + path, 'utf8') }));

const samplesIn = (language) =>
  PAGES.flatMap(({ path, text }) =>
    [...text.matchAll(RegExp(`^\`\`\`${language}\\n([\\s\\S]*?)^\`\`\``, 'gm'))].map(([, code], index) => ({
      name: `${path} #${index + 1}`,
      code,
    })),
  );

// `expression; // → value` in a sample is a claim, and is checked.
const withClaimsChecked = (code) =>
  `import assert from 'node:assert';\n${code.replace(/^(.+);\s+\/\/ → (.+)$/gm, 'assert.deepStrictEqual($1, $2);')}`;

test.each(samplesIn('js'))('the sample in $name runs, and its claims hold', ({ code }) => {
  const input = withClaimsChecked(code);
  const { status, stderr } = spawnSync(process.execPath, ['--input-type=module'], {
    input,
    cwd: ROOT,
    encoding: 'utf8',
  });
  expect({ status, stderr }).toEqual({ status: 0, stderr: '' });
});

test.each(samplesIn('console'))('the transcript in $name is what the command prints', ({ code }) => {
  const script = [...code.matchAll(/^\$ (.*)$/gm)].map(([, line]) => line).join('\n');
  const define = `mastermind() { "${process.execPath}" "${COMMAND}" "$@"; }`;
  expect(spawnSync('sh', ['-c', `${define}\n${script}`], { encoding: 'utf8' }).stdout).toBe(
    code.replace(/^\$ .*\n/gm, ''),
  );
});

test.each(PAGES)('the links in $path lead somewhere', ({ path, text }) => {
  const targets = [...text.matchAll(/\]\((?!https?:)([^)#]+)/g)].map(([, target]) =>
    join(ROOT, dirname(path), target),
  );
  expect(targets.filter((target) => !existsSync(target))).toEqual([]);
});
