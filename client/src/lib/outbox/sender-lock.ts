import { SECOND_MS } from '#common/limits';
import { exclusively } from '../locks';
import { onChange } from './changes';

const NAME = 'outbox';
const SILENCE_MS = 45 * SECOND_MS;

/**
 * One tab or worker sends at a time. A phone can freeze a tab while it holds the lock, so one that has long been silent
 * loses it. If it was only slow, the cost is a repeat, which the server ignores.
 */
export async function asSender<Result>(work: () => Promise<Result>): Promise<Result> {
  const waiting = new AbortController();
  const countDown = (): ReturnType<typeof setTimeout> => setTimeout(() => waiting.abort(), SILENCE_MS);
  let timer = countDown();
  const stopListening = onChange(() => {
    clearTimeout(timer);
    timer = countDown();
  });
  function stopWaiting(): void {
    clearTimeout(timer);
    stopListening();
  }
  function begin(): Promise<Result> {
    stopWaiting();
    return work();
  }

  try {
    return await exclusively(NAME, begin, { signal: waiting.signal });
  } catch (error) {
    if (error !== waiting.signal.reason) throw error;
    return await exclusively(NAME, begin, { steal: true });
  } finally {
    stopWaiting();
  }
}
