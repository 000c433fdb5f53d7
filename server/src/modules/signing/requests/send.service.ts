import { createHash } from 'node:crypto';
import { DAY_MS } from '#common/limits';
import { signingLimits, type Size } from '#common/signing';
import { displayName, listed, plural } from '#common/text';
import { sendingSchema, type SignerDetails } from '#common/validation/signing';
import type { Viewer } from '../../../graphql/context';
import { addMs } from '../../../platform/clock';
import type { Transaction } from '../../../platform/database';
import type { Platform } from '../../../platform/platform';
import { notFound, parseInput, Refusal } from '../../../platform/refusal';
import type { Actor, AuditServices } from '../../audit';
import { lockClient, refuseIfDeactivated } from '../../clients';
import { type ClientFile, type DocumentsServices, type Flat, lockFiles } from '../../documents';
import type { FormService } from '../places/form.service';
import type { Flattener } from '../sealing/flattener';
import { Signer } from '../signers/signer.entity';
import type { Signatory, SignerService } from '../signers/signer.service';
import type { NoticeService } from './notice.service';
import { SignatureRequest, SignatureStatus } from './request.entity';

interface Collaborators extends AuditServices, Pick<DocumentsServices, 'files' | 'filing'> {
  flattener: Flattener;
  forms: FormService;
  signers: SignerService;
  signingNotices: NoticeService;
}

/** A flat copy whose bytes are safe, and the step that makes them a blob with this id. */
export interface StoredCopy {
  id: string;
  flat: Flat;
  add(tx: Transaction): void;
}

interface Opening extends Partial<
  Pick<SignatureRequest, 'title' | 'excerpt' | 'letterTemplate' | 'letterYear' | 'letterFee'>
> {
  original: ClientFile;
  /** What signers see: a flat copy, or the original itself if the server wrote it, with the sizes of its pages. */
  shown: StoredCopy | Size[];
  signatories: Signatory[];
  days?: number | null;
}

function requirePages(signers: SignerDetails[], { name }: ClientFile, { pages }: Flat): void {
  const beyond = signers.find(({ page }) => page > pages.length);
  if (!beyond) return;
  const message = `"${name}" has ${plural(pages.length, 'page')}, so nothing can be signed on page ${beyond.page}.`;
  throw new Refusal({ code: 'INVALID_INPUT', field: 'signers', message });
}

export class SendService {
  constructor(
    private readonly platform: Platform,
    private readonly use: Collaborators,
  ) {}

  async send(viewer: Viewer, input: { fileId: string }): Promise<SignatureRequest> {
    const { db } = this.platform;
    const { files, flattener, forms, signers, signingNotices } = this.use;
    const { signers: entered, expiresInDays: days, savePlacesAs } = parseInput(sendingSchema, input);
    const seen = await files.find(viewer, input.fileId);
    if (!seen) throw notFound('File');
    await signers.identify(db.em(), seen.owner, entered);
    const flat = await flattener.flatten(seen);
    requirePages(entered, seen, flat);
    if (savePlacesAs) await forms.ready();
    return this.store(flat, (shown) =>
      db.transaction(async (tx) => {
        const client = await lockClient(tx, seen.owner.id);
        const [original] = await lockFiles(tx, viewer, [seen.id]);
        if (original?.owner !== client) throw notFound('File');
        refuseIfDeactivated(client, 'Reactivate them first.');
        const signatories = await signers.identify(tx, client, entered);
        if (savePlacesAs) await forms.save(tx, viewer, savePlacesAs, flat.pages, signatories);
        if (original.staffOnly) this.use.filing.shareQuietly(tx, viewer, original);
        if (original.fromFirm) original.announcedAt ??= this.platform.clock.now();
        const request = this.open(tx, viewer, { original, shown, signatories, days });
        await signingNotices.ask(tx, request);
        return request;
      }),
    );
  }

  store<Result>(flat: Flat, record: (copy: StoredCopy) => Promise<Result>): Promise<Result> {
    return this.platform.blobs.write(Buffer.from(flat.bytes), (id, add) => record({ id, flat, add }));
  }

  /** Tells nobody. The caller holds the lock of the original's client. */
  open(tx: Transaction, actor: Actor, { original, shown, signatories, days, ...details }: Opening): SignatureRequest {
    const now = this.platform.clock.now();
    const copy = Array.isArray(shown) ? undefined : shown;
    const sizes = Array.isArray(shown) ? shown : shown.flat.pages;
    copy?.add(tx);
    const request = tx.create(SignatureRequest, {
      ...(copy && { id: copy.id, copySha256: createHash('sha256').update(copy.flat.bytes).digest('hex') }),
      client: original.owner,
      title: original.name
        .replace(/\.pdf$/i, '')
        .slice(0, 200)
        .replace(/\p{Cs}/gu, ''),
      original,
      originalSha256: original.sha256,
      pageSizes: sizes.map(({ width, height }) => ({ width, height })),
      state: SignatureStatus.WAITING,
      sentBy: actor.id,
      sentByName: displayName(actor),
      createdAt: now,
      expiresAt: addMs(now, (days ?? signingLimits.usualDays) * DAY_MS),
      ...details,
    });
    for (const [position, { account, name, capacity, title, places }] of signatories.entries()) {
      tx.create(Signer, { request, position, account, name, capacity, title, places });
    }
    const detail = `${request.title}, from ${listed(signatories.map(({ name }) => name))}`;
    this.use.audit.record(tx, 'SIGNATURE_REQUESTED', actor, {
      person: request.client,
      recordId: request.id,
      fileId: original.id,
      detail,
    });
    return request;
  }
}

/** Runs `record` inside every one of the stores, so that several files' bytes are safe before their one transaction. */
export function storeAll<Item, Stored, Result>(
  items: Item[],
  store: (item: Item, next: (stored: Stored) => Promise<Result>) => Promise<Result>,
  record: (stored: Stored[]) => Promise<Result>,
  done: Stored[] = [],
): Promise<Result> {
  if (done.length === items.length) return record(done);
  return store(items[done.length] as Item, (stored) => storeAll(items, store, record, [...done, stored]));
}
