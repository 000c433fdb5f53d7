import { LockMode } from '@mikro-orm/core';
import { checkFile } from '#common/files/rules';
import type { Problem } from '#common/problem';
import { type UploadDetails, uploadSchema } from '#common/validation/upload';
import type { Viewer } from '../../graphql/context';
import type { Transaction } from '../../platform/database';
import { requireFeature } from '../../platform/features';
import type { Platform } from '../../platform/platform';
import { parseInput, Refusal, refuseIf } from '../../platform/refusal';
import { StorageFullError } from '../../platform/storage/storage';
import type { AccountService } from '../accounts/account.service';
import type { AuditService } from '../audit/audit.service';
import { auditFiles } from '../files/audit-files';
import { FileChunk } from '../files/chunk.entity';
import type { ContentService, StoredChunk } from '../files/content.service';
import { ClientFile, sentBy } from '../files/file.entity';
import type { QuarantineService } from '../scanning/quarantine.service';
import type { ScanService } from '../scanning/scan.service';
import type { AnswerService } from '../requests/answer.service';
import type { AdmissionService } from './admission.service';
import type { DiscardService } from './discard.service';
import { inspect } from './inspect';
import type { NoticeService } from './notice.service';

export interface Progress {
  receivedBytes: number;
  file?: ClientFile;
  userErrors: Problem[];
}

/** Reads the request's chunk, given how many bytes the file still has room for. */
type ChunkSource = (room: number) => AsyncIterable<Buffer>;

interface Collaborators {
  accounts: AccountService;
  admissions: AdmissionService;
  answers: AnswerService;
  audit: AuditService;
  contents: ContentService;
  discards: DiscardService;
  notices: NoticeService;
  quarantine: QuarantineService;
  scans: ScanService;
}

const ATTACHMENTS_ARE_FOR_STAFF: Problem = {
  code: 'STAFF_ONLY',
  field: 'asAttachment',
  message: 'Only staff can attach a file to an invoice.',
};

const STORAGE_FULL: Problem = {
  code: 'STORAGE_FULL',
  message: "The firm's server has run out of disk space, so this file cannot be stored yet. Please try again later.",
  retryAfterSeconds: 300,
};

/** What the sender should know of an upload as it stands. One that the server does not know starts from zero. */
function progressOf(file: ClientFile | null, { size, sha256, clientId }: UploadDetails): Progress {
  if (!file) return { receivedBytes: 0, userErrors: [] };
  if (file.size !== size || file.sha256 !== sha256) {
    const message = 'This upload began with a different size or hash. Please pick the file again.';
    throw new Refusal({ code: 'UPLOAD_CHANGED', field: 'uploadId', message });
  }
  if ((file.fromFirm ? file.owner.id : null) !== (clientId ?? null)) {
    const message = 'This upload began for a different client. Please pick the file again.';
    throw new Refusal({ code: 'UPLOAD_CHANGED', field: 'clientId', message });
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

  async receive(viewer: Viewer, input: unknown, source: ChunkSource): Promise<Progress> {
    const details = parseInput(uploadSchema, input);
    if (!details.asAttachment) requireFeature(this.platform.config, 'fileUpload');
    else if (!viewer.isAdmin) throw new Refusal(ATTACHMENTS_ARE_FOR_STAFF);
    refuseIf(checkFile(details));
    const { uploadId, offset } = details;
    if (details.clientId != null && !viewer.isAdmin) {
      throw new Refusal({ code: 'STAFF_ONLY', field: 'clientId', message: "Only staff can add to a client's files." });
    }

    let file = await this.find(viewer, uploadId);
    if (!file && offset === 0) file = await this.use.admissions.admit(viewer, details);
    const before = progressOf(file, details);
    if (file?.state !== 'receiving' || offset !== file.receivedBytes) return before;

    let problems: Problem[] = [];
    try {
      await this.append(viewer, file, await this.use.contents.write(file, offset, source(file.size - offset)));
    } catch (error) {
      problems = await this.explain(error, file);
    }
    const after = progressOf(await this.find(viewer, uploadId), details);
    // If a second request for the same chunk got further, what went wrong with this one no longer matters.
    return after.receivedBytes > offset ? after : { ...after, userErrors: problems };
  }

  find(viewer: Viewer, uploadId: string): Promise<ClientFile | null> {
    const where = { $and: [sentBy(viewer.id), { uploadId }] };
    return this.platform.db.em().findOne(ClientFile, where);
  }

  /** If the commit's outcome is unknown, the object stays: a stray is swept later, but a missing one is a lost chunk. */
  private async append(viewer: Viewer, file: ClientFile, chunk: StoredChunk): Promise<void> {
    const { contents, discards, accounts, audit, notices } = this.use;
    if (chunk.start + chunk.length < file.size) {
      const recorded = await this.platform.db.transaction((tx) => this.record(tx, file, chunk));
      if (!recorded) await contents.discardChunk(file, chunk);
      return;
    }

    const earlier = chunk.start === 0 ? [] : await contents.chunksOf(file);
    const chunks = [...earlier.filter(({ start }) => start < chunk.start), chunk];
    const inspected = await inspect(file, contents.read(file, chunks));
    const leaving = file.asAttachment && 'mediaType' in inspected;
    const verdict = (leaving && (await this.use.quarantine.screen(file, contents.read(file, chunks)))) || inspected;
    if ('problem' in verdict) {
      await contents.discardChunk(file, chunk);
      await discards.refuse(file);
      throw new Refusal(verdict.problem);
    }
    const completed = await this.platform.db.transaction(async (tx) => {
      await accounts.lock(tx, file.owner.id);
      const whole = await this.record(tx, file, chunk);
      if (!whole) return false;
      const state = whole.asAttachment ? 'attachment' : 'received';
      tx.assign(whole, { state, mediaType: verdict.mediaType, receivedAt: whole.touchedAt });
      if (whole.asAttachment) return true;
      if (whole.fromFirm) whole.reviewedAt = whole.receivedAt;
      await auditFiles(audit, tx, 'FILE_UPLOADED', viewer, [whole]);
      await tx.flush();
      await this.use.scans.request(tx);
      await contents.bookStraySweep(tx, whole);
      await this.use.answers.fileArrived(tx, whole);
      await notices.announceIfComplete(tx, whole);
      return true;
    });
    await (completed ? contents.discardStrays(file, chunks) : contents.discardChunk(file, chunk));
  }

  /** Null if the upload has moved on, or gone, while the chunk was being written. */
  private async record(tx: Transaction, { id }: ClientFile, chunk: StoredChunk): Promise<ClientFile | null> {
    const unmoved = { id, state: 'receiving' as const, receivedBytes: chunk.start };
    const file = await tx.findOne(ClientFile, unmoved, { lockMode: LockMode.PESSIMISTIC_WRITE });
    if (!file) return null;
    tx.create(FileChunk, { file, ...chunk });
    return tx.assign(file, { receivedBytes: chunk.start + chunk.length, touchedAt: this.platform.clock.now() });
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
