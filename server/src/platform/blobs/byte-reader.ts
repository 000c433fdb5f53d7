/** Reads exact lengths from a stream that arrives in pieces of any size. */
export class ByteReader {
  private readonly source: AsyncIterator<Buffer>;
  private rest: Buffer = Buffer.alloc(0);

  constructor(source: AsyncIterable<Buffer>) {
    this.source = source[Symbol.asyncIterator]();
  }

  /** Fills `target` and returns the filled part, which is shorter only at the end of the stream. */
  async readInto(target: Buffer): Promise<Buffer> {
    let filled = 0;
    while (filled < target.length) {
      if (this.rest.length === 0) {
        const next = await this.source.next();
        if (next.done) break;
        this.rest = next.value;
      }
      const copied = this.rest.copy(target, filled);
      this.rest = this.rest.subarray(copied);
      filled += copied;
    }
    return target.subarray(0, filled);
  }

  async close(): Promise<void> {
    await this.source.return?.();
  }
}
