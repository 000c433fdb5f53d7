import { Ctx, Field, ID, InputType, Mutation, Query, Resolver } from 'type-graphql';
import { AdminOnly, SignedIn } from '../../../graphql/access';
import { Input } from '../../../graphql/arguments';
import type { Viewer } from '../../../graphql/context';
import { IdInput } from '../../../graphql/payload';
import type { ClientService } from '../client.service';
import { ClientPayload, ClientType, InvitationSendInput, InvitationSendPayload } from '../client.types';
import type { AccessService } from './access.service';
import type { ClientInvitationService } from './client-invitation.service';

@InputType('ClientAccessGrantInput')
class ClientAccessGrantInput {
  @Field(() => ID)
  clientId!: string;

  @Field(() => String)
  email!: string;
}

@InputType('ClientAccessRevokeInput')
class ClientAccessRevokeInput extends ClientAccessGrantInput {}

interface Services {
  access: AccessService;
  clientInvitations: ClientInvitationService;
  clients: ClientService;
}

@Resolver()
export class AccessResolver {
  constructor(private readonly services: Services) {}

  @SignedIn()
  @Query(() => [ClientType], { description: 'Those that the viewer may act for, with their own first.' })
  myClients(@Ctx('viewer') viewer: Viewer): Promise<ClientType[]> {
    return this.services.clients.mine(viewer);
  }

  @AdminOnly()
  @Mutation(() => ClientPayload, { description: 'Invites the address if it has no login.' })
  async clientAccessGrant(
    @Ctx('viewer') viewer: Viewer,
    @Input(ClientAccessGrantInput) input: ClientAccessGrantInput,
  ): Promise<ClientPayload> {
    return this.services.clients.payload(viewer, await this.services.access.grant(viewer, input));
  }

  @AdminOnly()
  @Mutation(() => ClientPayload, { description: 'Takes effect at once, and stops waiting mail. Safe to repeat.' })
  async clientAccessRevoke(
    @Ctx('viewer') viewer: Viewer,
    @Input(ClientAccessRevokeInput) input: ClientAccessRevokeInput,
  ): Promise<ClientPayload> {
    return this.services.clients.payload(viewer, await this.services.access.revoke(viewer, input));
  }

  @AdminOnly()
  @Mutation(() => InvitationSendPayload, { description: 'Adds a client and invites them, in one step.' })
  async invitationSend(
    @Ctx('viewer') viewer: Viewer,
    @Input(InvitationSendInput) input: InvitationSendInput,
  ): Promise<InvitationSendPayload> {
    const { id, isNewUser } = await this.services.clientInvitations.send(viewer, input);
    return { ...(await this.services.clients.payload(viewer, id)), isNewUser };
  }

  @AdminOnly()
  @Mutation(() => ClientPayload, {
    description: "Takes the client's id. The earlier link and code stop working. Also sends a first invitation.",
  })
  async invitationResend(@Ctx('viewer') viewer: Viewer, @Input(IdInput) { id }: IdInput): Promise<ClientPayload> {
    await this.services.clientInvitations.resend(viewer, id);
    return this.services.clients.payload(viewer, id);
  }

  @AdminOnly()
  @Mutation(() => ClientPayload, { description: "Takes the client's id." })
  async invitationRevoke(@Ctx('viewer') viewer: Viewer, @Input(IdInput) { id }: IdInput): Promise<ClientPayload> {
    await this.services.clientInvitations.revoke(viewer, id);
    return this.services.clients.payload(viewer, id);
  }
}
