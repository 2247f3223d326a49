import { spawnSync } from 'node:child_process';
import { existsSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { MACHINES, withFreshDiagrams } from '../scripts/diagram.js';
import { COMMAND, ROOT } from './support/command.js';
import { scratchFolder } from './support/folders.js';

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
  expect(
    spawnSync('sh', ['-c', `${define}\n${script}`], { cwd: scratchFolder(), encoding: 'utf8' }).stdout,
  ).toBe(code.replace(/^\$ .*\n/gm, ''));
});

test('the TypeScript samples type-check', () => {
  // Inside the checkout, where the package's name resolves.
  const folder = mkdtempSync(`${ROOT}.samples-`);
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const files = samplesIn('ts').map(({ code }, index) => {
    writeFileSync(join(folder, `${index}.ts`), code);
    return `${index}.ts`;
  });
  const flags = '--ignoreConfig --strict --noEmit --skipLibCheck --module nodenext'.split(' ');
  const tsc = `${ROOT}node_modules/typescript/bin/tsc`;
  expect(
    spawnSync(process.execPath, [tsc, ...flags, ...files], { cwd: folder, encoding: 'utf8' }),
  ).toMatchObject({ status: 0, stdout: '' });
});

test("the statecharts are the machines' own (node scripts/diagram.js redraws them)", () => {
  const drawn = samplesIn('mermaid').map(({ code }) => code.match(/^%% (\w+)\n/)[1]);
  expect(new Set(drawn)).toEqual(new Set(MACHINES.map(({ id }) => id)));
  for (const { text } of PAGES) expect(text).toBe(withFreshDiagrams(text));
  expect(PAGES[0].text).toContain('playing --> won');
});

test.each(PAGES)('the links in $path lead somewhere', ({ path, text }) => {
  const anchorsOf = (file) =>
    [...readFileSync(file, 'utf8').matchAll(/^#+ (.*)/gm)].map(([, title]) =>
      title
        .toLowerCase()
        .replace(/[^\w -]/g, '')
        .replaceAll(' ', '-'),
    );
  const broken = [...text.matchAll(/\]\((?!https?:)([^)#]*)#?([^)]*)/g)].filter(([, target, anchor]) => {
    const file = target ? join(ROOT, dirname(path), target) : ROOT + path;
    return !existsSync(file) || (anchor && !anchorsOf(file).includes(anchor));
  });
  expect(broken.map(([link]) => link)).toEqual([]);
});
