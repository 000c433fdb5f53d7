import { Field, InputType, ObjectType } from 'type-graphql';
import { type AnswerType, answerTypes, type ItemRules } from '#common/returns/questions';
import { enumOf } from '../enum-of';

const AnswerTypeEnum = enumOf('AnswerType', Object.keys(answerTypes));

@ObjectType('ItemRules', { description: 'What makes an item more than a plain upload.' })
@InputType('ItemRulesInput')
export class ItemRulesType implements ItemRules {
  @Field(() => String, {
    nullable: true,
    description: 'Names it to the items that depend on it, and from year to year.',
  })
  key!: string | null;

  @Field(() => AnswerTypeEnum, { defaultValue: 'FILE' })
  answerType!: AnswerType;

  @Field(() => [String], { defaultValue: [] })
  choices!: string[];

  @Field(() => Boolean, { defaultValue: false })
  required!: boolean;

  @Field(() => Boolean, { defaultValue: false, description: 'Its answer carries over to next year.' })
  lasting!: boolean;

  @Field(() => String, { nullable: true })
  section!: string | null;

  @Field(() => String, {
    nullable: true,
    description: 'It is asked only if the earlier item with this key has `showIfAnswer`.',
  })
  showIfKey!: string | null;

  @Field(() => String, { nullable: true })
  showIfAnswer!: string | null;
}
