import { Ctx, Field, ID, InputType, Mutation, Resolver } from 'type-graphql';
import { Needs } from '../../../graphql/access';
import { Input } from '../../../graphql/arguments';
import type { Viewer } from '../../../graphql/context';
import { Payload } from '../../../graphql/payload';
import type { ClientService } from '../client.service';
import { ClientPayload } from '../client.types';
import type { HouseholdService } from './household.service';
import type { MergeService } from './merge.service';

@InputType('HouseholdJoinInput')
class HouseholdJoinInput {
  @Field(() => [ID])
  clientIds!: string[];
}

@InputType('HouseholdSplitInput')
class HouseholdSplitInput {
  @Field(() => [ID], { description: 'Those who leave, together.' })
  clientIds!: string[];

  @Field(() => [ID], {
    nullable: true,
    description: 'Of the logins that act for both sides, those that leave. Left out, each follows its own client.',
  })
  loginIds?: string[] | null;
}

@InputType('ClientMergeInput')
class ClientMergeInput {
  @Field(() => ID, { description: 'The one to keep.' })
  clientId!: string;

  @Field(() => ID)
  duplicateId!: string;
}

@Resolver()
export class HouseholdResolver {
  constructor(
    private readonly services: { clients: ClientService; households: HouseholdService; merges: MergeService },
  ) {}

  @Needs('everyClient')
  @Mutation(() => Payload, { description: 'Makes one household of these clients and theirs. It gives nobody access.' })
  householdJoin(@Ctx('viewer') viewer: Viewer, @Input(HouseholdJoinInput) input: HouseholdJoinInput): Promise<void> {
    return this.services.households.join(viewer, input.clientIds);
  }

  @Needs('everyClient')
  @Mutation(() => Payload, { description: 'Afterwards no login and no address serves both sides.' })
  householdSplit(@Ctx('viewer') viewer: Viewer, @Input(HouseholdSplitInput) input: HouseholdSplitInput): Promise<void> {
    return this.services.households.split(viewer, input.clientIds, input.loginIds);
  }

  @Needs('everyClient')
  @Mutation(() => ClientPayload, {
    description: "Moves all of the duplicate's records and logins. It cannot be undone.",
  })
  async clientMerge(
    @Ctx('viewer') viewer: Viewer,
    @Input(ClientMergeInput) input: ClientMergeInput,
  ): Promise<ClientPayload> {
    return this.services.clients.payload(viewer, await this.services.merges.merge(viewer, input));
  }
}
