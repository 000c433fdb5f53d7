import type { Request } from 'express';
import { Arg, Ctx, Mutation, Query, Resolver } from 'type-graphql';
import { Needs } from '../../../graphql/access';
import type { Viewer } from '../../../graphql/context';
import { Payload } from '../../../graphql/payload';
import { RunsEveryTime } from '../../../graphql/repeats';
import type { LaunchService } from './launch.service';
import { LaunchChecklist } from './launch.types';

@Resolver()
export class LaunchResolver {
  constructor(private readonly services: { launch: LaunchService }) {}

  @Needs('settings')
  @Query(() => LaunchChecklist, { description: 'What is left to do before going live.' })
  launchChecklist(
    @Ctx('request') request: Request,
    @Arg('withServices', () => Boolean, {
      defaultValue: true,
      description: 'Also call storage, the mail server and the rest, at most once in five minutes.',
    })
    withServices: boolean,
  ): Promise<LaunchChecklist> {
    return this.services.launch.checklist(request, withServices);
  }

  @Needs('settings')
  @RunsEveryTime()
  @Mutation(() => Payload, { description: 'Makes the next checklist call each service again.' })
  launchRecheck(): void {
    this.services.launch.forgetServices();
  }

  @Needs('settings')
  @Mutation(() => Payload, { description: 'Queues a mail to whoever asks. The checklist says how it fares.' })
  async testMailSend(@Ctx('viewer') viewer: Viewer): Promise<void> {
    await this.services.launch.sendTestMail(viewer);
  }
}
