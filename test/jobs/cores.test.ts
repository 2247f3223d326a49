import fs from 'node:fs';
import os from 'node:os';
import { expect, test, vi } from 'vitest';
import { countCores } from '../../src/jobs/cores.js';

const ROOT = '/sys/fs/cgroup';
const inGroup = (path) => ({ '/proc/self/cgroup': `0::${path}\n` });
const version1 = (quota) => ({
  [`${ROOT}/cpu/cpu.cfs_quota_us`]: `${quota}\n`,
  [`${ROOT}/cpu/cpu.cfs_period_us`]: '100000\n',
});

test.each([
  ['a system without control groups', {}, 16],
  ['a container without a limit', { ...inGroup('/'), [`${ROOT}/cpu.max`]: 'max 100000\n' }, 16],
  ['a container with two cores', { ...inGroup('/'), [`${ROOT}/cpu.max`]: '200000 100000\n' }, 2],
  ['a container with 2.5 cores', { ...inGroup('/'), [`${ROOT}/cpu.max`]: '250000 100000\n' }, 2],
  ['a container with half a core', { ...inGroup('/'), [`${ROOT}/cpu.max`]: '50000 100000\n' }, 1],
  ['a quota above the cores', { ...inGroup('/'), [`${ROOT}/cpu.max`]: '6400000 100000\n' }, 16],
  [
    'a group whose parent has the lower limit',
    {
      ...inGroup('/pod/app'),
      [`${ROOT}/pod/cpu.max`]: '300000 100000\n',
      [`${ROOT}/pod/app/cpu.max`]: '800000 100000\n',
    },
    3,
  ],
  ['version 1 with four cores', version1(400000), 4],
  ['version 1 without a limit', version1(-1), 16],
])('on a host with 16 cores, %s', (_, files, expected) => {
  vi.spyOn(os, 'availableParallelism').mockReturnValue(16);
  const reading = vi.spyOn(fs, 'readFileSync').mockImplementation((path) => {
    if (path in files) return files[path];
    throw Object.assign(new Error('No such file'), { code: 'ENOENT' });
  });
  const cores = countCores();
  reading.mockRestore();
  expect(cores).toBe(expected);
});
