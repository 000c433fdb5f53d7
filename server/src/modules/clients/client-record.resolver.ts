import { Ctx, Mutation, Resolver } from 'type-graphql';
import { AdminOnly } from '../../graphql/access';
import { Input } from '../../graphql/arguments';
import type { Viewer } from '../../graphql/context';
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
    @Input(ClientUpdateInput) input: ClientUpdateInput,
    @Ctx('viewer') viewer: Viewer,
  ): Promise<ClientPayload> {
    await this.services.clientRecords.update(viewer, input);
    return this.payload(viewer, input.id);
  }

  @AdminOnly()
  @Mutation(() => ClientPayload, { description: 'Ends pending links and codes, and tells the old address.' })
  async clientEmailChange(
    @Input(ClientEmailChangeInput) input: ClientEmailChangeInput,
    @Ctx('viewer') viewer: Viewer,
  ): Promise<ClientPayload> {
    await this.services.clientRecords.changeEmail(viewer, input);
    return this.payload(viewer, input.id);
  }

  @AdminOnly()
  @Mutation(() => ClientPayload, { description: 'Ends every session, link and code. Erases nothing.' })
  async clientDeactivate(@Input(IdInput) { id }: IdInput, @Ctx('viewer') viewer: Viewer): Promise<ClientPayload> {
    await this.services.clientRecords.deactivate(viewer, id);
    return this.payload(viewer, id);
  }

  @AdminOnly()
  @Mutation(() => ClientPayload)
  async clientReactivate(@Input(IdInput) { id }: IdInput, @Ctx('viewer') viewer: Viewer): Promise<ClientPayload> {
    await this.services.clientRecords.reactivate(viewer, id);
    return this.payload(viewer, id);
  }

  @AdminOnly()
  @Mutation(() => DemoUserCreatePayload, { description: 'Trial mode only. Makes a client who can sign in at once.' })
  async demoUserCreate(
    @Ctx('viewer') viewer: Viewer,
    @Input(DemoUserCreateInput) input: DemoUserCreateInput,
  ): Promise<DemoUserCreatePayload> {
    return { isNewUser: await this.services.demoUsers.create(viewer, input) };
  }

  private async payload(viewer: Viewer, id: string): Promise<ClientPayload> {
    return { client: await this.services.clients.find(viewer, id) };
  }
}
