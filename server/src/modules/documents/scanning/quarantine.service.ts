import { LockMode } from '@mikro-orm/core';
import type { Problem } from '#common/problem';
import type { Viewer } from '../../../graphql/context';
import { idOrNone, type Transaction } from '../../../platform/database';
import { DomainEvent } from '../../../platform/domain-event';
import type { Platform } from '../../../platform/platform';
import { notFound, Refusal } from '../../../platform/refusal';
import type { ScanResult } from '../../../platform/scanner/scanner';
import type { AuditService, SecurityEventService } from '../../audit';
import { scope, type Scope } from '../../clients';
import type { Notifier } from '../../notify';
import { auditFiles } from '../files/audit-files';
import { ClientFile } from '../files/file.entity';
import { heldFileClientMail, heldFileStaffMail } from './held-file.email';

interface Collaborators {
  audit: AuditService;
  notifier: Notifier;
  securityEvents: SecurityEventService;
}

/** Acts on the scanner's verdicts. A flagged file keeps its bytes, since the scanner may be wrong. */
export class QuarantineService {
  /** The scanner has given a file its verdict. */
  readonly judged = new DomainEvent<ClientFile>();
  /** It objects to one, which nobody can now open. */
  readonly held = new DomainEvent<ClientFile>();
  /** A file that was held has passed after all. */
  readonly released = new DomainEvent<ClientFile>();

  constructor(
    private readonly platform: Platform,
    private readonly use: Collaborators,
  ) {}

  /** The verdict and its reports commit together. A file that was withdrawn or judged meanwhile is left alone. */
  async settle({ id }: ClientFile, result: ScanResult): Promise<void> {
    await this.platform.db.transaction(async (tx) => {
      const file = await this.lock(tx, id);
      if (!file || file.scanVerdict) return;
      const finding = result.verdict === 'clean' ? null : result.finding;
      const before = file.scanFinding;
      tx.assign(file, { scanVerdict: result.verdict, scanFinding: finding, scanAfter: null });
      await this.judged.emit(tx, file);
      // Scanning again with the same result is not news.
      if (finding === before) return;
      await auditFiles(this.use.audit, tx, finding ? 'FILE_QUARANTINED' : 'FILE_RELEASED', null, [file]);
      await tx.flush();
      await (finding ? this.held : this.released).emit(tx, file);
      if (finding) await this.report(tx, file);
    });
  }

  /** Judges a file that is about to leave by mail, while its sender waits. It cannot be held, so it is refused. */
  async screen(
    { name, uploader }: ClientFile,
    bytes: AsyncIterable<Buffer>,
  ): Promise<{ problem: Problem } | undefined> {
    const { scanner, log } = this.platform;
    if (!scanner) return undefined;
    const result = await scanner.scan(bytes).catch((err: unknown) => void log.warn({ err }, 'scan failed'));
    if (result?.verdict === 'clean') return undefined;
    if (result?.verdict === 'infected') {
      const detail = `${result.finding} in an invoice's attachment`;
      await this.use.securityEvents.record('file_infected', { accountId: uploader.id, detail });
      return {
        problem: { code: 'FILE_INFECTED', message: `The virus scanner flagged "${name}", so it cannot be sent.` },
      };
    }
    const why = result ? 'could not read all of it' : 'is not answering. Please try again later';
    return {
      problem: { code: 'FILE_NOT_SCANNED', message: `"${name}" cannot be sent, because the virus scanner ${why}.` },
    };
  }

  /** Has a held file judged again, after the scanner's signatures or limits have changed. It stays held meanwhile. */
  async reconsider(viewer: Viewer, id: string, wakeScanner: (tx: Transaction) => Promise<void>): Promise<void> {
    if (!this.platform.scanner) {
      throw new Refusal({ code: 'SCANNING_OFF', message: 'No virus scanner is set up, so nothing can be scanned.' });
    }
    await this.platform.db.transaction(async (tx) => {
      const file = await this.lock(tx, idOrNone(id), scope(viewer));
      if (!file) throw notFound('File');
      if (!file.scanVerdict || file.scanVerdict === 'clean') return;
      file.scanVerdict = null;
      await auditFiles(this.use.audit, tx, 'FILE_RESCANNED', viewer, [file]);
      await wakeScanner(tx);
    });
  }

  private lock(tx: Transaction, id: string, within?: Scope): Promise<ClientFile | null> {
    return tx.findOne(
      ClientFile,
      { id, state: 'received', ...within?.sees('owner') },
      { lockMode: LockMode.PESSIMISTIC_WRITE },
    );
  }

  private async report(tx: Transaction, held: ClientFile): Promise<void> {
    const { notifier, securityEvents } = this.use;
    const { appUrl } = this.platform;
    const file = await tx.populate(held, ['owner']);
    if (file.scanVerdict === 'infected') {
      const detail = `${file.scanFinding} in file ${file.id}`;
      await securityEvents.record('file_infected', { accountId: file.uploader.id, detail }, tx);
    }
    const client = file.owner;
    await notifier.notify(tx, { client, to: 'staff', mail: (reader) => heldFileStaffMail(reader, file, appUrl) });
    if (file.staffOnly) return;
    await notifier.notify(tx, { client, to: 'client', mail: (reader) => heldFileClientMail(reader, file, appUrl) });
  }
}
