// Starts a thread in Node or a browser. Its script is inside this module, so no bundler or server needs to know of it.

import { THREAD_SCRIPT } from './script.js';

export interface Thread {
  send(message: unknown): void;
  stop(): void;
}

/** Asked for by name, so that a bundler for browsers sees no import. */
const node: Partial<NodeJS.Process> | undefined = globalThis.process;

export function countCores(): number {
  return (
    node?.getBuiltinModule?.('node:os').availableParallelism() ??
    globalThis.navigator?.hardwareConcurrency ??
    1
  );
}

/** A page without special headers may not. */
export function canShareMemory(): boolean {
  return typeof SharedArrayBuffer === 'function' && globalThis.crossOriginIsolated !== false;
}

/** Throws, or calls `fail`, where threads are missing or forbidden. */
export function startThread(receive: (message: unknown) => void, fail: () => void): Thread {
  const threads = node?.getBuiltinModule?.('node:worker_threads');
  if (threads) {
    // The program's own flags, such as --input-type, would apply to the script.
    const worker = new threads.Worker(THREAD_SCRIPT, { eval: true, execArgv: [] });
    worker.on('message', receive).on('error', fail).on('exit', fail);
    return { send: (message) => worker.postMessage(message), stop: () => void worker.terminate() };
  }
  const address = URL.createObjectURL(new Blob([THREAD_SCRIPT], { type: 'text/javascript' }));
  const worker = new Worker(address);
  worker.onmessage = ({ data }) => receive(data);
  worker.onerror = (event) => {
    event.preventDefault();
    fail();
  };
  return {
    send: (message) => worker.postMessage(message),
    stop() {
      worker.terminate();
      URL.revokeObjectURL(address);
    },
  };
}

/** Lets messages in. A timer would leave this thread idle for a millisecond or more. */
export function nextTurn(): Promise<void> {
  return new Promise((resume) => {
    if (typeof setImmediate === 'function') return void setImmediate(resume);
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => resume(port1.close());
    port2.postMessage(undefined);
  });
}
