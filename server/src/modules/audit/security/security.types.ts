import { Field, InputType, Int, ObjectType } from 'type-graphql';
import { connectionOf } from '../../../graphql/pagination';
import { Identified } from '../../../graphql/payload';
import { DateTime } from '../../../graphql/scalars';

@ObjectType('SecurityEvent')
export class SecurityEventType extends Identified {
  @Field(() => String, { description: 'Such as auth_failed or rate_limited. More may be added.' })
  kind!: string;

  @Field(() => String, { description: 'low, medium or high.' })
  severity!: string;

  @Field(() => String, { nullable: true })
  address!: string | null;

  @Field(() => String)
  detail!: string;

  @Field(() => Int, { description: 'How many times it happened in that minute.' })
  count!: number;

  @Field(() => DateTime)
  createdAt!: Date;
}

export const SecurityEventConnection = connectionOf('SecurityEvent', SecurityEventType);

@InputType('SecurityEventFilter')
export class SecurityEventFilter {
  @Field(() => String, { nullable: true })
  kind?: string | null;

  @Field(() => String, { nullable: true })
  severity?: string | null;
}

@ObjectType('SecurityTally')
export class Tally {
  @Field(() => String)
  name!: string;

  @Field(() => Int)
  count!: number;
}

@ObjectType('SecurityFlag', { description: 'A kind of event that has happened suspiciously often in the last hour.' })
export class SecurityFlag {
  @Field(() => String)
  kind!: string;

  @Field(() => Int)
  count!: number;

  @Field(() => [Tally], { description: 'The busiest few.' })
  addresses!: Tally[];
}

@ObjectType('SecurityStatistics')
export class SecurityStatistics {
  @Field(() => Int)
  total!: number;

  @Field(() => [Tally])
  byKind!: Tally[];

  @Field(() => [Tally])
  bySeverity!: Tally[];

  @Field(() => [SecurityFlag])
  flags!: SecurityFlag[];
}
