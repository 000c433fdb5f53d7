import { Field, InputType } from 'type-graphql';

@InputType('PushSubscribeInput', { description: "The parts of the browser's PushSubscription." })
export class PushSubscribeInput {
  @Field(() => String)
  endpoint!: string;

  @Field(() => String)
  p256dh!: string;

  @Field(() => String)
  auth!: string;
}
