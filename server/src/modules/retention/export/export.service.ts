import { Readable } from 'node:stream';
import { ZipFile } from 'yazl';
import { firm } from '#common/firm/current';
import { displayName, plural } from '#common/text';
import { formatDate } from '#common/time';
import type { Viewer } from '../../../graphql/context';
import { idOrNone } from '../../../platform/database';
import type { Platform } from '../../../platform/platform';
import { Client, listed, scope } from '../../clients';
import { ArchiveNames } from '../../documents';
import { indexPage, type Placed } from './index-page';
import type { Entry, Sources } from './section';
import { sections } from './sections';

async function* piecesOf(source: AsyncIterable<Buffer | string> | Promise<Buffer>): AsyncGenerator<Buffer | string> {
  if (source instanceof Promise) yield await source;
  else yield* source;
}

/** Made as it is read, one file open at a time. A file that cannot be read cuts it short, so it never passes for whole. */
function zipOf(index: string, placed: Placed[]): Readable {
  const zip = new ZipFile();
  const output = zip.outputStream as Readable;
  let reading: Readable | undefined;
  zip.on('error', (error: Error) => output.destroy(error));
  output.once('close', () => reading?.destroy());
  zip.addBuffer(Buffer.from(index), 'index.html');
  for (const { path, entry } of placed) {
    if ('text' in entry) zip.addBuffer(Buffer.from(entry.text), path, { mtime: entry.date });
    if (!('open' in entry)) continue;
    zip.addReadStreamLazy(path, { mtime: entry.date, compress: false }, (ready) => {
      if (output.destroyed) return;
      reading = Readable.from(piecesOf(entry.open()), { objectMode: false });
      ready(
        null,
        reading.on('error', (error) => output.destroy(error)),
      );
    });
  }
  zip.end();
  return output;
}

/** Everything of one client's, as a ZIP of folders with an index. */
export class ExportService {
  constructor(
    private readonly platform: Platform,
    private readonly use: Sources,
  ) {}

  find(viewer: Viewer, id: string): Promise<Client | null> {
    return this.platform.db.em().findOne(Client, { $and: [{ id: idOrNone(id) }, listed(), scope(viewer).sees('id')] });
  }

  /** `forClient` leaves out what only staff see. It is always so when the client asks. */
  async open(viewer: Viewer, client: Client, forClient: boolean): Promise<Readable> {
    const { platform, use } = this;
    const asClient = {
      isAdmin: false,
      role: null,
      clientIds: [client.id],
      ownClientId: client.id,
      email: client.email,
    };
    const reader: Viewer = viewer.isAdmin && forClient ? { ...viewer, ...asClient } : viewer;
    const entries: Entry[] = [];
    for (const gather of Object.values(sections)) {
      entries.push(...(await gather({ platform, use, em: platform.db.em(), client, reader })));
    }
    const names = new ArchiveNames();
    const placed = entries.map((entry) => ({
      entry,
      path: names.file(entry.folder.map((step) => `${step}/`).join(''), entry.name),
    }));

    const leftOut = entries.filter((entry) => 'leftOut' in entry).length;
    const copy = reader.isAdmin ? "The firm's copy, with staff's notes" : "The client's copy";
    const said = `${copy}: ${plural(entries.length - leftOut, 'file')}${leftOut ? `, and ${leftOut} left out` : ''}`;
    await use.audit.recordAlone('CLIENT_EXPORTED', viewer, { person: client, detail: said });
    const introduction = `${said}. Exported from ${firm.name} on ${formatDate(platform.clock.now())}.`;
    return zipOf(indexPage(`Records of ${displayName(client)}`, introduction, placed), placed);
  }
}
