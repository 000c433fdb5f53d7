import { Ctx, Mutation, Resolver } from 'type-graphql';
import { AdminOnly, Needs } from '../../graphql/access';
import { Input } from '../../graphql/arguments';
import type { Viewer } from '../../graphql/context';
import { IdInput } from '../../graphql/payload';
import type { AddressService } from './address.service';
import type { AssignmentService } from './assignment.service';
import type { ClientRecordService } from './client-record.service';
import {
  ClientAssignInput,
  ClientCreateInput,
  ClientEmailChangeInput,
  ClientUpdateInput,
  DemoUserCreateInput,
  DemoUserCreatePayload,
} from './client-record.types';
import type { ClientService } from './client.service';
import { ClientPayload } from './client.types';
import type { DemoUserService } from './demo-user.service';

interface Services {
  addresses: AddressService;
  assignments: AssignmentService;
  clients: ClientService;
  clientRecords: ClientRecordService;
  demoUsers: DemoUserService;
}

@Resolver()
export class ClientRecordResolver {
  constructor(private readonly services: Services) {}

  @AdminOnly()
  @Mutation(() => ClientPayload, { description: 'Mails nobody, and gives nobody access.' })
  async clientCreate(
    @Input(ClientCreateInput) input: ClientCreateInput,
    @Ctx('viewer') viewer: Viewer,
  ): Promise<ClientPayload> {
    return this.services.clients.payload(viewer, await this.services.clientRecords.create(viewer, input));
  }

  @Needs('everyClient')
  @Mutation(() => ClientPayload, { description: 'Notices about the client go to its assignee.' })
  async clientAssign(
    @Input(ClientAssignInput) { clientId, staffId }: ClientAssignInput,
    @Ctx('viewer') viewer: Viewer,
  ): Promise<ClientPayload> {
    return this.services.clients.payload(viewer, await this.services.assignments.assign(viewer, clientId, staffId));
  }

  @AdminOnly()
  @Mutation(() => ClientPayload)
  async clientUpdate(
    @Input(ClientUpdateInput) input: ClientUpdateInput,
    @Ctx('viewer') viewer: Viewer,
  ): Promise<ClientPayload> {
    await this.services.clientRecords.update(viewer, input);
    return this.services.clients.payload(viewer, input.id);
  }

  @AdminOnly()
  @Mutation(() => ClientPayload, {
    description:
      "If the address is the client's own sign-in, that moves too: its links and codes end, and the old address is told.",
  })
  async clientEmailChange(
    @Input(ClientEmailChangeInput) input: ClientEmailChangeInput,
    @Ctx('viewer') viewer: Viewer,
  ): Promise<ClientPayload> {
    await this.services.addresses.change(viewer, input);
    return this.services.clients.payload(viewer, input.id);
  }

  @AdminOnly()
  @Mutation(() => ClientPayload, {
    description: 'Hides the client from its logins, and shuts any that has no other. Erases nothing.',
  })
  async clientDeactivate(@Input(IdInput) { id }: IdInput, @Ctx('viewer') viewer: Viewer): Promise<ClientPayload> {
    await this.services.clientRecords.deactivate(viewer, id);
    return this.services.clients.payload(viewer, id);
  }

  @AdminOnly()
  @Mutation(() => ClientPayload)
  async clientReactivate(@Input(IdInput) { id }: IdInput, @Ctx('viewer') viewer: Viewer): Promise<ClientPayload> {
    await this.services.clientRecords.reactivate(viewer, id);
    return this.services.clients.payload(viewer, id);
  }

  @Needs('everyClient')
  @Mutation(() => DemoUserCreatePayload, { description: 'Trial mode only. Makes a client who can sign in at once.' })
  async demoUserCreate(
    @Ctx('viewer') viewer: Viewer,
    @Input(DemoUserCreateInput) input: DemoUserCreateInput,
  ): Promise<DemoUserCreatePayload> {
    return { isNewUser: await this.services.demoUsers.create(viewer, input) };
  }
}
