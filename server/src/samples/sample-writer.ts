import { createHash, randomUUID } from 'node:crypto';
import { Readable } from 'node:stream';
import type { EntityManager } from '@mikro-orm/postgresql';
import { daysAfter, nextFollowUp } from '#common/due-dates';
import { DAY_MS, MINUTE_MS } from '#common/limits';
import { isQuestion } from '#common/returns/questions';
import { signingLimits } from '#common/signing';
import { displayName, foldForSearch } from '#common/text';
import { dayOf, yearOf } from '#common/time';
import type { Client } from '../modules/clients';
import { ClientFile } from '../modules/documents';
import type { Account } from '../modules/identity';
import { Message, Reminder } from '../modules/messages';
import {
  DocumentRequest,
  ItemState,
  RequestItem,
  RequestState,
  settle,
  starterTemplates,
  type TaxReturn,
} from '../modules/returns';
import { SignatureRequest, SignatureStatus, Signer } from '../modules/signing';
import type { Blobs } from '../platform/blobs/blobs';
import { BlobChunk } from '../platform/blobs/chunk.entity';
import { addMs } from '../platform/clock';
import type { SampleClient, SampleFile, SampleRequest } from './practice';
import { writeBilling } from './sample-billing';
import { SAMPLE_PAGE, SAMPLE_PLACE, sampleDocument } from './sample-documents';
import { sampleId } from './sample-ids';
import { writeReturns } from './sample-returns';

/** Writes sample records straight into an entity manager. The services would also send mail and fill the audit log. */
export class SampleWriter {
  private moments = 0;

  constructor(
    private readonly em: EntityManager,
    private readonly blobs: Blobs,
    private readonly staff: Account,
    private readonly now: Date,
  ) {}

  async write(client: Client, login: Account, sample: SampleClient): Promise<void> {
    const { request, files = [], thread = [], reminder } = sample;
    const [first] = writeReturns(this.em, client, sample, this.staff, this.now);
    const taxReturn = first?.stage === 'PREPARING' ? undefined : first;
    const items = request ? this.request(client, request, files, taxReturn) : [];
    for (const file of files) await this.file(client, login, file, items[file.item ?? -1], first);
    await writeBilling({ em: this.em, blobs: this.blobs, now: this.now }, client, sample);
    this.thread(client, login, thread);
    if (!reminder) return;
    const [reminderType, message] = reminder;
    const sent = { client, createdBy: this.staff, sentAt: this.ago(2) };
    this.em.create(Reminder, { id: sampleId(), ...sent, reminderType, message: `${message} (Sample)` });
  }

  /** No two things happen in the same minute. */
  private ago(days: number): Date {
    return addMs(this.now, -days * DAY_MS - ((++this.moments * 37) % 240) * MINUTE_MS);
  }

  private request(client: Client, sample: SampleRequest, files: SampleFile[], taxReturn?: TaxReturn): RequestItem[] {
    const template = starterTemplates.find(({ id }) => id === sample.template);
    const [title, today] = [`${template?.name} (sample)`, dayOf(this.now)];
    const dueOn = daysAfter(today, sample.dueInDays);
    const request = this.em.create(DocumentRequest, {
      id: sampleId(),
      client,
      taxReturn,
      title,
      dueOn,
      searchText: foldForSearch(title),
      state: RequestState.OPEN,
      followUpOn: nextFollowUp(dueOn, today),
      createdAt: this.ago(35),
    });
    const all = template?.items ?? [];
    const documents = all.filter((line) => !isQuestion(line) && line.rules?.section !== 'About you');
    const lines = sample.items ? documents.slice(0, sample.items) : all;
    const items = lines.map((line, place) => {
      const [{ label, hint }, position] = [line, documents.indexOf(line)];
      const [lastAnswer, answer] = sample.answers?.[line.rules?.key ?? ''] ?? [];
      const item = this.em.create(RequestItem, {
        id: sampleId(),
        request,
        position: place,
        label,
        hint,
        rules: sample.items ? null : line.rules,
        answer,
        lastAnswer,
        state: answer ? ItemState.PROVIDED : ItemState.NEEDED,
      });
      const file = files.find((each) => each.item === position);
      const [clientNote, staffNote] = [sample.skipped?.[position], sample.sentBack?.[position]];
      if (file) item.state = file.reviewed ? ItemState.ACCEPTED : ItemState.PROVIDED;
      if (clientNote) Object.assign(item, { state: ItemState.NOT_APPLICABLE, clientNote });
      if (staffNote) Object.assign(item, { state: ItemState.SENT_BACK, staffNote, sentBackAt: this.ago(3) });
      return item;
    });
    settle({ request, items }, this.now);
    return items.filter((_item, place) => documents.some((line) => line === lines[place]));
  }

  private async file(
    owner: Client,
    login: Account,
    sample: SampleFile,
    item?: RequestItem,
    taxReturn?: TaxReturn,
  ): Promise<void> {
    const [id, name, at] = [sampleId(), `Sample ${sample.name}`, this.ago(sample.daysAgo)];
    const { bytes, mediaType } = await sampleDocument(name, owner.companyName ?? displayName(owner), {
      isSigned: sample.toSign ?? sample.toDeliver,
      authorizes: sample.toDeliver && taxReturn?.taxYear,
    });
    const file = this.em.create(ClientFile, {
      id,
      owner,
      uploader: sample.fromFirm ? this.staff : login,
      fromFirm: sample.fromFirm ?? false,
      staffOnly: sample.toDeliver ?? false,
      uploadId: randomUUID(),
      batchId: randomUUID(),
      name,
      mediaType,
      size: bytes.length,
      receivedBytes: bytes.length,
      sha256: createHash('sha256').update(bytes).digest('hex'),
      category: sample.category,
      notes: sample.notes ?? null,
      taxYear: yearOf(at),
      requestItemIds: item ? [item.id] : [],
      searchText: foldForSearch(`${name} ${sample.notes ?? ''}`),
      state: 'received',
      createdAt: at,
      touchedAt: at,
      receivedAt: at,
      announcedAt: at,
      reviewedAt: sample.reviewed || sample.fromFirm ? at : null,
    });
    const blob = this.blobs.begin(this.em, id, bytes.length);
    this.em.create(BlobChunk, { blob, ...(await this.blobs.writeChunk(blob, 0, Readable.from([bytes]))) });
    if (sample.toSign) this.signatureRequest(file, login === this.staff ? null : login, at);
  }

  private signatureRequest(original: ClientFile, account: Account | null, createdAt: Date): void {
    const { owner: client, name, sha256 } = original;
    const request = this.em.create(SignatureRequest, {
      id: sampleId(),
      client,
      title: name.slice(0, -4),
      original,
      originalSha256: sha256,
      pageSizes: [SAMPLE_PAGE],
      state: SignatureStatus.WAITING,
      sentBy: this.staff,
      sentByName: displayName(this.staff),
      createdAt,
      expiresAt: addMs(createdAt, signingLimits.mostDays * DAY_MS),
    });
    const who =
      client.kind === 'PERSON'
        ? ({ name: displayName(client), capacity: 'SELF' } as const)
        : ({ name: 'Sample Director', capacity: 'OFFICER', title: 'Director' } as const);
    this.em.create(Signer, { id: sampleId(), request, position: 0, account, places: [SAMPLE_PLACE], ...who });
  }

  private thread(client: Client, login: Account, thread: NonNullable<SampleClient['thread']>): void {
    for (const [index, [from, body]] of thread.entries()) {
      const [id, createdAt] = [sampleId(), this.ago(thread.length - 1 - index)];
      const [fromFirm, isLatest] = [from === 'firm', index === thread.length - 1];
      const said = { client, author: fromFirm ? this.staff : login, fromFirm, body: `${body} (Sample)` };
      const times = { createdAt, announcedAt: createdAt, readAt: isLatest ? null : createdAt };
      this.em.create(Message, { id, draftId: id, ...said, isLatest, needsReply: isLatest && !fromFirm, ...times });
    }
  }
}
