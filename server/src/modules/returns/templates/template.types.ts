import { Field, ID, InputType, ObjectType } from 'type-graphql';
import { type ClientKind, clientKindLabels } from '#common/clients';
import { Identified } from '../../../graphql/payload';
import { WAS } from '../../../graphql/was';
import { ChecklistItemInput } from '../requests/request.inputs';
import { ItemRulesType } from '../requests/rules.types';

const FOR_KIND = {
  nullable: true,
  description: `One of ${Object.keys(clientKindLabels).join(', ')}, or null for any.`,
};

@ObjectType('RequestTemplateItem')
class TemplateItemType {
  @Field(() => String)
  label!: string;

  @Field(() => String, { nullable: true })
  hint!: string | null;

  @Field(() => ItemRulesType, { nullable: true })
  rules?: ItemRulesType | null;
}

@ObjectType('RequestTemplate')
export class RequestTemplateType extends Identified {
  @Field(() => String)
  name!: string;

  @Field(() => String, FOR_KIND)
  forKind!: ClientKind | null;

  @Field(() => String, { nullable: true })
  forTag!: string | null;

  @Field(() => Boolean, { description: 'A rollover sends it to the clients that it is for.' })
  yearly!: boolean;

  @Field(() => [TemplateItemType])
  items!: TemplateItemType[];

  @Field(() => Boolean, { description: 'It came with the product.' })
  isStarter!: boolean;

  @Field(() => Boolean, { description: 'It is a starter that the firm has changed.' })
  isEdited!: boolean;
}

@InputType('TemplateDetailsInput')
export class TemplateDetailsInput {
  @Field(() => String)
  name!: string;

  @Field(() => String, FOR_KIND)
  forKind?: string | null;

  @Field(() => String, { nullable: true })
  forTag?: string | null;

  @Field(() => Boolean, { nullable: true })
  yearly?: boolean | null;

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
