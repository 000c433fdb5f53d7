import { posix } from 'node:path';
import type { Readable } from 'node:stream';
import { promisify } from 'node:util';
import { SaxesParser } from 'saxes';
import yauzl, { type Entry, type Options, type ZipFile } from 'yauzl';
import { MIB } from '#common/limits';
import { Refusal } from '../../../platform/refusal';
import { tooLarge, unreadable } from './sheet';

// A sheet of 10,000 rows with all of Outlook's columns unpacks to about half of this.
const MAX_UNPACKED_BYTES = 64 * MIB;
const MAX_DEPTH = 50;
// The parser holds a whole tag or text, at many times its size. Excel's longest cell has 32,767 characters.
const MAX_TOKEN_BYTES = 2 * MIB;
// Excel allows a sheet 65,530 links.
const MAX_RELATIONSHIPS = 100_000;

export type Attributes = Record<string, string>;

/** Names come without their namespace prefix, which differs from one program to the next. */
export interface Visitor {
  open?: (name: string, attributes: Attributes) => void;
  text?: (text: string) => void;
  close?: (name: string) => void;
  done?: () => boolean;
}

export interface Relationship {
  type: string;
  /** A part's path from the package's root, or an outside address. */
  target: string;
}

const local = (name: string): string => name.slice(name.indexOf(':') + 1);

/** The id by which an element names one of its part's relationships. */
export const relationshipId = (attributes: Attributes): string =>
  Object.entries(attributes).find(([name]) => name.endsWith(':id'))?.[1] ?? '';

function damaged(error: unknown): never {
  if (error instanceof Refusal) throw error;
  throw unreadable('This workbook is damaged. Open it in Excel, and save it again as XLSX or CSV.');
}

/** The XML parts of an XLSX file, streamed. Spreadsheet libraries unpack the whole file first, whatever its size. */
export class XlsxPackage {
  private unpacked = 0;

  private constructor(
    private readonly zip: ZipFile,
    private readonly entries: Map<string, Entry>,
  ) {}

  static async open(bytes: Buffer): Promise<XlsxPackage> {
    const zip = await promisify<Buffer, Options, ZipFile>(yauzl.fromBuffer)(bytes, {}).catch(damaged);
    const entries = new Map<string, Entry>();
    zip.on('entry', (entry: Entry) => entries.set(entry.fileName.toLowerCase(), entry));
    await new Promise((resolve, reject) => zip.on('end', resolve).on('error', reject)).catch(damaged);
    return new XlsxPackage(zip, entries);
  }

  /** A part that is missing reads as empty. */
  async visit(path: string, visitor: Visitor): Promise<void> {
    const entry = this.entries.get(path.toLowerCase());
    if (!entry) return;
    // yauzl stops an entry that runs past its declared size, so the declaration can be relied on.
    if ((this.unpacked += entry.uncompressedSize) > MAX_UNPACKED_BYTES) {
      throw tooLarge(`This workbook unpacks to over ${MAX_UNPACKED_BYTES / MIB} MB. Save the list of clients as CSV.`);
    }
    await this.stream(entry, visitor).catch(damaged);
  }

  async relationshipsOf(path: string): Promise<Map<string, Relationship>> {
    const folder = posix.dirname(path);
    const found = new Map<string, Relationship>();
    await this.visit(posix.join(folder, '_rels', `${posix.basename(path)}.rels`), {
      open(_name, { Id, Type = '', Target = '', TargetMode }) {
        const target = TargetMode === 'External' ? Target : posix.resolve('/', folder, Target).slice(1);
        if (Id) found.set(Id, { type: posix.basename(Type), target });
      },
      done: () => found.size > MAX_RELATIONSHIPS,
    });
    return found;
  }

  private async stream(entry: Entry, { open, text, close, done }: Visitor): Promise<void> {
    const parser = new SaxesParser({ position: false });
    let [depth, sinceTag] = [0, 0];
    parser.on('opentag', ({ name, attributes }) => {
      if (++depth > MAX_DEPTH) throw new Error('Nested too deeply.');
      sinceTag = 0;
      open?.(local(name), attributes as Attributes);
    });
    parser.on('closetag', ({ name }) => {
      depth--;
      close?.(local(name));
    });
    if (text) for (const event of ['text', 'cdata'] as const) parser.on(event, text);
    const stream = await new Promise<Readable>((resolve, reject) =>
      this.zip.openReadStream(entry, (error, opened) => (error ? reject(error) : resolve(opened))),
    );
    const decoder = new TextDecoder();
    for await (const piece of stream) {
      sinceTag += piece.length;
      parser.write(decoder.decode(piece, { stream: true }));
      if (sinceTag > MAX_TOKEN_BYTES) throw new Error('A tag or a text is too long.');
      if (done?.()) return;
    }
    parser.close();
  }
}
