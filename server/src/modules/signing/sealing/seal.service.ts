import { buffer } from 'node:stream/consumers';
import { setTimeout as sleep } from 'node:timers/promises';
import { MINUTE_MS, SECOND_MS } from '#common/limits';
import { addMs } from '../../../platform/clock';
import type { Transaction } from '../../../platform/database';
import { DomainEvent } from '../../../platform/domain-event';
import type { Queue } from '../../../platform/jobs';
import { KeyedMutex } from '../../../platform/keyed-mutex';
import type { Platform } from '../../../platform/platform';
import type { AuditServices } from '../../audit';
import { type DocumentsServices, makeFile, runReader, type Source } from '../../documents';
import { printer } from '../printer';
import { lockRequest, shownBlobOf } from '../requests/find';
import type { NoticeService } from '../requests/notice.service';
import { SignatureRequest, SignatureStatus } from '../requests/request.entity';
import { checksOf } from '../signers/identity-check.entity';
import { signersOf } from '../signers/signer.entity';
import { personOf } from '../signers/signer.service';
import { asSigned, markedPages } from './signed';
import type { Seal } from './seal';

const SIGNER_WAITS_MS = 8 * SECOND_MS;
const OVERDUE_MS = 5 * MINUTE_MS;

type Collaborators = AuditServices & Pick<DocumentsServices, 'scans'> & { seal: Seal; signingNotices: NoticeService };

/** Makes the signed file. The rows are the work list, so a job that is lost or repeated does no harm. */
export class SealService {
  /** The request has its signed file. Handlers run under its client's lock. */
  readonly sealed = new DomainEvent<SignatureRequest>();
  private readonly queue: Queue<{ id: string }>;
  private readonly turns = new KeyedMutex();

  constructor(
    private readonly platform: Platform,
    private readonly use: Collaborators,
  ) {
    this.queue = platform.jobs.queue('seal', ({ id }) => this.sealNow(id));
  }

  /** In the transaction of the last signature. Its reply waits a little, so that the signed file is usually there. */
  async begin(tx: Transaction, request: SignatureRequest): Promise<void> {
    const { db, clock } = this.platform;
    const { id } = request;
    request.moveTo(SignatureStatus.SEALING, clock.now());
    await this.queue.add(tx, { id });
    // The job reports a failure, and tries again.
    db.afterCommit(tx, () =>
      Promise.race([this.sealNow(id).catch(() => undefined), sleep(SIGNER_WAITS_MS, undefined, { ref: false })]),
    );
  }

  /** For those whose job was lost, as in a restore, or has given up. */
  async resume(): Promise<void> {
    const { db, clock, log } = this.platform;
    const overdue = { state: SignatureStatus.SEALING, endedAt: { $lt: addMs(clock.now(), -OVERDUE_MS) } };
    for (const { id } of await db.em().find(SignatureRequest, overdue)) {
      await this.sealNow(id).catch((err: unknown) => log.error({ err, requestId: id }, 'sealing failed'));
    }
  }

  private sealNow(id: string): Promise<void> {
    const { db } = this.platform;
    return this.turns.run('', async () => {
      const found = await db
        .em()
        .findOne(SignatureRequest, { id, state: SignatureStatus.SEALING }, { populate: ['client'] });
      if (!found) return;
      await makeFile(this.platform, await this.render(found), (add) =>
        db.transaction(async (tx) => {
          const request = await lockRequest(tx, { id, state: SignatureStatus.SEALING });
          // Another process has sealed it meanwhile.
          if (!request) return;
          const { original, client: owner, sentBy: uploader, title } = await tx.populate(request, ['original']);
          const filing = {
            category: original?.category ?? 'GENERAL',
            taxYear: original?.taxYear,
            filedBy: 'staff',
          } as const;
          const from = { owner, uploader, fromFirm: true, reviewedAt: this.platform.clock.now() };
          request.signedFile = add(tx, { ...from, ...filing, name: `${title} (signed).pdf` });
          await this.finish(tx, request);
        }),
      );
    });
  }

  private async render(request: SignatureRequest): Promise<Buffer> {
    const { db, blobs, jobs } = this.platform;
    const em = db.em();
    const signers = await em.populate(await signersOf(em, request), ['request', 'paperFile']);
    const [checks, seal] = [await checksOf(em, signers.map(personOf)), await this.use.seal.details()];
    const drawn = await printer('renderSignatures', asSigned(request, signers, checks, seal));
    const enclosures: Source[] = [];
    for (const paper of new Set(signers.flatMap(({ paperFile }) => paperFile ?? []))) {
      enclosures.push({ bytes: await buffer(blobs.read(paper.id)), mediaType: paper.mediaType ?? '' });
    }
    const [bytes, marks] = [
      await buffer(blobs.read(shownBlobOf(request))),
      { bytes: drawn, over: markedPages(signers) },
    ];
    const { answer } = await runReader(
      { do: 'stamp', bytes, marks, enclosures, seal },
      { urgent: true, signal: jobs.stopSignal },
    );
    return this.use.seal.apply(answer);
  }

  private async finish(tx: Transaction, request: SignatureRequest): Promise<void> {
    const { audit, scans, signingNotices } = this.use;
    const { id: recordId, client: person, signedFile, title } = request;
    request.moveTo(SignatureStatus.SIGNED, this.platform.clock.now());
    audit.record(tx, 'SIGNATURE_SEALED', null, {
      person,
      recordId,
      fileId: signedFile?.id,
      detail: `${title}. SHA-256 ${signedFile?.sha256}`,
    });
    const signers = await signersOf(tx, request);
    for (const signer of signers) signer.drawing = null;
    await tx.flush();
    await scans.wake(tx);
    await signingNotices.signed(tx, request, signers);
    await this.sealed.emit(tx, request);
  }
}
