// The environment that makes a program print at once, as it would in a terminal.

import { spawnSync } from 'node:child_process';

let known: NodeJS.ProcessEnv | undefined;

export function unbuffered(): NodeJS.ProcessEnv {
  known ??= { PYTHONUNBUFFERED: '1', ...(process.platform === 'linux' && ofStdbuf()) };
  return known;
}

/** For C's stdio. Starting the program through `stdbuf` itself would hide that it cannot start. */
function ofStdbuf(): NodeJS.ProcessEnv {
  const { status, stdout } = spawnSync('stdbuf', ['-o0', 'printenv', 'LD_PRELOAD'], { encoding: 'utf8' });
  if (status !== 0) return {};
  return {
    LD_PRELOAD: stdout.trim(),
    _STDBUF_O: '0',
    // A program built with AddressSanitizer would refuse to run behind another library.
    ASAN_OPTIONS: `verify_asan_link_order=0:${process.env.ASAN_OPTIONS ?? ''}`,
  };
}
