import fc from 'fast-check';

fc.configureGlobal({ seed: 1970, numRuns: 200 });
