import { createHash } from 'node:crypto';
import { KIB, MIB } from '#common/limits';

const USUAL_BYTES = 64 * KIB;
const MOST_BYTES = MIB;

/**
 * Gathers lines into parts. Whether a part ends depends on its last line alone, so a line that is added, changed or
 * removed alters one part and leaves the rest as they were.
 */
export class Cutter {
  private lines: Buffer[] = [];
  private bytes = 0;

  constructor(private readonly keep: (lines: Buffer[]) => Promise<void>) {}

  async add(line: Buffer): Promise<void> {
    this.lines.push(line);
    this.bytes += line.length;
    const draw = createHash('sha1').update(line).digest().readUInt32BE() % USUAL_BYTES;
    if (draw < line.length || this.bytes >= MOST_BYTES) await this.end();
  }

  async end(): Promise<void> {
    const { lines } = this;
    [this.lines, this.bytes] = [[], 0];
    if (lines.length > 0) await this.keep(lines);
  }
}
