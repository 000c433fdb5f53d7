/**
 * For the processes of a test run, which are short and share the cores. V8 then optimises only code that is really hot,
 * and collects less often, which saves about an eighth of their processor time.
 */
export const V8_FLAGS = ['--interrupt-budget=3000000', '--min-semi-space-size=32', '--max-semi-space-size=64'];
