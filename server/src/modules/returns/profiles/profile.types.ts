import { Field, ID, InputType, ObjectType } from 'type-graphql';
import { type Profile, profileFields } from '#common/returns/profile';
import { listed } from '#common/text';
import { CalendarDate } from '../../../graphql/scalars';
import { WAS } from '../../../graphql/was';

@ObjectType('TaxProfile', { description: 'What the firm files for a client, and the facts that move the dates.' })
@InputType('TaxProfileInput')
export class TaxProfileFields {
  @Field(() => CalendarDate, { nullable: true })
  dateOfDeath?: Profile['dateOfDeath'];
}

// The other fields come from the one table that the form and its checks also read.
for (const [key, { options }] of profileFields) {
  const description = `${listed(
    Object.keys(options).map((value) => `"${value}"`),
    'or',
  )}.`;
  Field(() => String, { nullable: true, description })(TaxProfileFields.prototype, key);
}

@InputType('TaxProfileUpdateInput')
export class TaxProfileUpdateInput extends TaxProfileFields {
  @Field(() => ID)
  clientId!: string;

  @Field(() => TaxProfileFields, WAS)
  was?: TaxProfileFields | null;
}
