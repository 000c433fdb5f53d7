import { Ctx, Mutation, Query, Resolver } from 'type-graphql';
import { AdminOnly } from '../../graphql/access';
import { Input } from '../../graphql/arguments';
import type { Viewer } from '../../graphql/context';
import { IdInput, Payload } from '../../graphql/payload';
import type { DeactivationService, InvitationService } from '../identity';
import type { ClientService } from './client.service';
import { ClientType, InvitationSendPayload, StaffInviteInput } from './client.types';

@Resolver()
export class StaffResolver {
  constructor(
    private readonly services: {
      clients: ClientService;
      invitations: InvitationService;
      deactivations: DeactivationService;
    },
  ) {}

  @AdminOnly()
  @Query(() => [ClientType], { description: 'Every administrator, whether invited, active or removed.' })
  staff(): Promise<ClientType[]> {
    return this.services.clients.staff();
  }

  @AdminOnly()
  @Mutation(() => InvitationSendPayload, { description: 'Also brings back someone who was removed.' })
  async staffInvite(
    @Input(StaffInviteInput) input: StaffInviteInput,
    @Ctx('viewer') viewer: Viewer,
  ): Promise<InvitationSendPayload> {
    const { account, isNewUser } = await this.services.invitations.inviteStaff(viewer, input);
    return { client: await this.services.clients.find(viewer, account.id), isNewUser };
  }

  @AdminOnly()
  @Mutation(() => Payload, { description: 'Refuses to remove the last administrator who can sign in.' })
  staffRemove(@Input(IdInput) { id }: IdInput, @Ctx('viewer') viewer: Viewer): Promise<void> {
    return this.services.deactivations.removeStaff(viewer, id);
  }
}
