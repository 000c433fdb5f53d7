import { Arg, Ctx, Mutation, Resolver } from 'type-graphql';
import { AdminOnly } from '../../graphql/access';
import type { SignedInContext, Viewer } from '../../graphql/context';
import { IdInput } from '../../graphql/payload';
import type { ClientRecordService } from './client-record.service';
import {
  ClientEmailChangeInput,
  ClientUpdateInput,
  DemoUserCreateInput,
  DemoUserCreatePayload,
} from './client-record.types';
import type { ClientService } from './client.service';
import { ClientPayload } from './client.types';
import type { DemoUserService } from './demo-user.service';

interface Services {
  clients: ClientService;
  clientRecords: ClientRecordService;
  demoUsers: DemoUserService;
}

@Resolver()
export class ClientRecordResolver {
  constructor(private readonly services: Services) {}

  @AdminOnly()
  @Mutation(() => ClientPayload)
  async clientUpdate(
    @Arg('input', () => ClientUpdateInput) input: ClientUpdateInput,
    @Ctx() { viewer }: SignedInContext,
  ): Promise<ClientPayload> {
    await this.services.clientRecords.update(viewer, input);
    return this.payload(viewer, input.id);
  }

  @AdminOnly()
  @Mutation(() => ClientPayload, { description: 'Ends pending links and codes, and tells the old address.' })
  async clientEmailChange(
    @Arg('input', () => ClientEmailChangeInput) input: ClientEmailChangeInput,
    @Ctx() { viewer }: SignedInContext,
  ): Promise<ClientPayload> {
    await this.services.clientRecords.changeEmail(viewer, input);
    return this.payload(viewer, input.id);
  }

  @AdminOnly()
  @Mutation(() => ClientPayload, { description: 'Ends every session, link and code. Erases nothing.' })
  async clientDeactivate(
    @Arg('input', () => IdInput) { id }: IdInput,
    @Ctx() { viewer }: SignedInContext,
  ): Promise<ClientPayload> {
    await this.services.clientRecords.deactivate(viewer, id);
    return this.payload(viewer, id);
  }

  @AdminOnly()
  @Mutation(() => ClientPayload)
  async clientReactivate(
    @Arg('input', () => IdInput) { id }: IdInput,
    @Ctx() { viewer }: SignedInContext,
  ): Promise<ClientPayload> {
    await this.services.clientRecords.reactivate(viewer, id);
    return this.payload(viewer, id);
  }

  @AdminOnly()
  @Mutation(() => DemoUserCreatePayload, { description: 'Trial mode only. Makes a client who can sign in at once.' })
  async demoUserCreate(
    @Ctx() { viewer }: SignedInContext,
    @Arg('input', () => DemoUserCreateInput) input: DemoUserCreateInput,
  ): Promise<DemoUserCreatePayload> {
    return { isNewUser: await this.services.demoUsers.create(viewer, input), userErrors: [] };
  }

  private async payload(viewer: Viewer, id: string): Promise<ClientPayload> {
    return { client: await this.services.clients.find(viewer, id), userErrors: [] };
  }
}
