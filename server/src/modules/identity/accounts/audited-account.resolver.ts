import { wrap } from '@mikro-orm/core';
import { FieldResolver, Resolver, Root } from 'type-graphql';
import { firm } from '#common/firm/current';
import type { Named } from '#common/text';
import { type AuditEvent, AuditEventType, type SecurityEvent, SecurityEventType } from '../../audit';
import { Account } from './account.entity';
import { AccountType } from './account.types';

const theFirm = (): Named => ({ email: '', companyName: firm.name });

/** Through the entity manager that read the event, so that one query serves a whole page. */
const loadBeside = (event: AuditEvent | SecurityEvent, id: string): Promise<Account | null> | undefined =>
  wrap(event, true).__em?.getReference(Account, id, { wrapped: true }).load({ dataloader: true });

/** The audit log knows no accounts, so its two fields of that type are added from here. */
@Resolver(() => AuditEventType)
export class AuditedAccountResolver {
  @FieldResolver(() => AccountType, {
    nullable: true,
    description: 'With the names and address that it had then. Null when the app itself acted.',
  })
  async actor(@Root() event: AuditEvent): Promise<AccountType | null> {
    return event.actorNames && this.asItWas(event, event.actorId, event.actorNames);
  }

  @FieldResolver(() => AccountType, {
    description:
      "With the names and address that it had then. If `clientId` is null, a bare address or the firm, under the event's id.",
  })
  client(@Root() event: AuditEvent): Promise<AccountType> {
    return this.asItWas(event, event.clientId, event.subjectNames ?? theFirm());
  }

  private async asItWas(event: AuditEvent, id: string | null, names: Named): Promise<AccountType> {
    const blank = { firstName: null, lastName: null, companyName: null, phone: null };
    const loaded = id === null ? null : await loadBeside(event, id);
    // A client who is not also a login leaves only an empty reference.
    const today = loaded && wrap(loaded).isInitialized() ? loaded : null;
    return {
      ...blank,
      id: id ?? event.id,
      createdAt: event.createdAt,
      ...today,
      isAdmin: Boolean(today?.role),
      ...names,
    };
  }
}

@Resolver(() => SecurityEventType)
export class SecurityAccountResolver {
  @FieldResolver(() => AccountType, { nullable: true })
  account(@Root() event: SecurityEvent): Promise<AccountType | null> | undefined {
    return event.accountId ? loadBeside(event, event.accountId) : undefined;
  }
}
