import { Readable } from 'node:stream';
import { ZipFile } from 'yazl';
import { type ScanState, whyHeld } from '#common/files/scan-states';
import { displayName } from '#common/text';
import type { Viewer } from '../../../graphql/context';
import { idOrNone } from '../../../platform/database';
import type { Platform } from '../../../platform/platform';
import type { AuditService } from '../../audit';
import { scanStateOf } from '../scanning/scan-state';
import { ArchiveNames } from './archive-names';
import { auditFiles } from './audit-files';
import { ClientFile } from './file.entity';
import { visibleTo } from './file.service';

export type Selection = { ids: string[] } | { clientId: string };

/** Hands files out. The audit log has each one before its first byte leaves. */
export class DownloadService {
  constructor(
    private readonly platform: Platform,
    private readonly audit: AuditService,
  ) {}

  /** All that was asked for, or nothing: an archive that quietly lacked a file would pass for complete. */
  async select(viewer: Viewer, selection: Selection): Promise<ClientFile[]> {
    const wanted = 'ids' in selection ? { id: selection.ids.map(idOrNone) } : { owner: idOrNone(selection.clientId) };
    const options = { populate: ['owner'], orderBy: { receivedAt: 'asc', id: 'asc' } } as const;
    const files = await this.platform.db.em().find(ClientFile, { $and: [visibleTo(viewer), wanted] }, options);
    return 'ids' in selection && files.length < new Set(selection.ids).size ? [] : files;
  }

  scanState(file: ClientFile): ScanState {
    return scanStateOf(this.platform, file);
  }

  /** Why the virus scanner keeps this file from everyone, if it does. */
  whyHeld(file: ClientFile): string | undefined {
    return whyHeld(this.scanState(file));
  }

  async open(viewer: Viewer, file: ClientFile, preview: boolean): Promise<AsyncIterable<Buffer>> {
    if (this.whyHeld(file)) throw new Error(`File ${file.id} is held.`);
    const action = preview ? 'FILE_PREVIEWED' : 'FILE_DOWNLOADED';
    await this.platform.db.transaction((tx) => auditFiles(this.audit, tx, action, viewer, [file]));
    return this.platform.blobs.read(file.id);
  }

  /**
   * A ZIP made as it is read, one file open at a time. Documents are already compressed, so it only stores them.
   * Held files are named in a note instead, or one quarantined file would keep back all the rest for good.
   */
  async openArchive(viewer: Viewer, wanted: ClientFile[]): Promise<Readable> {
    const files = wanted.filter((file) => !this.whyHeld(file));
    const leftOut = wanted
      .filter((file) => this.whyHeld(file))
      .map((file) => `${file.name}: ${this.whyHeld(file)}\r\n`);
    await this.platform.db.transaction((tx) => auditFiles(this.audit, tx, 'FILE_DOWNLOADED', viewer, files));
    const zip = new ZipFile();
    const output = zip.outputStream as Readable;
    const names = new ArchiveNames();
    const severalClients = new Set(files.map((file) => file.owner.id)).size > 1;
    let reading: Readable | undefined;
    zip.on('error', (error: Error) => output.destroy(error));
    output.once('close', () => reading?.destroy());
    if (leftOut.length > 0) zip.addBuffer(Buffer.from(leftOut.join('')), names.file('', 'FILES LEFT OUT.txt'));
    for (const file of files) {
      const folder = severalClients ? names.folder(file.owner.id, displayName(file.owner)) : '';
      const entry = { size: file.size, mtime: file.touchedAt, compress: false };
      zip.addReadStreamLazy(names.file(folder, file.name), entry, (ready) => {
        if (output.destroyed) return;
        reading = Readable.from(this.platform.blobs.read(file.id), { objectMode: false });
        ready(
          null,
          reading.on('error', (error) => output.destroy(error)),
        );
      });
    }
    zip.end();
    return output;
  }
}
