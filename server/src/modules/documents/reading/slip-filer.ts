import type { Slip } from '#common/files/slips';
import type { Transaction } from '../../../platform/database';
import { DomainEvent } from '../../../platform/domain-event';
import type { Platform } from '../../../platform/platform';
import type { AuditService } from '../../audit';
import { Client } from '../../clients';
import { auditFiles } from '../files/audit-files';
import type { ClientFile } from '../files/file.entity';
import { isMachineName, nameFor, shared } from './naming';
import { readingOf } from './reading';
import { mayBeOwn } from './whose-slip';

/** Slips of a file's own client, which may be what a checklist is waiting for. */
export interface OwnSlips {
  file: ClientFile;
  slips: Slip[];
  /** The sender said which year it is for, and it is. */
  isYearMeant: boolean;
}

/** The return that a slip is wanted for. A notice assesses the year before. */
export const returnYearOf = ({ kind, taxYear }: Slip): number =>
  (taxYear ?? 0) + (kind === 'Notice of assessment' ? 1 : 0);

/** The rest of a client's household. */
export const othersWith = (em: Transaction, { id, householdId }: Client): Promise<Client[]> =>
  householdId ? em.find(Client, { householdId, id: { $ne: id }, deactivatedAt: null }) : Promise.resolve([]);

/** Files a document by the slips that the reader is sure of. It never changes whose a document is. */
export class SlipFiler {
  /** A handler may link the file to checklist items, or set a doubt about its year. */
  readonly found = new DomainEvent<OwnSlips>();

  constructor(
    private readonly platform: Platform,
    private readonly audit: AuditService,
  ) {}

  /** What staff have filed stays as it is. So does a name that they have seen or given, unless a camera made it. */
  async file(tx: Transaction, file: ClientFile, slips: Slip[], hasMore: boolean): Promise<void> {
    if (slips.length === 0 || file.filedBy) return;
    const [sentAs, taxYear] = [file.taxYear, shared(slips, 'taxYear')];
    if (file.reviewedAt && !isMachineName(file.name)) {
      file.taxYear ??= taxYear;
      if (file.category === 'GENERAL') file.category = 'TAX_DOCUMENTS';
      // Staff may have put it with the wrong client.
      if (file.fromFirm && (await this.ownAmong(tx, file, slips)).length === 0) file.doubt = 'PERSON';
      return;
    }
    file.rename(nameFor(slips, hasMore, file.name));
    tx.assign(file, { filedBy: 'reader', category: 'TAX_DOCUMENTS', taxYear: taxYear ?? sentAs });
    await auditFiles(this.audit, tx, 'FILE_NAMED', null, [file]);

    const own = await this.ownAmong(tx, file, slips);
    if (own.length === 0) return void (file.doubt = 'PERSON');
    // A checklist's file has its year from the checklist, which is the better judge.
    const chosen = file.requestItemIds.length === 0 ? sentAs : null;
    const isYearMeant = own.some((slip) => chosen === slip.taxYear || chosen === returnYearOf(slip));
    if (chosen && !isYearMeant) tx.assign(file, { doubt: 'YEAR', expectedYear: chosen });
    await this.found.emit(tx, { file, slips: own, isYearMeant });
  }

  /** After a person has moved a file, for the checklists of the client that it is now with. */
  async placeAgain(tx: Transaction, file: ClientFile): Promise<void> {
    const slips = await this.ownAmong(tx, file, readingOf(this.platform.keyring, file)?.slips ?? []);
    if (slips.length > 0) await this.found.emit(tx, { file, slips, isYearMeant: false });
  }

  private async ownAmong(tx: Transaction, { owner }: ClientFile, slips: Slip[]): Promise<Slip[]> {
    const others = await othersWith(tx, owner);
    return slips.filter((slip) => mayBeOwn(slip, owner, others));
  }
}
