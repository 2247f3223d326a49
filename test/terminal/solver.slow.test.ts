// Long searches and the largest boards. They run in the built command, where the solver is several times as fast as under Vitest's loader.
import { existsSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { launch, run } from '../support/command.js';
import { scratchFolder } from '../support/folders.js';
import { fileWith, recordOf } from '../support/records.js';

test('optimal answers where the few candidates are much alike', () => {
  const line =
    'assist --pegs 10 --colors 4 --strategy optimal GRWWBRBWBR=5,4 GGBRRRBGGR=4,3 GGRWBWWWRR=1,7 --json';
  expect(JSON.parse(run(line.split(' ')).stdout)).toMatchObject({ remaining: 58, suggestion: 'RWWBBBGGWR' });
});

test('solve breaks a code on the largest board', () => {
  expect(run(['solve', '0987654321', '--pegs', '10', '--colors', '10']).stdout).toMatch(
    /^ 1 .* about [\d,]+ codes left\n[\s\S]*solved\n$/,
  );
});

test('a review fits 80 columns on the largest board, and says "about"', () => {
  const record = recordOf(['RRRBBBGGGW', 'resign'], {
    rules: { pegs: 10, colors: 10 },
    secret: 'RBGWPYOCMK',
  });
  const { stdout } = run(['review', fileWith(record)]);
  expect(stdout).toMatch(/^Skill about \d+, luck about \d+/m);
  expect(stdout).not.toMatch(/.{81}/);
});

test('a search that is killed continues from its checkpoint, on other threads, to the same tree', async () => {
  const folder = scratchFolder();
  const search = ['strategy', 'optimal', '--colors', '9'];
  const saving = [...search, '--checkpoint', `${folder}/run.json`];
  const { child, exited } = launch([...saving, '--threads', '1']);
  await expect.poll(() => existsSync(`${folder}/run.json`), { timeout: 60_000 }).toBe(true);
  child.kill('SIGKILL');
  await exited;

  const continued = run([...saving, '--threads', '2', '--tree', `${folder}/continued.json`]);
  const whole = run([...search, '--tree', `${folder}/whole.json`]);
  expect(continued).toEqual({ ...whole, stderr: `Continuing from ${folder}/run.json.\n` });
  expect(readFileSync(`${folder}/continued.json`, 'utf8')).toBe(readFileSync(`${folder}/whole.json`, 'utf8'));
});
