import { Arg, Ctx, ID, Mutation, Query, Resolver } from 'type-graphql';
import { AdminOnly } from '../../../graphql/access';
import { Input } from '../../../graphql/arguments';
import type { Viewer } from '../../../graphql/context';
import { Payload } from '../../../graphql/payload';
import type { ProfileService } from './profile.service';
import { TaxProfileFields, TaxProfileUpdateInput } from './profile.types';

@Resolver()
export class TaxProfileResolver {
  constructor(private readonly services: { taxProfiles: ProfileService }) {}

  @AdminOnly()
  @Query(() => TaxProfileFields, { nullable: true })
  taxProfile(
    @Ctx('viewer') viewer: Viewer,
    @Arg('clientId', () => ID) clientId: string,
  ): Promise<TaxProfileFields | null> {
    return this.services.taxProfiles.find(viewer, clientId);
  }

  @AdminOnly()
  @Mutation(() => Payload, { description: "Moves the open returns' dates, and starts any repeating work." })
  taxProfileUpdate(
    @Ctx('viewer') viewer: Viewer,
    @Input(TaxProfileUpdateInput) input: TaxProfileUpdateInput,
  ): Promise<void> {
    return this.services.taxProfiles.update(viewer, input);
  }
}
