import { Ctx, Mutation, Query, Resolver } from 'type-graphql';
import { AdminOnly } from '../../../graphql/access';
import { Input } from '../../../graphql/arguments';
import type { Viewer } from '../../../graphql/context';
import { IdInput, Payload } from '../../../graphql/payload';
import type { BulkService } from './bulk.service';
import { BulkRunPayload, BulkRunStartInput, BulkRunType } from './bulk.types';

@Resolver()
export class BulkResolver {
  constructor(private readonly services: { bulk: BulkService }) {}

  @AdminOnly()
  @Query(() => [BulkRunType], { description: "The viewer's own latest five. Each is kept for a week." })
  bulkRuns(@Ctx('viewer') viewer: Viewer): Promise<BulkRunType[]> {
    return this.services.bulk.list(viewer);
  }

  @AdminOnly()
  @Mutation(() => BulkRunPayload, { description: 'Invites, tags or assigns many clients, as a job.' })
  async bulkRunStart(
    @Input(BulkRunStartInput) input: BulkRunStartInput,
    @Ctx('viewer') viewer: Viewer,
  ): Promise<BulkRunPayload> {
    return { runId: await this.services.bulk.startAction(viewer, input) };
  }

  @AdminOnly()
  @Mutation(() => Payload, { description: 'What has been done stays done.' })
  bulkRunStop(@Input(IdInput) { id }: IdInput, @Ctx('viewer') viewer: Viewer): Promise<void> {
    return this.services.bulk.stop(viewer, id);
  }

  @AdminOnly()
  @Mutation(() => Payload, { description: 'Removes the report of a run that has ended.' })
  bulkRunDismiss(@Input(IdInput) { id }: IdInput, @Ctx('viewer') viewer: Viewer): Promise<void> {
    return this.services.bulk.dismiss(viewer, id);
  }
}
