import { Ctx, Mutation, Query, Resolver } from 'type-graphql';
import { AdminOnly, Needs } from '../../graphql/access';
import { Input } from '../../graphql/arguments';
import type { Viewer } from '../../graphql/context';
import { IdInput, Payload } from '../../graphql/payload';
import type { InvitationService, SessionService, StaffService } from '../identity';
import type { ClientService } from './client.service';
import { ClientType, InvitationSendPayload, StaffInviteInput, StaffRoleSetInput } from './client.types';

@Resolver()
export class StaffResolver {
  constructor(
    private readonly services: {
      clients: ClientService;
      invitations: InvitationService;
      sessions: SessionService;
      staff: StaffService;
    },
  ) {}

  @AdminOnly()
  @Query(() => [ClientType], { description: 'Every member of staff, whether invited, active or removed.' })
  staff(@Ctx('viewer') viewer: Viewer): Promise<ClientType[]> {
    return this.services.clients.staff(viewer);
  }

  @Needs('staff')
  @Mutation(() => InvitationSendPayload, { description: 'Also brings back someone who was removed.' })
  async staffInvite(
    @Input(StaffInviteInput) input: StaffInviteInput,
    @Ctx('viewer') viewer: Viewer,
  ): Promise<InvitationSendPayload> {
    await this.services.sessions.requireRecentPassword(viewer);
    const { account, isNewUser } = await this.services.invitations.inviteStaff(viewer, input, input.role);
    return { client: await this.services.clients.find(viewer, account.id), isNewUser };
  }

  @Needs('staff')
  @Mutation(() => Payload, { description: 'Refuses to remove the last owner who can sign in.' })
  staffRemove(@Input(IdInput) { id }: IdInput, @Ctx('viewer') viewer: Viewer): Promise<void> {
    return this.services.staff.remove(viewer, id);
  }

  @Needs('staff')
  @Mutation(() => Payload, { description: 'Takes effect with their next request. The last owner stays one.' })
  staffRoleSet(
    @Input(StaffRoleSetInput) { id, role }: StaffRoleSetInput,
    @Ctx('viewer') viewer: Viewer,
  ): Promise<void> {
    return this.services.staff.setRole(viewer, id, role);
  }
}
