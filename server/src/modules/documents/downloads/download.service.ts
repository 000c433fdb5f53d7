import { Readable } from 'node:stream';
import { buffer } from 'node:stream/consumers';
import type { FilterQuery } from '@mikro-orm/core';
import { ZipFile } from 'yazl';
import { type ScanState, whyHeld } from '#common/files/scan-states';
import { displayName } from '#common/text';
import type { Viewer } from '../../../graphql/context';
import { idOrNone } from '../../../platform/database';
import { KeyedMutex } from '../../../platform/keyed-mutex';
import type { Platform } from '../../../platform/platform';
import type { AuditService } from '../../audit';
import type { Part, View } from '../reading/protocol';
import { askReader } from '../reading/run-reader';
import { scanStateOf } from '../scanning/scan-state';
import { ArchiveNames } from './archive-names';
import { auditFiles } from '../files/audit-files';
import { ClientFile } from '../files/file.entity';
import { visibleTo } from '../files/file.service';

export type Selection = { ids: string[] } | { clientId: string; taxYear?: number };

const byName = (a: string, b: string): number => a.localeCompare(b, 'en', { numeric: true });

const yearOf = ({ taxYear }: ClientFile): string => String(taxYear ?? 'No year');

/** Hands files out. The audit log has each one before its first byte leaves. */
export class DownloadService {
  /** One of each kind at a time, since each holds whole files in memory and starts a process. */
  private readonly turns = new KeyedMutex();

  constructor(
    private readonly platform: Platform,
    private readonly audit: AuditService,
  ) {}

  /** All that was asked for, or nothing: an archive that quietly lacked a file would pass for complete. */
  async select(viewer: Viewer, selection: Selection): Promise<ClientFile[]> {
    if ('clientId' in selection) {
      const { clientId, taxYear } = selection;
      return this.matching(viewer, { owner: idOrNone(clientId), ...(taxYear && { taxYear }) });
    }
    const files = await this.matching(viewer, { id: selection.ids.map(idOrNone) });
    return files.length < new Set(selection.ids).size ? [] : files;
  }

  matching(viewer: Viewer, where: FilterQuery<ClientFile>): Promise<ClientFile[]> {
    const options = { populate: ['owner'], orderBy: { receivedAt: 'asc', id: 'asc' } } as const;
    return this.platform.db.em().find(ClientFile, { $and: [visibleTo(viewer), where] }, options);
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

  /** A page of a picture that browsers cannot show, as a WebP, or the start of a text. */
  async view(viewer: Viewer, file: ClientFile, page: number): Promise<View | null> {
    return this.turns.run('view', async () => {
      const bytes = await buffer(await this.open(viewer, file, true));
      return askReader({ do: 'view', bytes, mediaType: file.mediaType ?? '', page });
    });
  }

  /** One PDF, with a bookmark for each year and document. One that cannot go in has a page that says why. */
  async bind(viewer: Viewer, wanted: ClientFile[]): Promise<Uint8Array | null> {
    const files = wanted.filter(({ openCopyId }) => !wanted.some(({ id }) => id === openCopyId));
    const several = new Set(files.map((file) => file.owner.id)).size > 1;
    const groupOf = (file: ClientFile): string =>
      several ? `${displayName(file.owner)}, ${yearOf(file)}` : yearOf(file);
    const inOrder = files.toSorted((a, b) => byName(groupOf(a), groupOf(b)) || byName(a.name, b.name));
    const given = files.filter((file) => !this.whyHeld(file));
    return this.turns.run('bind', async () => {
      await this.platform.db.transaction((tx) => auditFiles(this.audit, tx, 'FILE_DOWNLOADED', viewer, given));
      const parts: Part[] = [];
      for (const file of inOrder) {
        const content = this.whyHeld(file) ?? (await buffer(this.platform.blobs.read(file.id)));
        const title = file.sentBackAt ? `${file.name} (sent back)` : file.name;
        parts.push({ group: groupOf(file), title, mediaType: file.mediaType ?? '', content });
      }
      return askReader({ do: 'bind', parts });
    });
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
    let reading: Readable | undefined;
    zip.on('error', (error: Error) => output.destroy(error));
    output.once('close', () => reading?.destroy());
    if (leftOut.length > 0) zip.addBuffer(Buffer.from(leftOut.join('')), names.file('', 'FILES LEFT OUT.txt'));
    for (const file of files) {
      const folder = `${names.folder(file.owner.id, displayName(file.owner))}${yearOf(file)}/`;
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
