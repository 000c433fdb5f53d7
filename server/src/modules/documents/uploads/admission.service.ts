import { checkBatchSize, checkQuota, dailyLimitReached } from '#common/files/rules';
import { DAY_MS, SECOND_MS, uploadLimits } from '#common/limits';
import { displayName, foldForSearch } from '#common/text';
import type { UploadDetails } from '#common/validation/upload';
import type { Viewer } from '../../../graphql/context';
import { addMs } from '../../../platform/clock';
import type { Transaction } from '../../../platform/database';
import type { Platform } from '../../../platform/platform';
import { Refusal, refuseIf } from '../../../platform/refusal';
import { scope } from '../../clients';
import type { Account, AccountService } from '../../identity';
import { ClientFile } from '../files/file.entity';
import type { FileService } from '../files/file.service';

const ID_TAKEN = {
  code: 'UPLOAD_CHANGED',
  field: 'uploadId',
  message: 'Another upload has this id. Please pick the file again.',
};

/** Decides whether an upload may begin, and reserves its room. The owner's row lock makes the counting exact. */
export class AdmissionService {
  constructor(
    private readonly platform: Platform,
    private readonly accounts: AccountService,
    private readonly files: FileService,
  ) {}

  async admit(sender: Viewer, details: UploadDetails): Promise<ClientFile> {
    const outcome = await this.platform.db.transaction(async (tx) => {
      const uploader = details.clientId == null ? null : sender.id;
      const owner = await this.lockOwner(tx, sender, details);
      const begunMeanwhile = await tx.findOne(ClientFile, { owner, uploadId: details.uploadId });
      if (begunMeanwhile && (begunMeanwhile.uploader?.id ?? null) !== uploader) throw new Refusal(ID_TAKEN);
      if (begunMeanwhile) return begunMeanwhile;
      try {
        if (!details.asAttachment) await this.checkLimits(tx, owner.id, details);
      } catch (error) {
        // Returned and not thrown, because a rollback would also lift the block that the batch limit has just set.
        if (error instanceof Refusal) return error;
        throw error;
      }
      const { offset: _offset, clientId: _clientId, batchSize, taxYear, ...described } = details;
      const now = this.platform.clock.now();
      const file = tx.create(ClientFile, {
        ...described,
        owner,
        uploader,
        batchSize: batchSize ?? null,
        taxYear: taxYear ?? null,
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

  private async lockOwner(tx: Transaction, sender: Viewer, { clientId }: UploadDetails): Promise<Account> {
    if (clientId == null) return this.accounts.lock(tx, sender.id);
    const client = await this.accounts.lock(tx, await scope(sender).requireClient(tx, clientId));
    if (this.accounts.isUsable(client)) return client;
    const message = `${displayName(client)} is deactivated. Reactivate them to send them files.`;
    throw new Refusal({ code: 'DEACTIVATED', field: 'clientId', message });
  }

  private async checkLimits(
    tx: Transaction,
    owner: string,
    { clientId, batchId, batchSize, size }: UploadDetails,
  ): Promise<void> {
    const inBatch = await tx.count(ClientFile, { owner, batchId });
    refuseIf(checkBatchSize(Math.max(inBatch + 1, batchSize ?? 0)));
    // The other limits protect the firm from its clients, and would stop it returning work to all of them in a day.
    if (clientId != null) return;
    refuseIf(checkQuota(await this.files.usedBytes(owner, tx), size));

    // The day is full for as long as the 400th newest file is within it. Withdrawn files count too.
    const now = this.platform.clock.now();
    const [oldest] = await tx.find(
      ClientFile,
      { owner, uploader: null, asAttachment: false, createdAt: { $gt: addMs(now, -DAY_MS) } },
      { orderBy: { createdAt: 'desc' }, offset: uploadLimits.filesPerDay - 1, limit: 1 },
    );
    if (oldest) throw new Refusal(dailyLimitReached(Math.ceil((+oldest.createdAt + DAY_MS - +now) / SECOND_MS)));

    if (inBatch > 0) return;
    // A refused file leaves no row, so the next one of its batch also looks like the first.
    const attempt = { reason: 'Too many uploads in one minute.', tx };
    await this.platform.rateLimits.consumeOnce('uploadBatch', owner, batchId, attempt);
  }
}
