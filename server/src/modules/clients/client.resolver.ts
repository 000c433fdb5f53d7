import { Ctx, Mutation, Query, Resolver } from 'type-graphql';
import { AdminOnly } from '../../graphql/access';
import { Filter, Id, Input, Paging } from '../../graphql/arguments';
import type { Viewer } from '../../graphql/context';
import type { Page, PageArgs } from '../../graphql/pagination';
import { IdInput } from '../../graphql/payload';
import { notFound } from '../../platform/refusal';
import type { InvitationService } from '../identity';
import type { ClientService } from './client.service';
import {
  ClientConnection,
  ClientFilter,
  ClientPayload,
  ClientType,
  InvitationSendInput,
  InvitationSendPayload,
} from './client.types';

@Resolver()
export class ClientResolver {
  constructor(private readonly services: { clients: ClientService; invitations: InvitationService }) {}

  @AdminOnly()
  @Query(() => ClientConnection, { description: 'Newest first.' })
  clients(
    @Ctx('viewer') viewer: Viewer,
    @Paging() page: PageArgs,
    @Filter(ClientFilter) filter?: ClientFilter | null,
  ): Promise<Page<ClientType>> {
    return this.services.clients.list(viewer, filter, page);
  }

  @AdminOnly()
  @Query(() => ClientType, { nullable: true })
  client(@Ctx('viewer') viewer: Viewer, @Id() id: string): Promise<ClientType | undefined> {
    return this.services.clients.find(viewer, id);
  }

  @AdminOnly()
  @Mutation(() => InvitationSendPayload)
  async invitationSend(
    @Ctx('viewer') viewer: Viewer,
    @Input(InvitationSendInput) input: InvitationSendInput,
  ): Promise<InvitationSendPayload> {
    const { account, isNewUser } = await this.services.invitations.inviteClient(viewer, input);
    return { ...(await this.payload(viewer, account)), isNewUser };
  }

  @AdminOnly()
  @Mutation(() => ClientPayload, { description: "Takes the client's id. The earlier link and code stop working." })
  async invitationResend(@Ctx('viewer') viewer: Viewer, @Input(IdInput) { id }: IdInput): Promise<ClientPayload> {
    await this.requireSeen(viewer, id);
    return this.payload(viewer, await this.services.invitations.resend(viewer, id));
  }

  @AdminOnly()
  @Mutation(() => ClientPayload, { description: "Takes the client's id." })
  async invitationRevoke(@Ctx('viewer') viewer: Viewer, @Input(IdInput) { id }: IdInput): Promise<ClientPayload> {
    await this.requireSeen(viewer, id);
    return this.payload(viewer, await this.services.invitations.revoke(viewer, id));
  }

  private async requireSeen(viewer: Viewer, id: string): Promise<void> {
    if (!(await this.services.clients.find(viewer, id))) throw notFound('Client');
  }

  private async payload(viewer: Viewer, { id }: { id: string }): Promise<ClientPayload> {
    return { client: await this.services.clients.find(viewer, id) };
  }
}
