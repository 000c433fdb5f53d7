import type { Change } from '#common/edits';
import { extensionOf } from '#common/file-types';
import { plural } from '#common/text';
import { type Filing, filingAsText, filingLabels, filingOf, filingSchema } from '#common/validation/upload';
import type { Viewer } from '../../../graphql/context';
import { idOrNone, type Transaction } from '../../../platform/database';
import { DomainEvent } from '../../../platform/domain-event';
import type { Platform } from '../../../platform/platform';
import { notFound, parseInput, Refusal } from '../../../platform/refusal';
import type { Actor, AuditService, EditService } from '../../audit';
import { type Client, lockClients, refuseIfDeactivated, scope } from '../../clients';
import type { SlipFiler } from '../reading/slip-filer';
import { ClientFile } from './file.entity';
import { type Erasure, type FileService, lockFiles, visibleTo } from './file.service';
import type { FileUpdateInput } from './file.types';

interface Collaborators {
  audit: AuditService;
  edits: EditService;
  files: FileService;
  slipFiler: SlipFiler;
}

/** A new name keeps the extension, so that the file still opens, and cannot be made to run. */
function keepingExtension(name: string, before: string): string {
  const extension = extensionOf(before);
  return extensionOf(name) === extension ? name : `${name.replace(/\.+$/, '')}.${extension}`;
}

const count = (ids: string | null): string | null => ids && plural(ids.split(',').length, 'item');

/** The firm's own file, of which its client is told. */
const isDelivered = (file: ClientFile): boolean => file.fromFirm && !file.staffOnly && file.requestItemIds.length === 0;

/** What people change about a file that has arrived: its name, its place, and whose it is. */
export class FilingService {
  /** Staff have looked at a file, and it is right as it is filed. */
  readonly accepted = new DomainEvent<ClientFile>();
  /** It is about to go to another client, or to be hidden from its own. A handler may refuse. */
  readonly leaving = new DomainEvent<ClientFile>();
  /** The first of those alone, after which it is as gone from its client's records as if it were erased. */
  readonly moving = new DomainEvent<Erasure>();

  constructor(
    private readonly platform: Platform,
    private readonly use: Collaborators,
  ) {}

  async update(viewer: Viewer, input: FileUpdateInput): Promise<ClientFile> {
    const { audit, edits, files } = this.use;
    const mine = parseInput(filingSchema, input);
    return this.platform.db.transaction(async (tx) => {
      const { file, to } = await this.lock(tx, viewer, input.id, mine.clientId);
      const theirs = filingOf(file, file.owner.id);
      const was = { ...theirs, ...(input.was && parseInput(filingSchema, input.was)) };
      const wanted = {
        ...mine,
        ...(to && { clientId: to.id }),
        ...(mine.name && { name: keepingExtension(mine.name, file.name) }),
      };
      const edit = { labels: filingLabels, asText: filingAsText, was, mine: wanted, theirs };
      const { values, changes } = await edits.merge<Filing>(tx, viewer, file.id, edit);
      const has = (field: keyof Filing): boolean => changes.some(({ key }) => key === field);

      if (has('staffOnly') && values.staffOnly) await this.leaving.emit(tx, file);
      if (has('staffOnly') && !values.staffOnly && file.fromFirm && file.notes) {
        // They were written for staff, and stay in the history.
        changes.push({ key: 'notes', label: 'Notes', from: file.notes, to: null });
        file.notes = null;
      }
      tx.assign(file, { category: values.category, taxYear: values.taxYear, staffOnly: values.staffOnly });
      file.rename(values.name);
      if (to && has('clientId')) await this.move(tx, viewer, file, to);
      if (input.accept) await files.mark(tx, viewer, [tx.assign(file, { sentBackAt: null })], true);
      // A move has already found its items, unless some were chosen.
      if (has('requestItemIds') && (!has('clientId') || values.requestItemIds.length > 0))
        await files.relink(tx, file, values.requestItemIds);
      if (changes.length > 0) tx.assign(file, { filedBy: 'staff', doubt: null });
      // It is new to whoever sees it now, and the next round of notices tells them.
      if ((has('staffOnly') || has('clientId')) && isDelivered(file)) file.announcedAt = null;

      const logged = changes
        .filter(({ key }) => key !== 'clientId')
        .map((change) =>
          change.key === 'requestItemIds' ? { ...change, from: count(change.from), to: count(change.to) } : change,
        );
      const subject = { person: file.owner, fileId: file.id, detail: file.name, changes: logged };
      if (logged.length > 0) audit.record(tx, 'FILE_CHANGED', viewer, subject);
      await tx.flush();
      if (input.accept) await this.accepted.emit(tx, file);
      return file;
    });
  }

  /** Shows a locked staff-only file to its client, whom the caller tells. Staff's notes stay behind, in the history. */
  shareQuietly(tx: Transaction, actor: Actor | null, file: ClientFile): void {
    const [from, to] = [true, false].map((staffOnly) => Object(filingAsText({ staffOnly })).staffOnly);
    const changes: Change[] = [{ key: 'staffOnly', label: filingLabels.staffOnly, from, to }];
    if (file.fromFirm && file.notes) changes.push({ key: 'notes', label: 'Notes', from: file.notes, to: null });
    tx.assign(file, { staffOnly: false, notes: file.fromFirm ? null : file.notes });
    file.rename(file.name);
    this.use.audit.record(tx, 'FILE_CHANGED', actor, {
      person: file.owner,
      fileId: file.id,
      detail: file.name,
      changes,
    });
  }

  /** The sender's answer to a doubt: the file is right where it is, or it belongs to another client of theirs. */
  async answerDoubt(viewer: Viewer, id: string, moveTo?: string | null): Promise<void> {
    await this.platform.db.transaction(async (tx) => {
      const { file, to } = await this.lock(tx, viewer, id, moveTo);
      if (file.fromFirm && !viewer.isAdmin && !to) return;
      if (!to || to === file.owner) return void (file.doubt = null);
      if (!viewer.isAdmin && (file.fromFirm || file.reviewedAt)) {
        const message = `We have already filed "${file.name}", so it cannot be moved. Please send us a message.`;
        throw new Refusal({ code: 'FILE_ALREADY_REVIEWED', message });
      }
      await this.move(tx, viewer, file, to);
    });
  }

  /** Clients are locked before files, as in an upload. */
  private async lock(
    tx: Transaction,
    viewer: Viewer,
    id: string,
    toId?: string | null,
  ): Promise<{ file: ClientFile; to?: Client }> {
    const seen = await tx.findOne(ClientFile, { $and: [visibleTo(viewer), { id: idOrNone(id) }] });
    if (!seen) throw notFound('File');
    const target = toId && toId !== seen.owner.id ? await scope(viewer).requireClient(tx, toId) : toId;
    const clients = await lockClients(tx, target ? [seen.owner.id, target] : [seen.owner.id]);
    const [file] = await tx.populate(await lockFiles(tx, viewer, [id]), ['owner']);
    if (!file) throw notFound('File');
    return { file, to: clients.find((client) => client.id === target) };
  }

  /** Neither client's history names the other, and the sender's notes stay in that of the first. */
  private async move(tx: Transaction, viewer: Viewer, file: ClientFile, to: Client): Promise<void> {
    const { audit, files, slipFiler } = this.use;
    refuseIfDeactivated(to, 'Reactivate them first.');
    await this.leaving.emit(tx, file);
    await this.moving.emit(tx, { file, byStaff: viewer.isAdmin });
    const detail = [file.name, file.notes].filter(Boolean).join('. Notes: ');
    audit.record(tx, 'FILE_MOVED_OUT', viewer, { person: file.owner, fileId: file.id, detail });
    await files.relink(tx, file, []);
    const announcedAt = file.announcedAt ?? this.platform.clock.now();
    tx.assign(file, { owner: to, notes: null, doubt: null, troubleUntold: false, sentBackAt: null, announcedAt });
    file.rename(file.name);
    audit.record(tx, 'FILE_MOVED_IN', viewer, { person: to, fileId: file.id, detail: file.name });
    await tx.flush();
    await slipFiler.placeAgain(tx, file);
  }
}
