import { Router } from 'express';
import { firm } from '#common/firm/current';
import { periodLabel, returnKinds } from '#common/returns/kinds';
import { openStages } from '#common/returns/stages';
import { plural } from '#common/text';
import type { Viewer } from '../../../graphql/context';
import type { Transaction } from '../../../platform/database';
import type { Platform } from '../../../platform/platform';
import { hashToken, randomToken } from '../../../platform/tokens';
import { refuse } from '../../../routes/guards';
import type { AuditService } from '../../audit';
import { scope } from '../../clients';
import type { Account, AccountService } from '../../identity';
import { TaxReturn } from '../tax-returns/return.entity';
import { CalendarFeed } from './feed.entity';
import { type DayEvent, writeCalendar } from './ics';

// The token goes in the query, which no log keeps.
const PATH = '/feeds/deadlines.ics';

/** A calendar provider reads the feed, so a client is never named in it. */
const codeOf = ({ client }: TaxReturn): string => client.code ?? `#${client.id.slice(-6)}`;

/** One event for each day, kind and act, so that April 30 is not 400 of them. */
function eventsOf(returns: TaxReturn[], { id }: CalendarFeed, appUrl: string): DayEvent[] {
  const groups = new Map<string, { day: string; act: string; members: [TaxReturn, ...TaxReturn[]] }>();
  for (const each of returns) {
    const { fileBy, payBy, kind } = each;
    const acts = fileBy === payBy ? { due: fileBy } : { 'filing due': fileBy, 'payment due': payBy };
    for (const [act, day] of Object.entries(acts)) {
      if (!day) continue;
      const key = `${day}-${kind}-${act.replace(' ', '-')}`;
      if (!groups.get(key)?.members.push(each)) groups.set(key, { day, act, members: [each] });
    }
  }
  return [...groups].map(([key, { day, act, members }]) => {
    const [first] = members;
    const whose = members.length <= 3 ? members.map(codeOf).sort().join(', ') : plural(members.length, 'return');
    const query = members.length === 1 ? `return=${first.id}` : `kind=${first.kind}`;
    return {
      uid: `${key}@${id}`,
      day,
      summary: `${returnKinds[first.kind].label} ${act}: ${whose}`,
      description: members
        .map((each) => `${codeOf(each)}: ${periodLabel(each)}`)
        .sort()
        .join('\n'),
      url: `${appUrl}/client-portal?tab=admin&panel=returns&${query}`,
    };
  });
}

/** Each member of staff's private calendar of deadlines. */
export class FeedService {
  constructor(
    private readonly platform: Platform,
    private readonly use: { accounts: AccountService; audit: AuditService },
  ) {}

  find(viewer: Viewer): Promise<CalendarFeed | null> {
    return this.platform.db.em().findOne(CalendarFeed, { account: viewer.id });
  }

  /** Gives the address. Any earlier one stops working. */
  create(viewer: Viewer, onlyMine: boolean): Promise<string> {
    const [{ db, clock, appUrl }, token] = [this.platform, randomToken()];
    return db.transaction(async (tx) => {
      await this.use.accounts.lock(tx, viewer.id);
      await this.end(tx, viewer);
      tx.create(CalendarFeed, { account: viewer.id, tokenHash: hashToken(token), onlyMine, createdAt: clock.now() });
      this.use.audit.record(tx, 'CALENDAR_FEED_MADE', viewer, {});
      return `${appUrl}${PATH}?token=${token}`;
    });
  }

  revoke(viewer: Viewer): Promise<void> {
    return this.platform.db.transaction(async (tx) => {
      if (await this.end(tx, viewer)) this.use.audit.record(tx, 'CALENDAR_FEED_REVOKED', viewer, {});
    });
  }

  async end(tx: Transaction, { id }: Pick<Account, 'id'>): Promise<boolean> {
    return (await tx.nativeDelete(CalendarFeed, { account: id })) > 0;
  }

  /** What its owner may see is judged at each reading. */
  private async calendarFor(token: string): Promise<string | null> {
    const { db, clock, appUrl } = this.platform;
    const em = db.em();
    const feed = await em.findOne(CalendarFeed, { tokenHash: hashToken(token) }, { populate: ['account'] });
    if (!feed?.account.role || feed.account.deactivatedAt) return null;
    const { id, email, role } = feed.account;
    const visible = scope({ id, email, role, isAdmin: true, clientIds: [], ownClientId: null }).sees('client');
    const where = { stage: openStages, ...visible, ...(feed.onlyMine && { assignee: id }) };
    const returns = await em.find(TaxReturn, where, { populate: ['client'], orderBy: { fileBy: 'asc' } });
    return writeCalendar(`${firm.name} deadlines`, eventsOf(returns, feed, appUrl), clock.now());
  }

  routes(): Router {
    return Router().get(PATH, async ({ query: { token } }, response) => {
      const calendar = typeof token === 'string' && (await this.calendarFor(token));
      if (!calendar) return refuse(response, 404, 'This calendar address is not in use.');
      response.set({ 'cache-control': 'no-store', 'x-robots-tag': 'noindex' }).type('text/calendar').send(calendar);
    });
  }
}
