/**
 * Folds a CommonJS build into its entry file. The other chunks go in as strings, and are compiled when first
 * required: as functions, V8 would parse Effect Schema and the solver at every start.
 */
export const inlineChunks = {
  name: 'inline-chunks',
  generateBundle: {
    order: 'post',
    handler(_, bundle) {
      const chunks = Object.values(bundle).filter(({ type }) => type === 'chunk');
      const entry = chunks.find(({ isEntry }) => isEntry);
      const others = chunks.filter((chunk) => chunk !== entry);
      for (const { fileName } of others) delete bundle[fileName];
      const sources = Object.fromEntries(others.map(({ fileName, code }) => [`./${fileName}`, code]));
      entry.code = [
        '#!/usr/bin/env node',
        "'use strict';",
        `require = (${withSources})(require, ${JSON.stringify(sources)}, { './${entry.fileName}': exports });`,
        entry.code,
      ].join('\n');
    },
  },
};

/** Runs in the bundle. */
function withSources(nodeRequire, sources, loaded) {
  return function require(name) {
    if (!loaded[name] && sources[name]) {
      loaded[name] = {};
      new Function('exports', 'require', `'use strict';${sources[name]}`)(loaded[name], require);
    }
    return loaded[name] ?? nodeRequire(name);
  };
}
