import { Arg, Ctx, Mutation, Query, Resolver } from 'type-graphql';
import { AdminOnly } from '../../graphql/access';
import type { SignedInContext } from '../../graphql/context';
import { IdInput, Payload } from '../../graphql/payload';
import type { InvitationService } from '../tickets/invitation.service';
import type { ClientService } from './client.service';
import { ClientType, InvitationSendPayload, StaffInviteInput } from './client.types';
import type { StaffService } from './staff.service';

@Resolver()
export class StaffResolver {
  constructor(
    private readonly services: { clients: ClientService; invitations: InvitationService; staff: StaffService },
  ) {}

  @AdminOnly()
  @Query(() => [ClientType], { description: 'Every administrator, whether invited, active or removed.' })
  staff(): Promise<ClientType[]> {
    return this.services.clients.staff();
  }

  @AdminOnly()
  @Mutation(() => InvitationSendPayload, { description: 'Also brings back someone who was removed.' })
  async staffInvite(
    @Arg('input', () => StaffInviteInput) input: StaffInviteInput,
    @Ctx() { viewer }: SignedInContext,
  ): Promise<InvitationSendPayload> {
    const { account, isNewUser } = await this.services.invitations.inviteStaff(viewer, input);
    return { client: await this.services.clients.find(viewer, account.id), isNewUser, userErrors: [] };
  }

  @AdminOnly()
  @Mutation(() => Payload, { description: 'Refuses to remove the last administrator who can sign in.' })
  async staffRemove(
    @Arg('input', () => IdInput) { id }: IdInput,
    @Ctx() { viewer }: SignedInContext,
  ): Promise<Payload> {
    await this.services.staff.remove(viewer, id);
    return { userErrors: [] };
  }
}
