import fc from 'fast-check';

fc.configureGlobal({ seed: 2048, numRuns: 300 });

// Pixi reads the user agent as it loads, and Node 20 has none.
globalThis.navigator ??= { userAgent: 'node' };
