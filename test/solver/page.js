import { evaluateStrategy } from 'mastermind-machine/solver';

let instances = 0;
WebAssembly.Instance = new Proxy(WebAssembly.Instance, {
  construct: (Instance, args) => ++instances && new Instance(...args),
});

evaluateStrategy().then(({ value }) => {
  document.title = `${value.total}, WebAssembly: ${instances > 0}`;
});
