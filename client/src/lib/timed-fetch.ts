import { SECOND_MS } from '#common/limits';

const TIMEOUT_MS = 30 * SECOND_MS;

/** On a weak signal a call can hang for minutes without failing. This one fails with a TimeoutError. */
export function timedFetch(input: RequestInfo | URL, init: RequestInit = {}): Promise<Response> {
  const controller = new AbortController();
  // AbortSignal.any would do, but phones on iOS 16 do not have it.
  for (const signal of [init.signal, AbortSignal.timeout(TIMEOUT_MS)]) {
    signal?.addEventListener('abort', () => controller.abort(signal.reason));
  }
  return fetch(input, { ...init, signal: controller.signal });
}
