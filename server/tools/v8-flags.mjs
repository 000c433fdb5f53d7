/**
 * For the processes of a test run, which are short and share the cores. V8 then optimises only code that is hot, collects
 * less often and on one thread, and keeps what it has compiled, which saves about a fifth of their processor time.
 */
export const V8_FLAGS = [
  // Later versions of V8 have no such flag.
  ...(process.versions.node.startsWith('20.') ? ['--interrupt-budget=400000'] : []),
  '--min-semi-space-size=32',
  '--max-semi-space-size=64',
  '--initial-old-space-size=512',
  '--single-threaded-gc',
  '--no-flush-bytecode',
];
