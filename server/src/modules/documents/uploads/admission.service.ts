import { checkBatchSize, checkQuota, dailyLimitReached } from '#common/files/rules';
import { DAY_MS, SECOND_MS, uploadLimits } from '#common/limits';
import { foldForSearch } from '#common/text';
import type { UploadDetails } from '#common/validation/upload';
import type { Viewer } from '../../../graphql/context';
import { addMs } from '../../../platform/clock';
import type { Transaction } from '../../../platform/database';
import type { Platform } from '../../../platform/platform';
import { Refusal, refuseIf } from '../../../platform/refusal';
import { type AccessService, type Client, ClientAccess, lockClient, refuseIfDeactivated, scope } from '../../clients';
import type { AccountService } from '../../identity';
import { ClientFile } from '../files/file.entity';
import type { FileService } from '../files/file.service';

/** Decides whether an upload may begin, and reserves its room. The owner's row lock makes the counting exact. */
export class AdmissionService {
  /** Whose checklist an item is on. The module that holds checklists sets it. */
  clientOfItem: (tx: Transaction, itemId: string) => Promise<string | undefined> = async () => undefined;

  constructor(
    private readonly platform: Platform,
    private readonly use: { access: AccessService; accounts: AccountService },
    private readonly files: FileService,
  ) {}

  async admit(sender: Viewer, details: UploadDetails): Promise<ClientFile> {
    const outcome = await this.platform.db.transaction(async (tx) => {
      const fromFirm = sender.isAdmin && details.clientId != null;
      const owner = await this.lockOwner(tx, sender, details);
      const begunMeanwhile = await tx.findOne(ClientFile, { uploader: sender.id, uploadId: details.uploadId });
      if (begunMeanwhile) return begunMeanwhile;
      // So that a folder can be brought in again, by anyone, after a break.
      const { sha256, size } = details;
      const same = details.staffOnly && (await tx.findOne(ClientFile, { owner, sha256, size, state: 'received' }));
      if (same && !details.requestItemId) return same;
      try {
        if (!details.asAttachment) await this.checkLimits(tx, owner.id, details, fromFirm);
      } catch (error) {
        // Returned and not thrown, because a rollback would also lift the block that the batch limit has just set.
        if (error instanceof Refusal) return error;
        throw error;
      }
      const { offset: _offset, clientId: _clientId, batchSize, taxYear, requestItemId, ...described } = details;
      const now = this.platform.clock.now();
      const file = tx.create(ClientFile, {
        ...described,
        owner,
        uploader: sender.id,
        fromFirm,
        batchSize: batchSize ?? null,
        taxYear: taxYear ?? null,
        requestItemIds: requestItemId ? [requestItemId] : [],
        searchText: foldForSearch(`${details.name} ${details.notes ?? ''}`),
        state: 'receiving',
        receivedBytes: 0,
        createdAt: now,
        touchedAt: now,
      });
      this.platform.blobs.begin(tx, file.id, file.size);
      return file;
    });
    if (outcome instanceof Refusal) throw outcome;
    return outcome;
  }

  private async lockOwner(
    tx: Transaction,
    sender: Viewer,
    { clientId, requestItemId }: UploadDetails,
  ): Promise<Client> {
    const { access, accounts } = this.use;
    if (clientId == null && sender.isAdmin) {
      return lockClient(tx, (await access.selfOf(tx, await accounts.lock(tx, sender.id))).id);
    }
    const wanted = clientId ?? (await this.meantBy(tx, sender, requestItemId));
    const client = await lockClient(tx, await scope(sender).requireClient(tx, wanted));
    refuseIfDeactivated(client, 'Reactivate them to send them files.');
    return client;
  }

  /** A file that names no client is the sender's own, unless it answers the checklist of another that they have acted for. */
  private async meantBy(tx: Transaction, sender: Viewer, itemId: string | null): Promise<string | null> {
    const client = itemId && (await this.clientOfItem(tx, itemId));
    const isAnothers =
      client && client !== sender.ownClientId && (await tx.count(ClientAccess, { client, account: sender.id }));
    return isAnothers ? client : sender.ownClientId;
  }

  private async checkLimits(
    tx: Transaction,
    owner: string,
    { batchId, batchSize, size }: UploadDetails,
    fromFirm: boolean,
  ): Promise<void> {
    const inBatch = await tx.count(ClientFile, { owner, batchId });
    refuseIf(checkBatchSize(Math.max(inBatch + 1, batchSize ?? 0)));
    // The other limits protect the firm from its clients, and would stop it returning work to all of them in a day.
    if (fromFirm) return;
    refuseIf(checkQuota(await this.files.usedBytes(owner, tx), size));

    // The day is full for as long as the 400th newest file is within it. Withdrawn files count too.
    const now = this.platform.clock.now();
    const [oldest] = await tx.find(
      ClientFile,
      { owner, fromFirm: false, asAttachment: false, createdAt: { $gt: addMs(now, -DAY_MS) } },
      { orderBy: { createdAt: 'desc' }, offset: uploadLimits.filesPerDay - 1, limit: 1 },
    );
    if (oldest) throw new Refusal(dailyLimitReached(Math.ceil((+oldest.createdAt + DAY_MS - +now) / SECOND_MS)));

    if (inBatch > 0) return;
    // A refused file leaves no row, so the next one of its batch also looks like the first.
    const attempt = { reason: 'Too many uploads in one minute.', tx };
    await this.platform.rateLimits.consumeOnce('uploadBatch', owner, batchId, attempt);
  }
}
