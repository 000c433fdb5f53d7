import { Field, ID, InputType, ObjectType } from 'type-graphql';
import { Identified } from '../../../graphql/payload';
import { WAS } from '../../../graphql/was';
import { ChecklistItemInput } from '../requests/request.inputs';

@ObjectType('RequestTemplateItem')
class TemplateItemType {
  @Field(() => String)
  label!: string;

  @Field(() => String, { nullable: true })
  hint!: string | null;
}

@ObjectType('RequestTemplate')
export class RequestTemplateType extends Identified {
  @Field(() => String)
  name!: string;

  @Field(() => [TemplateItemType])
  items!: TemplateItemType[];

  @Field(() => Boolean, { description: 'It came with the product.' })
  isStarter!: boolean;

  @Field(() => Boolean, { description: 'It is a starter that the firm has changed.' })
  isEdited!: boolean;
}

@InputType('TemplateDetailsInput')
class TemplateDetailsInput {
  @Field(() => String)
  name!: string;

  @Field(() => [ChecklistItemInput])
  items!: ChecklistItemInput[];
}

@InputType('RequestTemplateSaveInput')
export class RequestTemplateSaveInput extends TemplateDetailsInput {
  @Field(() => ID, { description: 'For a new template, a UUID made on the device.' })
  id!: string;

  @Field(() => TemplateDetailsInput, WAS)
  was?: TemplateDetailsInput | null;
}
