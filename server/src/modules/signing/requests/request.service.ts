import type { FilterQuery } from '@mikro-orm/core';
import { DAY_MS } from '#common/limits';
import { signingLimits } from '#common/signing';
import type { Viewer } from '../../../graphql/context';
import { findPage, type Page, type PageArgs } from '../../../graphql/pagination';
import { searchConditions } from '../../../graphql/search';
import { addMs } from '../../../platform/clock';
import { idOrNone, type Transaction } from '../../../platform/database';
import { DomainEvent } from '../../../platform/domain-event';
import type { Platform } from '../../../platform/platform';
import { notFound, Refusal, refuseIf } from '../../../platform/refusal';
import type { Actor, AuditServices } from '../../audit';
import { type Client, scope } from '../../clients';
import type { ClientFile } from '../../documents';
import type { MailServices } from '../../mail';
import { Signer, signersOf } from '../signers/signer.entity';
import { lockRequest, seenBy, stalledAt } from './find';
import type { NoticeService } from './notice.service';
import { CANCELLABLE, openAt, SignatureRequest, SignatureStatus } from './request.entity';
import { type SignatureFilter, SignatureView } from './request.types';

const { WAITING, SEALING, SIGNED, EXPIRED, CANCELLED } = SignatureStatus;

/** A reminder leaves at least this long in which to sign. */
const AFTER_REMINDER_MS = 7 * DAY_MS;

const ENDINGS: Record<SignatureStatus, string> = {
  WAITING: 'It is waiting for a signature.',
  SEALING: 'Everyone has signed this document.',
  SIGNED: 'Everyone has signed this document.',
  DECLINED: 'A signer has declined this document.',
  EXPIRED: 'The time to sign this document has passed.',
  CANCELLED: 'The signing of this document has been cancelled.',
};

export const notOpen = (status: SignatureStatus): Refusal =>
  new Refusal({ code: `SIGNATURE_${status}`, message: ENDINGS[status] });

/** Lists requests, and does what staff and time do to one that has been sent. */
export class SignatureRequestService {
  /** Handlers run under its client's lock. */
  readonly cancelled = new DomainEvent<SignatureRequest>();

  constructor(
    private readonly platform: Platform,
    private readonly use: AuditServices & MailServices & { signingNotices: NoticeService },
  ) {}

  find(viewer: Viewer, id: string): Promise<SignatureRequest | null> {
    return this.platform.db.em().findOne(SignatureRequest, seenBy(viewer, id), { populate: ['client'] });
  }

  list(viewer: Viewer, filter: SignatureFilter, page: PageArgs): Promise<Page<SignatureRequest>> {
    return findPage(
      this.platform.db.em(),
      SignatureRequest,
      { where: this.matching(viewer, filter), sortBy: 'createdAt' },
      page,
    );
  }

  statusOf(request: SignatureRequest): SignatureStatus {
    return request.statusAt(this.platform.clock.now());
  }

  count(viewer: Viewer, view: SignatureView): Promise<number> {
    return this.platform.db.em().count(SignatureRequest, { $and: this.matching(viewer, { view }) });
  }

  /** Reminds those who have yet to sign, and opens an expired request again. Returns how many it wrote to. */
  chase(viewer: Viewer, id: string): Promise<number> {
    const { db, clock } = this.platform;
    const { audit, mail, signingNotices } = this.use;
    return db.transaction(async (tx) => {
      const request = await lockRequest(tx, seenBy(viewer, id));
      if (!request) throw notFound('Signature request');
      const [now, status] = [clock.now(), request.statusAt(clock.now())];
      if (status !== WAITING && status !== EXPIRED) throw notOpen(status);
      if (status === WAITING) refuseIf(await mail.justWritten(tx, request.id));
      if (request.state === EXPIRED) request.moveTo(WAITING, now);
      const until = addMs(now, status === EXPIRED ? signingLimits.usualDays * DAY_MS : AFTER_REMINDER_MS);
      tx.assign(request, { chasedAt: now, expiresAt: until > request.expiresAt ? until : request.expiresAt });
      const told = await signingNotices.ask(tx, request);
      if (told === 0 && status === WAITING) {
        throw new Refusal({
          code: 'NOBODY_TO_REMIND',
          message: 'Nobody who has yet to sign has a login that can be mailed.',
        });
      }
      const detail = request.title + (status === EXPIRED ? ', opened again' : '');
      audit.record(tx, 'SIGNATURE_CHASED', viewer, { person: request.client, recordId: request.id, detail });
      return told;
    });
  }

  /** Safe to repeat. */
  cancel(viewer: Viewer, id: string): Promise<void> {
    return this.platform.db.transaction(async (tx) => {
      const request = await lockRequest(tx, seenBy(viewer, id));
      if (!request) throw notFound('Signature request');
      await this.cancelLocked(tx, viewer, request);
    });
  }

  /** Its copy is erased and its files are let go, so that one sent to the wrong client can be taken back. */
  async cancelLocked(tx: Transaction, actor: Actor, request: SignatureRequest): Promise<void> {
    if (request.state === CANCELLED) return;
    if (!CANCELLABLE.includes(request.state)) throw notOpen(request.state);
    const { id, client, title } = request;
    for (const signer of await signersOf(tx, request))
      tx.assign(signer, { drawing: null, paperFile: null, handOverHash: null });
    request.moveTo(CANCELLED, this.platform.clock.now());
    request.original = null;
    if (request.copySha256) await this.platform.blobs.erase(tx, id);
    this.use.audit.record(tx, 'SIGNATURE_CANCELLED', actor, { person: client, recordId: id, detail: title });
    await this.use.mail.reconsider(tx, id);
    await this.cancelled.emit(tx, request);
  }

  async cancelAllOf(tx: Transaction, actor: Actor, client: Client): Promise<void> {
    for (const request of await tx.find(SignatureRequest, { client, state: CANCELLABLE }))
      await this.cancelLocked(tx, actor, request);
  }

  /** Records what `statusAt` already says, and tells staff. */
  async expireDue(): Promise<void> {
    const { db, clock } = this.platform;
    const due = { state: WAITING, expiresAt: { $lte: clock.now() } };
    for (const { id } of await db.em().find(SignatureRequest, due)) {
      await db.transaction(async (tx) => {
        const request = await lockRequest(tx, { id, ...due });
        if (!request) return;
        request.moveTo(EXPIRED, request.expiresAt);
        this.use.audit.record(tx, 'SIGNATURE_EXPIRED', null, {
          person: request.client,
          recordId: id,
          detail: request.title,
        });
        if (!request.letterYear)
          await this.use.signingNotices.tellStaff(tx, request, 'has expired. You can send it again, or cancel it.');
      });
    }
  }

  /** For a file that is about to be erased, moved or hidden. */
  async refuseIfKept(tx: Transaction, file: ClientFile): Promise<void> {
    const request =
      (await tx.findOne(
        SignatureRequest,
        { $or: [{ original: file }, { signedFile: file }] },
        { orderBy: { signedFile: 'asc' } },
      )) ?? (await tx.findOne(Signer, { paperFile: file }, { populate: ['request'] }))?.request;
    if (!request) return;
    const why = CANCELLABLE.includes(request.state)
      ? 'has been sent for signing, which staff must cancel first'
      : 'is part of a signed record, which must be kept as it is';
    throw new Refusal({ code: 'FILE_SIGNED', message: `"${file.name}" ${why}.` });
  }

  private matching(viewer: Viewer, { clientId, view, search }: SignatureFilter): FilterQuery<SignatureRequest>[] {
    const now = this.platform.clock.now();
    const views = {
      [SignatureView.WAITING]: { $or: [openAt(now), { state: SEALING }] },
      [SignatureView.STALLED]: stalledAt(now),
      [SignatureView.SIGNED]: { state: SIGNED },
    };
    return [
      scope(viewer).sees('client'),
      viewer.isAdmin ? {} : { state: { $ne: CANCELLED } },
      clientId ? { client: idOrNone(clientId) } : {},
      view ? views[view] : {},
      ...searchConditions(search).map((like) => ({
        $or: [{ client: { searchText: like } }, { title: { $ilike: like.$like } }],
      })),
    ];
  }
}
