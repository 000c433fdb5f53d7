import type { FilterQuery } from '@mikro-orm/core';
import { plural } from '#common/text';
import type { Viewer } from '../../../graphql/context';
import { idOrNone } from '../../../platform/database';
import type { Platform } from '../../../platform/platform';
import { notFound } from '../../../platform/refusal';
import type { AuditService, SecurityEventService, Subject } from '../../audit';
import { Account, managedBy } from '../accounts/account.entity';
import type { Confirmation, CredentialService } from './credential.service';
import type { DeviceType } from './device.types';
import { Session } from './session.entity';
import type { SessionService } from './session.service';

interface Collaborators {
  audit: AuditService;
  credentials: CredentialService;
  securityEvents: SecurityEventService;
  sessions: SessionService;
}

/** Seeing and ending sessions. None of these ends the session that asks: that is signing out. */
export class DeviceService {
  constructor(
    private readonly platform: Platform,
    private readonly use: Collaborators,
  ) {}

  async list(viewer: Viewer, accountId: string): Promise<DeviceType[]> {
    const where = { account: { id: idOrNone(accountId), ...managedBy(viewer) } };
    const rows = await this.platform.db.em().find(Session, where, { populate: ['account'] });
    return rows
      .filter((session) => this.use.sessions.isLive(session))
      .map(({ id, address, userAgent, createdAt, lastSeenAt }) => {
        return {
          id,
          address,
          userAgent,
          createdAt,
          lastSeenAt: lastSeenAt ?? createdAt,
          current: id === viewer.sessionId,
        };
      })
      .toSorted((a, b) => Number(b.current) - Number(a.current) || +b.lastSeenAt - +a.lastSeenAt);
  }

  /** The password alone, so that someone whose phone was stolen can sign it out at once. */
  async endOwn(viewer: Viewer, sessionId: string | null | undefined, password: string): Promise<void> {
    await this.use.credentials.confirmPassword(viewer, password);
    await this.end(
      viewer,
      { account: viewer.id, ...(sessionId != null && { id: idOrNone(sessionId) }) },
      'their own',
      viewer,
    );
  }

  async endAccount(viewer: Viewer, accountId: string): Promise<void> {
    const account = await this.platform.db.em().findOne(Account, { id: idOrNone(accountId), ...managedBy(viewer) });
    if (!account) throw notFound('Account');
    await this.end(viewer, { account: account.id }, account.email, account);
  }

  async endEveryone(viewer: Viewer, confirmation: Confirmation): Promise<void> {
    await this.use.credentials.confirm(viewer, confirmation);
    await this.end(viewer, {}, 'everyone');
  }

  private end(viewer: Viewer, where: FilterQuery<Session>, whose: string, person?: Subject['person']): Promise<void> {
    return this.platform.db.transaction(async (tx) => {
      const count = await tx.nativeDelete(Session, { $and: [where, { id: { $ne: viewer.sessionId } }] });
      if (count === 0) return;
      this.use.audit.record(tx, 'SESSIONS_ENDED', viewer, { person, detail: person ? '' : 'Everyone’s' });
      const event = { accountId: viewer.id, address: viewer.address, detail: `${plural(count, 'session')}: ${whose}` };
      await this.use.securityEvents.record('sessions_ended', event, tx);
    });
  }
}
