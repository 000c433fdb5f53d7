import { KIB, MINUTE_MS, SECOND_MS, uploadLimits } from '#common/limits';

export const SMALLEST_CHUNK = 256 * KIB;

// Long enough that the round trip between chunks costs little, short enough that losing one does too.
const AIM_MS = 8 * SECOND_MS;
const PATIENCE_MS = 30 * SECOND_MS;
// Node ends a request after five minutes.
const MOST_PATIENCE_MS = 4 * MINUTE_MS;
const WARY_FOR_MS = MINUTE_MS;
// Chromium repeats a request whose reused connection is cut, so a page hears of only about half the cuts.
const WARY_GROWTH = 17 / 16;

/** Follows the measured speed. After a failure it starts small and grows slowly, since the next cut wastes what is in flight. */
export class ChunkSizer {
  bytes = SMALLEST_CHUNK;
  /** How long a chunk may take before it counts as stalled. `fetch` reports no upload progress, so time is the only sign. */
  patienceMs = PATIENCE_MS;
  private failedAt = -Infinity;

  /** A busy server's wait is left out, since smaller chunks would only make it busier. */
  sent(bytes: number, ms: number, waitedMs: number | null = 0, now = Date.now()): void {
    // The end of a file, or a small file, says more about the round trip than about the speed.
    if (bytes < this.bytes) return;
    const waited = waitedMs ?? 0;
    const growth = now - this.failedAt < WARY_FOR_MS ? WARY_GROWTH : 8;
    const wanted = Math.min((bytes / Math.max(ms - waited, 1)) * AIM_MS, bytes * growth, uploadLimits.chunkBytes);
    this.bytes = Math.max(SMALLEST_CHUNK, Math.floor(wanted));
    // The bytes may have been travelling all through that wait, so a larger chunk is given time for that too.
    // The line may also be several times as long next time.
    const longest = ms * Math.max(1, this.bytes / bytes);
    this.patienceMs = Math.min(MOST_PATIENCE_MS, Math.max(PATIENCE_MS, longest * 2 + waited * 4));
  }

  failed(stalled: boolean, now = Date.now()): void {
    // If even the smallest chunk ran out of time, the link may be very slow and not dead.
    if (stalled && this.bytes === SMALLEST_CHUNK) this.patienceMs = Math.min(MOST_PATIENCE_MS, this.patienceMs * 2);
    this.bytes = SMALLEST_CHUNK;
    this.failedAt = now;
  }
}
