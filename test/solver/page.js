import { evaluateStrategy } from 'mastermind-machine/solver';

let instances = 0;
WebAssembly.Instance = new Proxy(WebAssembly.Instance, {
  construct: (Instance, args) => ++instances && new Instance(...args),
});

let jobs = 0;
Worker.prototype.postMessage = new Proxy(Worker.prototype.postMessage, {
  apply(post, worker, [message]) {
    jobs += Number(Array.isArray(message));
    post.call(worker, message);
  },
});

// On this clock the work is long, and waits at every pause, so threads get their share on any machine.
let now = 0;
performance.now = () => (now += 30);

evaluateStrategy({ rules: { colors: 7 }, threads: 2 }).then(({ value }) => {
  document.title = `${value.total}, WebAssembly: ${instances > 0}, threads: ${jobs > 0}`;
});
