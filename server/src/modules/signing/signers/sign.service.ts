import type { Request } from 'express';
import type { AuditAction } from '#common/audit-actions';
import { MINUTE_MS } from '#common/limits';
import { capacityInWords, consentFor, type Drawing } from '#common/signing';
import { cleanLine, displayName, withStop } from '#common/text';
import { dayOf } from '#common/time';
import { declineSchema, signatureSchema } from '#common/validation/signing';
import type { Viewer } from '../../../graphql/context';
import { idOrNone, type Transaction } from '../../../platform/database';
import type { Platform } from '../../../platform/platform';
import { notFound, parseInput, Refusal } from '../../../platform/refusal';
import { hashToken, randomToken } from '../../../platform/tokens';
import type { Actor, AuditServices } from '../../audit';
import { unprintableIn } from '../../billing';
import { accessEnded, ClientAccess, scope } from '../../clients';
import { type DocumentsServices, lockFiles } from '../../documents';
import { type IdentityServices, Session } from '../../identity';
import type { MailServices } from '../../mail';
import { lockRequest, seenBy } from '../requests/find';
import type { NoticeService } from '../requests/notice.service';
import { SignatureRequest, SignatureStatus } from '../requests/request.entity';
import { notOpen } from '../requests/request.service';
import type { Flattener } from '../sealing/flattener';
import type { SealService } from '../sealing/seal.service';
import { type Evidence, Signer, SigningMethod } from './signer.entity';
import type { InPersonSignInput, SignatureOnPaperInput, SignatureSignInput } from './signer.types';

const HAND_OVER_MS = 30 * MINUTE_MS;

type Collaborators = AuditServices &
  MailServices &
  IdentityServices &
  DocumentsServices & { flattener: Flattener; sealing: SealService; signingNotices: NoticeService };

export const consentOf = (signer: Signer): string =>
  consentFor(signer.name, capacityInWords(signer, displayName(signer.request.client)));

const deviceOf = (request: Request): Pick<Evidence, 'address' | 'userAgent'> => ({
  address: request.ip,
  userAgent: cleanLine((request.get('user-agent') ?? '').slice(0, 300)),
});

const handOverEnded = (): Refusal =>
  new Refusal({ code: 'HAND_OVER_ENDED', message: 'This signing session has ended. Please hand the device back.' });

async function readSignature(input: object): Promise<{ typedName: string; drawing: Drawing | null }> {
  const { typedName, drawing = null } = parseInput(signatureSchema, input);
  const missing = drawing ? [] : await unprintableIn(typedName);
  if (missing.length === 0) return { typedName, drawing };
  const message = `We cannot print ${missing.join(' ')} on the form. Draw your signature instead.`;
  throw new Refusal({ code: 'INVALID_INPUT', field: 'typedName', message });
}

/** Takes a signature or a refusal: in the portal, in person or on paper. Those that sign say whether it was new. */
export class SignService {
  constructor(
    private readonly platform: Platform,
    private readonly use: Collaborators,
  ) {}

  async sign(viewer: Viewer, input: SignatureSignInput, from: Request): Promise<boolean> {
    const seen = await this.ownSigner(viewer, input.id);
    if (!seen.signedAt) this.requireOpen(seen.request);
    const { typedName, drawing } = await readSignature(input);
    const method = await this.confirm(viewer, input);
    return this.change(seen, async (tx, signer) => {
      await this.requireAccess(tx, viewer, signer);
      return this.record(
        tx,
        viewer,
        signer,
        { method, typedName, email: viewer.email, consent: consentOf(signer), ...deviceOf(from) },
        drawing,
      );
    });
  }

  async decline(viewer: Viewer, input: { id: string }): Promise<void> {
    const seen = await this.ownSigner(viewer, input.id);
    const { reason } = parseInput(declineSchema, input);
    await this.change(seen, async (tx, signer) => {
      await this.requireAccess(tx, viewer, signer);
      await this.recordRefusal(tx, viewer, signer, reason);
    });
  }

  /** Returns a token that opens this one document for this one signer, once the viewer's session has ended. */
  async handOver(viewer: Viewer, signerId: string): Promise<string> {
    const token = randomToken();
    await this.change(await this.signerFor(viewer, signerId), async (tx, signer) => {
      this.requireUnsigned(signer);
      const handOver = {
        by: displayName(viewer),
        sessionId: viewer.sessionId,
        until: +this.platform.clock.now() + HAND_OVER_MS,
      };
      tx.assign(signer, { handOverHash: hashToken(token), handOver });
      this.log(tx, 'SIGNATURE_HANDED_OVER', viewer, signer);
    });
    return token;
  }

  async byToken(token: string): Promise<Signer | null> {
    const em = this.platform.db.em();
    const signer = await em.findOne(Signer, { handOverHash: hashToken(token) }, { populate: ['request.client'] });
    if (!signer?.handOver || signer.handOver.until <= +this.platform.clock.now()) return null;
    return (await em.count(Session, signer.handOver.sessionId)) > 0 ? null : signer;
  }

  async signInPerson(input: InPersonSignInput, from: Request): Promise<boolean> {
    const { typedName, drawing } = await readSignature(input);
    return this.changeByToken(input.token, (tx, signer) => {
      const how = { method: SigningMethod.IN_PERSON, witness: signer.handOver?.by };
      return this.record(
        tx,
        null,
        signer,
        { ...how, typedName, consent: consentOf(signer), ...deviceOf(from) },
        drawing,
      );
    });
  }

  async declineInPerson(input: { token: string }): Promise<void> {
    const { reason } = parseInput(declineSchema, input);
    await this.changeByToken(input.token, (tx, signer) => this.recordRefusal(tx, null, signer, reason));
  }

  /** The scan or photo is one of the client's files. It is tried now, since it will be bound into the sealed file. */
  async recordPaper(viewer: Viewer, { id, fileId, signedOn }: SignatureOnPaperInput): Promise<void> {
    const invalid = (field: string, message: string): Refusal => new Refusal({ code: 'INVALID_INPUT', field, message });
    const [seen, scan] = [await this.signerFor(viewer, id), await this.use.files.find(viewer, fileId)];
    if (scan?.owner.id !== seen.request.client.id) throw notFound('File');
    if (scan.sha256 === seen.request.originalSha256)
      throw invalid('fileId', 'That is the unsigned original. Choose the scan of the signed paper.');
    if (signedOn > dayOf(this.platform.clock.now())) throw invalid('signedOn', 'That day has not come yet.');
    await this.use.flattener.flatten(scan, { orPicture: true });
    await this.change(seen, async (tx, signer) => {
      if (signer.paperFile?.id === scan.id) return;
      this.requireUnsigned(signer);
      const [paperFile] = await lockFiles(tx, viewer, [scan.id]);
      if (paperFile?.owner.id !== signer.request.client.id) throw notFound('File');
      signer.paperFile = paperFile;
      await this.record(
        tx,
        viewer,
        signer,
        { method: SigningMethod.PAPER, witness: displayName(viewer), signedOn },
        null,
      );
    });
  }

  /** Notes the first time that a signer opens the document. */
  async noteViewed(seen: Signer, actor: Actor | null): Promise<void> {
    if (seen.viewedAt || seen.signedAt) return;
    await this.change(seen, async (tx, signer) => {
      if (signer.viewedAt) return;
      signer.viewedAt = this.platform.clock.now();
      this.log(tx, 'SIGNATURE_VIEWED', actor, signer);
    });
  }

  /** Seeing a document is no authority to sign it. */
  private async ownSigner(viewer: Viewer, id: string): Promise<Signer> {
    const em = this.platform.db.em();
    const request = await em.findOne(SignatureRequest, seenBy(viewer, id));
    if (!request) throw notFound('Document');
    const signer = await em.findOne(Signer, { request, account: viewer.id });
    if (signer && !viewer.isAdmin) return signer;
    throw new Refusal({
      code: 'NOT_THE_SIGNER',
      message: 'Only the person who is named on this document can sign it.',
    });
  }

  private async signerFor(viewer: Viewer, id: string): Promise<Signer> {
    const where = { id: idOrNone(id), request: scope(viewer).sees('client') };
    const signer = await this.platform.db.em().findOne(Signer, where, { populate: ['request'] });
    if (!signer) throw notFound('Signer');
    return signer;
  }

  private async confirm(viewer: Viewer, { password, passkey }: SignatureSignInput): Promise<SigningMethod> {
    const { credentials, passkeys, securityEvents } = this.use;
    if (passkey) {
      if ((await passkeys.prove(passkey))?.id === viewer.id) return SigningMethod.PASSKEY;
      await securityEvents.record('auth_failed', {
        accountId: viewer.id,
        address: viewer.address,
        detail: 'Refused: passkey',
      });
      throw new Refusal({
        code: 'INVALID_CREDENTIALS',
        message: 'That passkey was not accepted. Try again, or use your password.',
      });
    }
    if (!password) throw new Refusal({ code: 'INVALID_INPUT', field: 'password', message: 'Enter your password.' });
    await credentials.confirmPassword(viewer, password);
    return SigningMethod.PASSWORD;
  }

  /** Reads the signer and the request again, under the lock. */
  private change<Result>(seen: Signer, work: (tx: Transaction, signer: Signer) => Promise<Result>): Promise<Result> {
    return this.platform.db.transaction(async (tx) => {
      if (!(await lockRequest(tx, { id: seen.request.id }))) throw notFound('Document');
      return work(tx, await tx.findOneOrFail(Signer, seen.id));
    });
  }

  private async changeByToken<Result>(
    token: string,
    work: (tx: Transaction, signer: Signer) => Promise<Result>,
  ): Promise<Result> {
    const seen = await this.byToken(token);
    if (!seen) throw handOverEnded();
    return this.change(seen, (tx, signer) => {
      if (signer.handOverHash !== seen.handOverHash) throw handOverEnded();
      return work(tx, signer);
    });
  }

  /** It may have ended while the password was being checked. */
  private async requireAccess(tx: Transaction, viewer: Viewer, { request }: Signer): Promise<void> {
    if (!(await tx.count(ClientAccess, { account: viewer.id, client: request.client, revokedAt: null })))
      throw accessEnded('Nothing was signed.');
  }

  private requireOpen(request: SignatureRequest): void {
    const status = request.statusAt(this.platform.clock.now());
    if (status !== SignatureStatus.WAITING) throw notOpen(status);
  }

  private requireUnsigned({ signedAt, name, request }: Signer): void {
    if (signedAt) throw new Refusal({ code: 'ALREADY_SIGNED', message: `${name} has already signed.` });
    this.requireOpen(request);
  }

  private async record(
    tx: Transaction,
    actor: Actor | null,
    signer: Signer,
    evidence: Evidence,
    drawing: Drawing | null,
  ): Promise<boolean> {
    const { request } = signer;
    if (signer.signedAt && request.state !== SignatureStatus.CANCELLED) return false;
    this.requireOpen(request);
    tx.assign(signer, { signedAt: this.platform.clock.now(), evidence, drawing });
    const before = evidence.method === SigningMethod.IN_PERSON ? `, in person before ${evidence.witness}` : '';
    this.log(tx, signer.paperFile ? 'SIGNATURE_ON_PAPER' : 'SIGNATURE_GIVEN', actor, signer, before);
    await this.use.mail.reconsider(tx, request.id);
    if ((await tx.count(Signer, { request, signedAt: null })) === 0) await this.use.sealing.begin(tx, request);
    return true;
  }

  private async recordRefusal(tx: Transaction, actor: Actor | null, signer: Signer, reason: string): Promise<void> {
    if (signer.declinedAt) return;
    this.requireUnsigned(signer);
    const { request, name } = signer;
    const now = this.platform.clock.now();
    tx.assign(signer, { declinedAt: now, declineReason: reason });
    request.moveTo(SignatureStatus.DECLINED, now);
    this.log(tx, 'SIGNATURE_DECLINED', actor, signer, `. Reason: ${reason}`);
    await this.use.mail.reconsider(tx, request.id);
    await this.use.signingNotices.tellStaff(
      tx,
      request,
      `was declined by ${withStop(name)} The portal has their reason.`,
    );
  }

  private log(tx: Transaction, action: AuditAction, actor: Actor | null, { request, name }: Signer, more = ''): void {
    this.use.audit.record(tx, action, actor, {
      person: request.client,
      recordId: request.id,
      detail: `${request.title}: ${name}${more}`,
    });
  }
}
