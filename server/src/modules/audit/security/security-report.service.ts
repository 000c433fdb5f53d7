import { HOUR_MS } from '#common/limits';
import {
  SECURITY_EVENTS_SHOWN,
  type SecurityEventKind,
  type Severity,
  suspiciousInAnHour,
} from '#common/security-events';
import { cleanLine } from '#common/text';
import { findPage, type Page, type PageArgs } from '../../../graphql/pagination';
import { addMs } from '../../../platform/clock';
import type { Platform } from '../../../platform/platform';
import { Refusal } from '../../../platform/refusal';
import { SecurityEvent } from './security-event.entity';
import type { SecurityEventFilter, SecurityFlag, SecurityStatistics, Tally } from './security.types';

const MAX_HOURS = 365 * 24;
const SOURCES_SHOWN = 5;

const sum = (tallies: Tally[]): number => tallies.reduce((total, { count }) => total + count, 0);

/** What the admin's security screen shows. */
export class SecurityReportService {
  constructor(private readonly platform: Platform) {}

  /** The latest of those that match, so that a run of one kind cannot push the others out of sight. */
  async list(filter: SecurityEventFilter | null | undefined, page: PageArgs): Promise<Page<SecurityEvent>> {
    const em = this.platform.db.em();
    const matching = {
      ...(filter?.kind && { kind: cleanLine(filter.kind) as SecurityEventKind }),
      ...(filter?.severity && { severity: cleanLine(filter.severity) as Severity }),
    };
    const newest = { orderBy: { createdAt: 'desc', id: 'desc' }, offset: SECURITY_EVENTS_SHOWN - 1, limit: 1 } as const;
    const [oldest] = await em.find(SecurityEvent, matching, newest);
    const shown = oldest && {
      $or: [{ createdAt: { $gt: oldest.createdAt } }, { createdAt: oldest.createdAt, id: { $gte: oldest.id } }],
    };
    return findPage(
      this.platform.db.em(),
      SecurityEvent,
      { where: [matching, shown ?? {}], sortBy: 'createdAt' },
      page,
    );
  }

  async statistics(hours: number): Promise<SecurityStatistics> {
    if (hours < 1 || hours > MAX_HOURS) {
      throw new Refusal({ code: 'INVALID_INPUT', message: `\`hours\` must be from 1 to ${MAX_HOURS}.` });
    }
    const byKind = await this.tally('kind', hours);
    return { total: sum(byKind), byKind, bySeverity: await this.tally('severity', hours), flags: await this.flags() };
  }

  private async flags(): Promise<SecurityFlag[]> {
    const flags: SecurityFlag[] = [];
    for (const [kind, threshold] of Object.entries(suspiciousInAnHour)) {
      const sources = await this.tally('address', 1, kind);
      const count = sum(sources);
      if (count >= threshold) flags.push({ kind, count, addresses: sources.slice(0, SOURCES_SHOWN) });
    }
    return flags;
  }

  private tally(column: 'kind' | 'severity' | 'address', hours: number, kind?: string): Promise<Tally[]> {
    const since = addMs(this.platform.clock.now(), -hours * HOUR_MS);
    return this.platform.db.em().execute<Tally[]>(
      `select coalesce(${column}, 'unknown') as name, sum(count)::int as count from security_event
        where created_at > ? and kind = coalesce(?, kind) group by 1 order by 2 desc, 1`,
      [since, kind ?? null],
    );
  }
}
