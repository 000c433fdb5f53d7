import { Ctx, Field, ID, InputType, Int, Mutation, ObjectType, Query, Resolver } from 'type-graphql';
import { AdminOnly, Needs } from '../../../graphql/access';
import { Input } from '../../../graphql/arguments';
import type { Viewer } from '../../../graphql/context';
import { IdInput, Payload } from '../../../graphql/payload';
import { Cents } from '../../../graphql/scalars';
import { WAS } from '../../../graphql/was';
import { BulkFailure } from '../../clients';
import type { LetterService } from './letter.service';
import { STARTER } from './starter';
import type { LetterTemplateService } from './template.service';

@ObjectType()
@InputType('LetterDetailsInput')
class LetterDetails {
  @Field(() => String)
  name!: string;

  @Field(() => String, {
    description: '{client}, {year}, {fee} and {firm} are filled in. A line that starts with # is a heading.',
  })
  body!: string;

  @Field(() => Boolean, {
    description: 'The rollover sends it, at the same fee, to those who signed it the year before.',
  })
  renews!: boolean;
}

@ObjectType('LetterTemplate')
class LetterTemplateType extends LetterDetails {
  @Field(() => ID)
  id!: string;

  @Field(() => Boolean, { description: 'It came with the product.' })
  isStarter!: boolean;

  @Field(() => Boolean, { description: 'The firm has written or saved it.' })
  isEdited!: boolean;
}

@InputType('LetterTemplateSaveInput')
class LetterTemplateSaveInput extends LetterDetails {
  @Field(() => ID, { description: 'For a new template, a UUID made on the device.' })
  id!: string;

  @Field(() => LetterDetails, WAS)
  was?: LetterDetails | null;
}

@InputType('LetterInput')
class LetterInput {
  @Field(() => ID)
  clientId!: string;

  @Field(() => Cents, {
    nullable: true,
    description: "Left out, the fee in the client's latest letter from this template.",
  })
  fee?: number | null;
}

@InputType('LettersSendInput')
class LettersSendInput {
  @Field(() => ID)
  templateId!: string;

  @Field(() => Int)
  year!: number;

  @Field(() => [LetterInput], { description: 'At most 25.' })
  letters!: LetterInput[];
}

@ObjectType('LettersSendPayload')
class LettersSendPayload extends Payload {
  @Field(() => Int, { nullable: true })
  sentCount?: number;

  @Field(() => [BulkFailure], { nullable: true })
  failures?: BulkFailure[];
}

@ObjectType('LetterObstacle')
class LetterObstacle extends BulkFailure {
  @Field(() => ID)
  clientId!: string;
}

@Resolver()
export class LetterResolver {
  constructor(private readonly services: { letters: LetterService; letterTemplates: LetterTemplateService }) {}

  @AdminOnly()
  @Query(() => [LetterTemplateType])
  async letterTemplates(): Promise<LetterTemplateType[]> {
    const templates = await this.services.letterTemplates.list();
    return templates.map((template) => ({
      ...template,
      isStarter: template.id === STARTER.id,
      isEdited: template !== STARTER,
    }));
  }

  @Needs('settings')
  @Mutation(() => Payload)
  letterTemplateSave(
    @Ctx('viewer') viewer: Viewer,
    @Input(LetterTemplateSaveInput) input: LetterTemplateSaveInput,
  ): Promise<void> {
    return this.services.letterTemplates.save(viewer, input);
  }

  @Needs('settings')
  @Mutation(() => Payload, { description: 'The starter goes back to its first text.' })
  letterTemplateDelete(@Ctx('viewer') viewer: Viewer, @Input(IdInput) { id }: IdInput): Promise<void> {
    return this.services.letterTemplates.delete(viewer, id);
  }

  @AdminOnly()
  @Query(() => [LetterObstacle], { description: 'The letters that `lettersSend` would refuse, and why.' })
  letterObstacles(
    @Ctx('viewer') viewer: Viewer,
    @Input(LettersSendInput) input: LettersSendInput,
  ): Promise<LetterObstacle[]> {
    return this.services.letters.obstacles(viewer, input);
  }

  @AdminOnly()
  @Mutation(() => LettersSendPayload, {
    description: 'Sends engagement letters, each to whoever usually signs for its client.',
  })
  lettersSend(
    @Ctx('viewer') viewer: Viewer,
    @Input(LettersSendInput) input: LettersSendInput,
  ): Promise<LettersSendPayload> {
    return this.services.letters.send(viewer, input);
  }
}
