import { ReferenceKind } from '@mikro-orm/core';
import { displayName } from '#common/text';
import { CLIENT_FIELDS, clientLabels, tagLine, tagsIn } from '#common/validation/client';
import type { Viewer } from '../../../graphql/context';
import type { Transaction } from '../../../platform/database';
import { DomainEvent } from '../../../platform/domain-event';
import type { Platform } from '../../../platform/platform';
import { Refusal } from '../../../platform/refusal';
import type { AuditService } from '../../audit';
import { Mail, type MailService } from '../../mail';
import { ClientAccess } from '../access/access.entity';
import type { ClientRecordService } from '../client-record.service';
import { Client, lockClients, refuseIfDeactivated } from '../client.entity';
import { textOf } from '../detail-text';
import { scope } from '../scope';
import type { HouseholdService } from './household.service';

interface Collaborators {
  audit: AuditService;
  clientRecords: ClientRecordService;
  households: HouseholdService;
  mail: MailService;
}

export interface Merge {
  kept: Client;
  duplicate: Client;
}

/** Makes one client of two that were entered twice. Every record that refers to a client moves, in any module. */
export class MergeService {
  /** Comes before the records move, so that a module can settle what would then collide. */
  readonly merging = new DomainEvent<Merge>();

  constructor(
    private readonly platform: Platform,
    private readonly use: Collaborators,
  ) {}

  /** Safe to repeat. Returns the id that is kept. */
  merge(viewer: Viewer, input: { clientId: string; duplicateId: string }): Promise<string> {
    if (input.clientId === input.duplicateId) {
      throw new Refusal({ code: 'INVALID_INPUT', field: 'duplicateId', message: 'Choose two different clients.' });
    }
    return this.platform.db.transaction(async (tx) => {
      const keptId = await scope(viewer).requireClient(tx, input.clientId);
      const duplicateId = await scope(viewer).requireClient(tx, input.duplicateId);
      const both = await lockClients(tx, [keptId, duplicateId]);
      const [kept, duplicate] = [keptId, duplicateId].map((id) => both.find((client) => client.id === id));
      if (!kept || !duplicate || kept === duplicate) return keptId;
      if (kept.mergedInto || duplicate.mergedInto) {
        throw new Refusal({ code: 'TRY_AGAIN', message: 'A colleague has just merged one of these. Look again.' });
      }
      // Merging would otherwise open one side's records to logins that were shut out of them.
      for (const client of both) refuseIfDeactivated(client, 'Reactivate them first.');
      const detail = `${displayName(duplicate)}${duplicate.code ? ` (${duplicate.code})` : ''} into ${displayName(kept)}`;
      if (duplicate.householdId) await this.use.households.unite(tx, viewer, [keptId, duplicateId]);
      await this.merging.emit(tx, { kept, duplicate });
      await this.moveAccess(tx, { kept, duplicate });
      await this.moveRecords(tx, { kept, duplicate });
      await this.fillGaps(tx, viewer, { kept, duplicate });
      this.use.audit.record(tx, 'CLIENT_MERGED', viewer, { person: kept, recordId: duplicateId, detail });
      await this.use.mail.reconsider(tx, keptId);
      return keptId;
    });
  }

  /** A login that had both keeps one row. Where one of the two was revoked, that stands. */
  private async moveAccess(tx: Transaction, { kept, duplicate }: Merge): Promise<void> {
    const rows = await tx.find(ClientAccess, { client: [kept, duplicate] });
    for (const row of rows.filter(({ client }) => client === duplicate)) {
      const other = rows.find(({ client, account }) => client === kept && account === row.account);
      if (!other) continue;
      tx.assign(other, { isOwn: other.isOwn || row.isOwn, revokedAt: other.revokedAt ?? row.revokedAt });
      tx.remove(row);
    }
    await tx.flush();
  }

  private async moveRecords(tx: Transaction, { kept, duplicate }: Merge): Promise<void> {
    for (const { tableName, relations } of Object.values(tx.getMetadata().getAll())) {
      for (const { kind, targetMeta, fieldNames } of relations) {
        if (!tableName || kind === ReferenceKind.ONE_TO_MANY || targetMeta?.class !== Client) continue;
        const [column] = fieldNames;
        await tx.execute(`update "${tableName}" set "${column}" = ? where "${column}" = ?`, [kept.id, duplicate.id]);
      }
    }
    await tx.nativeUpdate(Mail, { clientId: duplicate.id }, { clientId: kept.id });
    await tx.nativeUpdate(Mail, { aboutId: duplicate.id, kind: 'message' }, { aboutId: kept.id });
  }

  /** What the kept client lacks comes from the duplicate. Both sets of notes and tags are kept. */
  private async fillGaps(tx: Transaction, viewer: Viewer, { kept, duplicate }: Merge): Promise<void> {
    const locked = await this.use.clientRecords.lock(tx, kept.id);
    const joined = {
      tags: tagLine(tagsIn(tagLine([...kept.tags, ...duplicate.tags]))) || null,
      notes: [...new Set([kept.notes, duplicate.notes])].filter(Boolean).join('\n\n') || null,
    };
    const changes = CLIENT_FIELDS.map((key) => {
      const from = textOf(kept, key);
      return {
        key,
        label: clientLabels[key],
        from,
        to: key === 'tags' || key === 'notes' ? joined[key] : (from ?? duplicate[key]),
      };
    });
    kept.assignee ??= duplicate.assignee;
    kept.email ||= duplicate.email;
    kept.formerEmails = [...new Set([...kept.formerEmails, ...duplicate.formerEmails])].filter(
      (old) => old !== kept.email,
    );
    // The duplicate keeps a code that is not taken over, so that importing the same list again does not make it anew.
    const code = kept.code ? duplicate.code : null;
    const deactivatedAt = this.platform.clock.now();
    tx.assign(duplicate, {
      mergedInto: kept,
      deactivatedAt,
      householdId: null,
      notes: null,
      code,
      assignee: kept.assignee,
    });
    await tx.flush();
    this.use.clientRecords.apply(
      tx,
      viewer,
      locked,
      changes.filter(({ from, to }) => from !== to),
    );
  }
}
