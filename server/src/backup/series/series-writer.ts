import type { RecordHead, RecordSink } from '../format';
import { Cutter } from './cutter';
import { type Codec, listCodec, objectKey, partKey } from './layout';
import type { Target } from './target';

/** Takes the records of a backup, and stores those that the series does not have yet. */
export class SeriesWriter implements RecordSink {
  readonly records: string[] = [];
  addedBytes = 0;
  private rows?: { table: string; cutter: Cutter };

  constructor(
    private readonly target: Target,
    private readonly codec: Codec,
    /** The keys that need not be written again. */
    private readonly present: Set<string>,
    private readonly signal: AbortSignal,
  ) {}

  async add(head: RecordHead, body: Buffer[] = []): Promise<void> {
    this.signal.throwIfAborted();
    if (head.kind === 'object') return this.put(objectKey(`${head.folder}/${head.name}`), Buffer.concat(body));
    if (head.kind !== 'rows' || head.table !== this.rows?.table) {
      await this.rows?.cutter.end();
      this.rows = undefined;
    }
    if (head.kind !== 'rows') return this.addRecord(head, body);
    this.rows ??= { table: head.table, cutter: new Cutter((lines) => this.addRecord(head, lines)) };
    for (const line of body) await this.rows.cutter.add(line);
  }

  async mark(): Promise<() => Promise<void>> {
    const { length } = this.records;
    return async () => {
      this.records.length = length;
      this.rows = undefined;
    };
  }

  /** Returns the names of the lists. */
  async addLists(paths: string[]): Promise<string[]> {
    const lists: string[] = [];
    const cutter = new Cutter(async (lines) => void lists.push(await this.addPart(listCodec, Buffer.concat(lines))));
    for (const path of paths) await cutter.add(Buffer.from(`${path}\n`));
    await cutter.end();
    return lists;
  }

  async put(key: string, bytes: Buffer): Promise<void> {
    this.signal.throwIfAborted();
    await this.target.put(key, bytes);
    this.present.add(key);
    this.addedBytes += bytes.length;
  }

  private async addRecord(head: RecordHead, body: Buffer[]): Promise<void> {
    this.records.push(
      await this.addPart(this.codec, Buffer.concat([Buffer.from(`${JSON.stringify(head)}\n`), ...body])),
    );
  }

  private async addPart(codec: Codec, plain: Buffer): Promise<string> {
    const name = codec.nameOf(plain);
    if (!this.present.has(partKey(name))) await this.put(partKey(name), await codec.pack(name, plain));
    return name;
  }
}
