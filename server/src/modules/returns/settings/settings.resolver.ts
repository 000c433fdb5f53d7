import { Ctx, Field, InputType, Int, Mutation, ObjectType, Query, Resolver } from 'type-graphql';
import type { Stage } from '#common/returns/stages';
import { AdminOnly, Needs } from '../../../graphql/access';
import { Input } from '../../../graphql/arguments';
import type { Viewer } from '../../../graphql/context';
import { Payload } from '../../../graphql/payload';
import { WAS } from '../../../graphql/was';
import { StageEnum } from '../tax-returns/return.inputs';
import type { ReturnSettingsService } from './settings.service';

@ObjectType('ReturnStageName')
@InputType('ReturnStageNameInput')
class StageName {
  @Field(() => StageEnum)
  stage!: Stage;

  @Field(() => String)
  name!: string;
}

@ObjectType('ReturnSettings')
@InputType('ReturnSettingsInput')
class Settings {
  @Field(() => [StageName])
  stageNames!: StageName[];

  @Field(() => Int)
  stuckAfterDays!: number;

  @Field(() => [Int], { description: "Days before a request's due date. 0 is the day itself." })
  followUpDaysBefore!: number[];

  @Field(() => Int, { description: 'How often once it is late, or 0 for never.' })
  followUpEveryDays!: number;

  @Field(() => Boolean, { description: 'A follow-up names the documents that are missing.' })
  followUpNamesItems!: boolean;
}

@InputType('ReturnSettingsUpdateInput')
class SettingsUpdateInput extends Settings {
  @Field(() => Settings, WAS)
  was?: Settings | null;
}

@Resolver()
export class ReturnSettingsResolver {
  constructor(private readonly services: { returnSettings: ReturnSettingsService }) {}

  @AdminOnly()
  @Query(() => Settings)
  returnSettings(): Promise<Settings> {
    return this.services.returnSettings.read();
  }

  @Needs('settings')
  @Mutation(() => Payload)
  returnSettingsUpdate(
    @Ctx('viewer') viewer: Viewer,
    @Input(SettingsUpdateInput) input: SettingsUpdateInput,
  ): Promise<void> {
    return this.services.returnSettings.update(viewer, input);
  }
}
