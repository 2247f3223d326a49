// Counts the cores that this program may use, for the default number of threads or processes.

/** Node's modules are loaded through `process.getBuiltinModule`, so that a bundler for browsers sees no import. */
const nodeProcess: Partial<NodeJS.Process> | undefined = globalThis.process;

const CGROUP_ROOT = '/sys/fs/cgroup';

export function countCores(): number {
  const os = nodeProcess?.getBuiltinModule?.('node:os');
  if (!os) return globalThis.navigator?.hardwareConcurrency ?? 1;
  // Node 20 counts every core of the host, even in a container that may use only a few of them.
  return Math.max(1, Math.floor(Math.min(os.availableParallelism(), cpuQuota())));
}

/** The cores' worth of time that Linux's control groups allow this process, or Infinity if they set no limit. */
function cpuQuota(): number {
  // Version 1 of control groups keeps the quota and its period in two files.
  let quota = toCores(
    readText(`${CGROUP_ROOT}/cpu/cpu.cfs_quota_us`),
    readText(`${CGROUP_ROOT}/cpu/cpu.cfs_period_us`),
  );

  // Version 2 keeps both in one file, and the limits of the process's own group and of all its parents apply.
  const ownGroup = /^0::(.*)$/m.exec(readText('/proc/self/cgroup'))?.[1] ?? '';
  let folder = CGROUP_ROOT;
  for (const name of ownGroup.split('/')) {
    if (name !== '') folder += `/${name}`;
    const [microseconds, period] = readText(`${folder}/cpu.max`).split(' ');
    quota = Math.min(quota, toCores(microseconds, period));
  }
  return quota;
}

/** A group without a limit has a quota of `max` or -1. */
function toCores(microseconds: string | undefined, period: string | undefined): number {
  const cores = Number(microseconds) / Number(period);
  return cores > 0 ? cores : Infinity;
}

/** The text of a file, or the empty string on a system that lacks the file or forbids reading it. */
function readText(path: string): string {
  try {
    return nodeProcess?.getBuiltinModule?.('node:fs').readFileSync(path, 'utf8') ?? '';
  } catch {
    return '';
  }
}
