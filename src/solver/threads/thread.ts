// Starts a worker thread in Node or in a browser. The worker's script is embedded as a string, so that no bundler or
// server needs to know about a second file.

import { THREAD_SCRIPT } from './script.js';

export interface Thread {
  send(message: unknown): void;
  stop(): void;
}

/** Node's modules are loaded through `process.getBuiltinModule`, so that a bundler for browsers sees no import. */
const nodeProcess: Partial<NodeJS.Process> | undefined = globalThis.process;

/** True in Node, and on a page that is cross-origin isolated. Other pages cannot share memory with their workers. */
export function canShareMemory(): boolean {
  return typeof SharedArrayBuffer === 'function' && globalThis.crossOriginIsolated !== false;
}

/** Where threads are missing or forbidden, this function either throws or calls `onFailure` later. */
export function startThread(onMessage: (message: unknown) => void, onFailure: () => void): Thread {
  const workerThreads = nodeProcess?.getBuiltinModule?.('node:worker_threads');
  if (!workerThreads) return startWebWorker(onMessage, onFailure);

  // Without an empty `execArgv`, the program's own flags, such as --input-type, would apply to the script.
  const worker = new workerThreads.Worker(THREAD_SCRIPT, { eval: true, execArgv: [] });
  worker.on('message', onMessage);
  worker.on('error', onFailure);
  worker.on('exit', onFailure);
  return {
    send: (message) => worker.postMessage(message),
    stop: () => worker.terminate(),
  };
}

function startWebWorker(onMessage: (message: unknown) => void, onFailure: () => void): Thread {
  const url = URL.createObjectURL(new Blob([THREAD_SCRIPT], { type: 'text/javascript' }));
  const worker = new Worker(url);
  worker.onmessage = ({ data }) => onMessage(data);
  worker.onerror = (event) => {
    event.preventDefault();
    onFailure();
  };
  return {
    send: (message) => worker.postMessage(message),
    stop() {
      worker.terminate();
      URL.revokeObjectURL(url);
    },
  };
}

/** Lets the event loop deliver the workers' messages. `setTimeout` would idle this thread for a millisecond or more. */
export function yieldToEventLoop(): Promise<void> {
  return new Promise((resolve) => {
    if (typeof setImmediate === 'function') {
      setImmediate(resolve);
      return;
    }
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => {
      port1.close();
      resolve();
    };
    port2.postMessage(undefined);
  });
}
