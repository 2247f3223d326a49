// Preloaded, this leaves the solver its plain kernel.
globalThis.WebAssembly = undefined;
