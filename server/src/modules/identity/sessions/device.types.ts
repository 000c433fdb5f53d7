import { Field, ID, InputType, ObjectType } from 'type-graphql';
import { Identified } from '../../../graphql/payload';
import { DateTime } from '../../../graphql/scalars';

@ObjectType('Session', { description: 'One sign-in on one device.' })
export class DeviceType extends Identified {
  @Field(() => Boolean, { description: 'Whether it is the one that asks.' })
  current!: boolean;

  @Field(() => String)
  userAgent!: string;

  @Field(() => String, { description: 'The network address that it signed in from.' })
  address!: string;

  @Field(() => DateTime)
  createdAt!: Date;

  @Field(() => DateTime, { description: 'To within a quarter of an hour.' })
  lastSeenAt!: Date;
}

@InputType('SessionEndInput')
export class SessionEndInput {
  @Field(() => ID, { nullable: true, description: 'Left out, every other session of the account.' })
  id?: string | null;

  @Field(() => String)
  password!: string;
}
