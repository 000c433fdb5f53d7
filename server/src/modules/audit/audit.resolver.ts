import { Arg, Args, FieldResolver, Query, Resolver, Root } from 'type-graphql';
import { displayName } from '#common/text';
import { AdminOnly } from '../../graphql/access';
import { type Page, PageArgs } from '../../graphql/pagination';
import type { AuditEvent } from './audit.entity';
import type { AuditService } from './audit.service';
import { AuditEventConnection, AuditEventType, AuditFilter } from './audit.types';

@Resolver(() => AuditEventType)
export class AuditResolver {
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
    @Args(() => PageArgs) page: PageArgs,
    @Arg('filter', () => AuditFilter, { nullable: true }) filter?: AuditFilter | null,
  ): Promise<Page<AuditEventType>> {
    return this.services.audit.list(filter, page);
  }
}
