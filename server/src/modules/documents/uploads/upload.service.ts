import { LockMode } from '@mikro-orm/core';
import { type Judged, judgeContent } from '#common/file-types';
import { checkFile } from '#common/files/rules';
import type { Problem } from '#common/problem';
import { type UploadDetails, uploadSchema } from '#common/validation/upload';
import type { Viewer } from '../../../graphql/context';
import type { StoredBlob } from '../../../platform/blobs/blob.entity';
import type { StoredChunk } from '../../../platform/blobs/blobs';
import { idOrNone, type Transaction } from '../../../platform/database';
import { requireFeature } from '../../../platform/features';
import type { Platform } from '../../../platform/platform';
import { parseInput, Refusal, refuseIf } from '../../../platform/refusal';
import { StorageFullError } from '../../../platform/storage/storage';
import type { AuditService } from '../../audit';
import { accessEnded, Client, lockClient, scope } from '../../clients';
import { auditFiles } from '../files/audit-files';
import { ClientFile } from '../files/file.entity';
import { type FileService, visibleTo } from '../files/file.service';
import type { QuarantineService } from '../scanning/quarantine.service';
import type { AdmissionService } from './admission.service';
import type { DiscardService } from './discard.service';

export interface Progress {
  receivedBytes: number;
  file?: ClientFile;
  wasHere?: boolean;
  waitedMs?: number;
  userErrors: Problem[];
}

/** Reads the request's chunk, given how many bytes the file still has room for. */
type ChunkSource = (room: number) => AsyncIterable<Buffer>;

interface Collaborators {
  admissions: AdmissionService;
  audit: AuditService;
  discards: DiscardService;
  files: FileService;
  quarantine: QuarantineService;
}

const ATTACHMENTS_ARE_FOR_STAFF: Problem = {
  code: 'STAFF_ONLY',
  field: 'asAttachment',
  message: 'Only staff can attach a file to an invoice.',
};

const HIDING_IS_FOR_STAFF: Problem = { code: 'STAFF_ONLY', field: 'staffOnly', message: 'Only staff can hide a file.' };

const STORAGE_FULL: Problem = {
  code: 'STORAGE_FULL',
  message: "The firm's server has run out of disk space, so this file cannot be stored yet. Please try again later.",
  retryAfterSeconds: 300,
};

/** The device still has its copy, so starting again is the cure for damage in storage too. */
const damaged = ({ name }: ClientFile): Problem => ({
  code: 'HASH_MISMATCH',
  field: 'sha256',
  message: `File "${name}" was damaged on the way. Please send it again.`,
});

const MOVE_ON = `update client_file set received_bytes = $5, touched_at = $6
  where id = $4 and state = 'receiving' and received_bytes = $1 returning id`;

/** What the sender should know of an upload as it stands. One that the server does not know starts from zero. */
function progressOf(file: ClientFile | null, { size, sha256 }: UploadDetails): Progress {
  if (!file) return { receivedBytes: 0, userErrors: [] };
  if (file.size !== size || file.sha256 !== sha256) {
    const message = 'This file has changed since it began to upload. Please pick the file again.';
    throw new Refusal({ code: 'UPLOAD_CHANGED', field: 'uploadId', message });
  }
  if (file.state === 'withdrawn') {
    throw new Refusal({
      code: 'FILE_WITHDRAWN',
      message: `File "${file.name}" arrived earlier and was then withdrawn.`,
    });
  }
  return { receivedBytes: file.receivedBytes, file: file.state === 'receiving' ? undefined : file, userErrors: [] };
}

/** The receiving end of the upload protocol in docs/uploads.md. */
export class UploadService {
  constructor(
    private readonly platform: Platform,
    private readonly use: Collaborators,
  ) {}

  receive(viewer: Viewer, input: unknown, source: ChunkSource): Promise<Progress> {
    return this.platform.turns.take(async (turn) => {
      const progress = await this.receiveNow(viewer, input, (room) => turn.paced(source(room)));
      return { ...progress, waitedMs: Math.round(turn.waitedMs) };
    });
  }

  private async receiveNow(viewer: Viewer, input: unknown, source: ChunkSource): Promise<Progress> {
    const details = parseInput(uploadSchema, input);
    if (!details.asAttachment) requireFeature(this.platform.config, 'fileUpload');
    else if (!viewer.isAdmin) throw new Refusal(ATTACHMENTS_ARE_FOR_STAFF);
    if (details.staffOnly && !viewer.isAdmin) throw new Refusal(HIDING_IS_FOR_STAFF);
    refuseIf(checkFile(details));
    const { uploadId, offset } = details;

    let file = await this.find(viewer, uploadId);
    if (!file && offset === 0) file = await this.use.admissions.admit(viewer, details);
    if (file) await this.checkOwner(viewer, file, details);
    const before = progressOf(file, details);
    if (file?.state !== 'receiving' || offset !== file.receivedBytes) {
      return { ...before, wasHere: file ? file.uploadId !== uploadId : undefined };
    }

    let problems: Problem[] = [];
    try {
      const blob = await this.platform.blobs.getChunked(file.id);
      const chunk = await this.platform.blobs.writeChunk(blob, offset, source(file.size - offset));
      const receivedBytes = offset + chunk.length;
      if (receivedBytes === file.size) await this.finish(viewer, file, blob, chunk);
      else if (await this.extend(blob, chunk)) return { receivedBytes, userErrors: [] };
    } catch (error) {
      problems = await this.explain(error, file);
    }
    const after = progressOf(await this.find(viewer, uploadId), details);
    // If a second request for the same chunk got further, what went wrong with this one no longer matters.
    return after.receivedBytes > offset ? after : { ...after, userErrors: problems };
  }

  async find(viewer: Viewer, uploadId: string): Promise<ClientFile | null> {
    const [file] = await this.platform.db.readsFor(viewer).find(ClientFile, { uploader: viewer.id, uploadId }, {});
    return file ?? null;
  }

  /** The file that an upload became, if its sender may still see it. */
  async arrived(viewer: Viewer, uploadId: string): Promise<ClientFile | null> {
    return this.platform.db.em().findOne(ClientFile, { $and: [visibleTo(viewer), { uploader: viewer.id, uploadId }] });
  }

  /** Hands an upload of this person's to the invoice that will keep its blob. Null if it has gone, or been taken. */
  async takeAttachment(tx: Transaction, viewer: Viewer, id: string): Promise<ClientFile | null> {
    const where = { id: idOrNone(id), uploader: viewer.id, state: 'attachment' as const };
    const upload = await tx.findOne(ClientFile, where, { lockMode: LockMode.PESSIMISTIC_WRITE });
    if (upload) tx.remove(upload);
    return upload;
  }

  /** Access can end between two chunks, and an upload never changes its client. */
  private async checkOwner(viewer: Viewer, file: ClientFile, { clientId, name }: UploadDetails): Promise<void> {
    const em = this.platform.db.em();
    const { id } = file.owner;
    const isCovered = await scope(viewer).covers(em, [id]);
    // A device that missed its receipt may ask again after staff have moved or hidden the file.
    if (file.state === 'received' && file.filedBy === 'staff' && (!isCovered || (file.staffOnly && !viewer.isAdmin))) {
      const message = `File "${name}" arrived earlier, and your accountant has since filed it elsewhere.`;
      throw new Refusal({ code: 'FILE_WITHDRAWN', message });
    }
    if (!isCovered) {
      throw accessEnded(file.state === 'received' ? `"${name}" had already arrived.` : 'This was not sent.');
    }
    if (file.state !== 'receiving' && file.filedBy) return;
    if (
      clientId == null
        ? !file.fromFirm
        : clientId === id || (await em.count(Client, { id: idOrNone(clientId), mergedInto: id }))
    )
      return;
    const message = 'This upload began for a different client. Please pick the file again.';
    throw new Refusal({ code: 'UPLOAD_CHANGED', field: 'clientId', message });
  }

  // In both of these the upload may have moved on, or gone, while the chunk was being written. If the commit's outcome is
  // unknown, the object stays: a stray is swept later, but a missing one is a lost chunk.

  private async extend(blob: StoredBlob, chunk: StoredChunk): Promise<boolean> {
    const { blobs, clock } = this.platform;
    const isAdded = await blobs.addEarlyChunk(chunk, MOVE_ON, [blob.id, chunk.start + chunk.length, clock.now()]);
    await (isAdded ? blobs.beginReadBack(blob, chunk) : blobs.discardChunk(blob.id, chunk));
    return isAdded;
  }

  private async finish(viewer: Viewer, begun: ClientFile, blob: StoredBlob, chunk: StoredChunk): Promise<void> {
    const { db, blobs, clock } = this.platform;
    const judged = await this.judge(begun, blob, chunk);
    const isAdded =
      judged &&
      (await db.transaction(async (tx) => {
        await lockClient(tx, begun.owner.id);
        const unmoved = { id: begun.id, state: 'receiving' as const, receivedBytes: chunk.start };
        const file = await tx.findOne(ClientFile, unmoved, { lockMode: LockMode.PESSIMISTIC_WRITE });
        if (!file) return false;
        await blobs.addLastChunk(tx, blob.id, chunk);
        tx.assign(file, { receivedBytes: file.size, touchedAt: clock.now() });
        await this.complete(tx, viewer, file, judged);
        return true;
      }));
    if (!isAdded) await blobs.discardChunk(blob.id, chunk);
  }

  /** The kind of an upload that ends with this chunk, or null if it was cancelled. One that is refused leaves nothing behind. */
  private async judge(file: ClientFile, blob: StoredBlob, last: StoredChunk): Promise<Judged | null> {
    const { db, blobs } = this.platform;
    // Of what was stored, so that a receipt vouches for the disk and not just the wire.
    const found = await blobs.readBack(blob, last);
    const inspected = found?.sha256 === file.sha256 ? judgeContent(file.name, found) : { problem: damaged(file) };
    const leaving = file.asAttachment && 'mediaType' in inspected;
    const verdict = (leaving && (await this.use.quarantine.screen(file, blobs.read(file.id, last)))) || inspected;
    if ('mediaType' in verdict) return verdict;
    if (!(await db.em().count(ClientFile, file.id))) return null;
    await blobs.discardChunk(file.id, last);
    await this.use.discards.refuse(file);
    throw new Refusal(verdict.problem);
  }

  private async complete(
    tx: Transaction,
    viewer: Viewer,
    file: ClientFile,
    { name, mediaType }: Judged,
  ): Promise<void> {
    tx.assign(file, { mediaType, receivedAt: file.touchedAt, state: file.asAttachment ? 'attachment' : 'received' });
    file.rename(name);
    if (file.asAttachment) return;
    if (file.fromFirm) file.reviewedAt = file.receivedAt;
    // Neither the firm's own papers nor its scan of the client's are news to the client.
    if (file.staffOnly || (file.fromFirm && file.requestItemIds.length > 0)) file.announcedAt = file.receivedAt;
    await auditFiles(this.use.audit, tx, 'FILE_UPLOADED', viewer, [file]);
    await tx.flush();
    await this.use.files.received.emit(tx, file);
  }

  private async explain(error: unknown, file: ClientFile): Promise<Problem[]> {
    if (error instanceof StorageFullError) this.platform.log.error({ err: error }, 'storage is full');
    else if (!(error instanceof Refusal)) {
      // Cancelling an upload takes its folder from under a chunk that is still being written.
      if (await this.platform.db.em().count(ClientFile, file.id)) throw error;
      return [];
    }
    const problems = error instanceof Refusal ? error.problems : [STORAGE_FULL];
    // A refused first chunk leaves nothing behind. One cut off keeps its room, since it is about to be sent again.
    if (file.receivedBytes === 0 && problems[0]?.code !== 'CHUNK_INCOMPLETE') await this.use.discards.refuse(file);
    return problems;
  }
}
