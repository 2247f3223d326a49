// An outside program: starts it as often as a check needs, and leaves nothing of it running.

import { type ChildProcessWithoutNullStreams, spawn, spawnSync } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { readdirSync, readFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { Fault } from '../../check/report.js';
import { Conversation, notStarted } from './conversation.js';
import { unbuffered } from './unbuffered.js';

/** Every process that the program starts inherits this variable, even one that leaves its process group. */
const TAG = 'MASTERMIND_CHECK';
/** How long a program has to end by itself once its input has, and its children once it has. */
const GRACE_MS = 500;
const MOST_KILLS = 100;
const isWindows = process.platform === 'win32';

export interface ProgramOptions {
  readonly folder: string;
  /** The longest wait for an answer. */
  readonly seconds: number;
  /** The command is one line for the shell. */
  readonly shell?: boolean;
}

export class Program {
  /** Whether it has ended while processes of its own ran on. */
  hasLeftChildren = false;
  readonly #command: readonly string[];
  readonly #options: ProgramOptions;
  readonly #tag = randomUUID();
  #current:
    | { child: ChildProcessWithoutNullStreams; talk: Conversation; gone: Promise<void>; isKilled: boolean }
    | undefined;
  #isClosed = false;

  constructor(command: readonly string[], options: ProgramOptions) {
    this.#command = command;
    this.#options = options;
  }

  get seconds(): number {
    return this.#options.seconds;
  }

  get lastRun(): Conversation | undefined {
    return this.#current?.talk;
  }

  /** Ends the run before it, if there is one. All at once, a program is left to buffer its output, which is far quicker. */
  async start(pace: 'by turns' | 'all at once'): Promise<Conversation> {
    const isFirst = !this.#current;
    await this.#stop();
    if (this.#isClosed) throw new Fault('not-started', 'The check was stopped.');
    const child = this.#spawn(pace === 'by turns' ? unbuffered() : { PYTHONUNBUFFERED: '' });
    const talk = new Conversation(child, this.seconds);
    const closed = new Promise<true>((resolve) => child.once('close', () => resolve(true)));
    const gone = new Promise((resolve) => child.once('exit', resolve).once('error', resolve)).then(
      async () => {
        if (run.isKilled) return;
        const isTidy = (await within(GRACE_MS, closed)) && !isFirst && !signalGroup(child.pid, 0);
        if (!isTidy) await this.#sweep(child.pid);
        await within(GRACE_MS, closed);
        talk.end();
      },
    );
    const run = { child, talk, gone, isKilled: false };
    this.#current = run;
    return talk;
  }

  /** Lets the last run end by itself if it will, and then ends all that is left. */
  async close(): Promise<void> {
    this.#isClosed = true;
    this.#current?.talk.closeInput();
    if (this.#current) await within(GRACE_MS, this.#current.gone);
    await this.#stop();
    await this.#killTagged();
  }

  #spawn(variables: NodeJS.ProcessEnv): ChildProcessWithoutNullStreams {
    const [file = '', ...args] = this.#command;
    const { folder, shell = false } = this.#options;
    const env = { ...process.env, ...variables, [TAG]: this.#tag };
    try {
      return spawn(file, args, { cwd: folder, env, shell, detached: !isWindows, windowsHide: true });
    } catch (error) {
      throw notStarted(file, error);
    }
  }

  async #stop(): Promise<void> {
    const run = this.#current;
    if (!run) return;
    const { child, talk, gone } = run;
    if (child.exitCode === null && child.signalCode === null && child.pid !== undefined) {
      run.isKilled = true;
      if (isWindows) spawnSync('taskkill', ['/pid', String(child.pid), '/t', '/f']);
      else signalGroup(child.pid, 'SIGKILL');
    }
    await gone;
    talk.end();
  }

  /** After a run has ended by itself. */
  async #sweep(group: number | undefined): Promise<void> {
    if (!this.hasLeftChildren && this.#tagged().length > 0) {
      await sleep(GRACE_MS);
      this.hasLeftChildren = this.#tagged().length > 0;
    }
    signalGroup(group, 'SIGKILL');
    await this.#killTagged();
  }

  /** Again and again, since one may start another before it dies. */
  async #killTagged(): Promise<void> {
    for (let rounds = MOST_KILLS; rounds > 0; rounds--) {
      const left = this.#tagged();
      if (left.length === 0) return;
      for (const id of left) signal(id, 'SIGKILL');
      await sleep(10);
    }
  }

  /** Only Linux can tell. */
  #tagged(): number[] {
    if (process.platform !== 'linux') return [];
    return readdirSync('/proc')
      .map(Number)
      .filter((id) => {
        try {
          return id > 0 && readFileSync(`/proc/${id}/environ`).includes(`${TAG}=${this.#tag}`);
        } catch {
          return false;
        }
      });
  }
}

/** Whether the group has any process. */
function signalGroup(leader: number | undefined, name: 'SIGKILL' | 0): boolean {
  return !isWindows && leader !== undefined && signal(-leader, name);
}

function signal(id: number, name: 'SIGKILL' | 0): boolean {
  try {
    return process.kill(id, name);
  } catch {
    return false;
  }
}

function within<T>(ms: number, event: Promise<T>): Promise<T | undefined> {
  let timer: NodeJS.Timeout;
  const late = new Promise<undefined>((resolve) => (timer = setTimeout(() => resolve(undefined), ms)));
  return Promise.race([event, late]).finally(() => clearTimeout(timer));
}
