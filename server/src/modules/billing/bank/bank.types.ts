import { Field, ID, InputType, Int, ObjectType } from 'type-graphql';
import { Payload } from '../../../graphql/payload';
import { CalendarDate, Cents } from '../../../graphql/scalars';
import { PaymentShareInput } from '../ledger/ledger.inputs';

@InputType('BankDepositInput')
export class BankDepositInput {
  @Field(() => CalendarDate)
  day!: string;

  @Field(() => Cents)
  amount!: number;

  @Field(() => String)
  description!: string;
}

@InputType('ConfirmedDepositInput')
class ConfirmedDepositInput extends BankDepositInput {
  @Field(() => String, { description: 'From `bankMatches`.' })
  key!: string;

  @Field(() => ID, { nullable: true, description: 'Who keeps what the shares do not take.' })
  clientId?: string | null;

  @Field(() => [PaymentShareInput])
  shares!: PaymentShareInput[];
}

@InputType('BankDepositsRecordInput')
export class BankDepositsRecordInput {
  @Field(() => [ConfirmedDepositInput])
  deposits!: ConfirmedDepositInput[];
}

@ObjectType('BankShare')
class BankShare {
  @Field(() => ID)
  invoiceId!: string;

  @Field(() => String)
  number!: string;

  @Field(() => Cents)
  amount!: number;
}

@ObjectType('BankMatch')
export class BankMatch {
  @Field(() => String, { description: 'The same for this deposit in any file of the same layout.' })
  key!: string;

  @Field(() => Boolean)
  recorded!: boolean;

  @Field(() => String, { nullable: true, description: 'Set if a payment like it was recorded some other way.' })
  doubt?: string | null;

  @Field(() => ID, { nullable: true })
  clientId?: string | null;

  @Field(() => String, { nullable: true })
  payer?: string | null;

  @Field(() => [BankShare])
  shares!: BankShare[];

  @Field(() => [String], { description: 'What agreed: number, name or amount.' })
  by!: string[];

  @Field(() => Boolean)
  sure!: boolean;
}

@ObjectType('BankDepositsRecordPayload')
export class BankDepositsRecordPayload extends Payload {
  @Field(() => Int, { nullable: true, description: 'It leaves out those that had been recorded already.' })
  recordedCount?: number | null;
}
