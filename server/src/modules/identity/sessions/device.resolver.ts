import { Ctx, Mutation, Query, Resolver } from 'type-graphql';
import { AdminOnly, Needs, SignedIn } from '../../../graphql/access';
import { Id, Input } from '../../../graphql/arguments';
import type { Viewer } from '../../../graphql/context';
import { IdInput, Payload } from '../../../graphql/payload';
import type { CredentialService } from './credential.service';
import type { DeviceService } from './device.service';
import { DeviceType, SessionEndInput } from './device.types';
import type { SessionService } from './session.service';
import { ConfirmInput } from './session.types';

@Resolver()
export class DeviceResolver {
  constructor(
    private readonly services: { credentials: CredentialService; devices: DeviceService; sessions: SessionService },
  ) {}

  @SignedIn()
  @Query(() => [DeviceType], { description: "The signed-in person's own, with the current one first." })
  sessions(@Ctx('viewer') viewer: Viewer): Promise<DeviceType[]> {
    return this.services.devices.list(viewer, viewer.id);
  }

  @SignedIn()
  @Mutation(() => Payload, { description: 'Safe to repeat. The current session is ended by `sessionDelete` instead.' })
  sessionEnd(@Input(SessionEndInput) { id, password }: SessionEndInput, @Ctx('viewer') viewer: Viewer): Promise<void> {
    return this.services.devices.endOwn(viewer, id, password);
  }

  @AdminOnly()
  @Mutation(() => Payload, { description: 'Lets this session change the staff for the next 15 minutes.' })
  async passwordConfirm(@Input(ConfirmInput) input: ConfirmInput, @Ctx('viewer') viewer: Viewer): Promise<void> {
    await this.services.credentials.confirm(viewer, input);
    await this.services.sessions.notePasswordProved(viewer.sessionId);
  }

  @Needs('everyClient')
  @Query(() => [DeviceType])
  accountSessions(@Id() id: string, @Ctx('viewer') viewer: Viewer): Promise<DeviceType[]> {
    return this.services.devices.list(viewer, id);
  }

  @Needs('everyClient')
  @Mutation(() => Payload, { description: 'Signs one account out everywhere.' })
  accountSessionsEnd(@Input(IdInput) { id }: IdInput, @Ctx('viewer') viewer: Viewer): Promise<void> {
    return this.services.devices.endAccount(viewer, id);
  }

  @Needs('staff')
  @Mutation(() => Payload, { description: 'Ends every session of every account, but for the current one.' })
  allSessionsEnd(@Input(ConfirmInput) input: ConfirmInput, @Ctx('viewer') viewer: Viewer): Promise<void> {
    return this.services.devices.endEveryone(viewer, input);
  }
}
