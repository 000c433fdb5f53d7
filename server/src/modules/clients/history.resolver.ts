import { Ctx, FieldResolver, Query, Resolver, Root } from 'type-graphql';
import { displayName } from '#common/text';
import { AdminOnly } from '../../graphql/access';
import { Filter, Paging } from '../../graphql/arguments';
import type { Viewer } from '../../graphql/context';
import type { Page, PageArgs } from '../../graphql/pagination';
import { type AuditEvent, AuditEventConnection, AuditEventType, AuditFilter, type AuditService } from '../audit';
import { historyOf } from './scope';

/** The audit log is read from here, because it does not know who may see which client. */
@Resolver(() => AuditEventType)
export class HistoryResolver {
  constructor(private readonly services: { audit: AuditService }) {}

  @FieldResolver(() => String, { nullable: true, description: 'As it was then. Null when the app itself acted.' })
  actorName(@Root() { actorNames }: AuditEvent): string | null {
    return actorNames && displayName(actorNames);
  }

  @FieldResolver(() => String, { nullable: true, description: 'As it was then. Null when it concerns the whole firm.' })
  subjectName(@Root() { subjectNames }: AuditEvent): string | null {
    return subjectNames && displayName(subjectNames);
  }

  @AdminOnly()
  @Query(() => AuditEventConnection, { description: 'Who did what to whom, newest first.' })
  auditEvents(
    @Ctx('viewer') viewer: Viewer,
    @Paging() page: PageArgs,
    @Filter(AuditFilter) filter?: AuditFilter | null,
  ): Promise<Page<AuditEventType>> {
    return this.services.audit.list(historyOf(viewer, filter?.clientId), filter, page);
  }
}
