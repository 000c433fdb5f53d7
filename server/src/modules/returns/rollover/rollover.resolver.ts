import { Arg, Ctx, Int, Mutation, Query, Resolver } from 'type-graphql';
import { AdminOnly, Needs } from '../../../graphql/access';
import { Input } from '../../../graphql/arguments';
import type { Viewer } from '../../../graphql/context';
import type { RolloverService } from './rollover.service';
import { RolloverInput, RolloverPreview, RolloverRunInput, RolloverRunPayload } from './rollover.types';

@Resolver()
export class RolloverResolver {
  constructor(private readonly services: { rollovers: RolloverService }) {}

  @AdminOnly()
  @Query(() => Int, { description: 'The tax year that the firm is likely to start next.' })
  yearToStart(): Promise<number> {
    return this.services.rollovers.nextYear();
  }

  @Needs('everyClient')
  @Query(() => RolloverPreview, { description: 'What `rolloverRun` would do. It changes nothing.' })
  rolloverPreview(
    @Input(RolloverInput) input: RolloverInput,
    @Arg('search', () => String, { nullable: true }) search?: string | null,
  ): Promise<RolloverPreview> {
    return this.services.rollovers.preview(input, search);
  }

  @Needs('everyClient')
  @Mutation(() => RolloverRunPayload, {
    description:
      "Makes a year's income returns for the next 100 clients who have none. Repeat it until `next` is null.",
  })
  rolloverRun(
    @Ctx('viewer') viewer: Viewer,
    @Input(RolloverRunInput) input: RolloverRunInput,
  ): Promise<RolloverRunPayload> {
    return this.services.rollovers.run(viewer, input);
  }
}
