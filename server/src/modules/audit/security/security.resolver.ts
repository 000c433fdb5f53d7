import { Arg, Int, Query, Resolver } from 'type-graphql';
import { Needs } from '../../../graphql/access';
import { Filter, Paging } from '../../../graphql/arguments';
import type { Page, PageArgs } from '../../../graphql/pagination';
import type { SecurityReportService } from './security-report.service';
import {
  SecurityEventConnection,
  SecurityEventFilter,
  type SecurityEventType,
  SecurityStatistics,
} from './security.types';

@Resolver()
export class SecurityResolver {
  constructor(private readonly services: { securityReports: SecurityReportService }) {}

  @Needs('staff')
  @Query(() => SecurityEventConnection, { description: 'The latest 1,000 that match, newest first.' })
  securityEvents(
    @Paging() page: PageArgs,
    @Filter(SecurityEventFilter) filter?: SecurityEventFilter | null,
  ): Promise<Page<SecurityEventType>> {
    return this.services.securityReports.list(filter, page);
  }

  @Needs('staff')
  @Query(() => SecurityStatistics)
  securityStatistics(
    @Arg('hours', () => Int, { nullable: true, description: '24 if left out.' }) hours?: number | null,
  ): Promise<SecurityStatistics> {
    return this.services.securityReports.statistics(hours ?? 24);
  }
}
