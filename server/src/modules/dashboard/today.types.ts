import { Field, Int, ObjectType } from 'type-graphql';

@ObjectType('Attention', { description: 'What is waiting for the firm.' })
export class Today {
  @Field(() => Int)
  newFiles!: number;

  @Field(() => Int)
  unreadMessages!: number;

  @Field(() => Int)
  threadsAwaitingReply!: number;

  @Field(() => Int)
  requestsToReview!: number;

  @Field(() => Int)
  requestsOverdue!: number;

  @Field(() => Int, { description: 'Owed, and due within seven days.' })
  requestsDueSoon!: number;

  @Field(() => Int, { description: 'Declined, expired, or waiting for someone whose access has ended.' })
  signaturesStalled!: number;

  @Field(() => Int)
  newEnquiries!: number;

  @Field(() => Int, { description: 'People who are waiting for an access code.' })
  calculatorRequests!: number;

  @Field(() => Int)
  expiredInvitations!: number;

  @Field(() => Int)
  draftInvoices!: number;

  @Field(() => Int)
  overdueInvoices!: number;

  @Field(() => Int)
  failedMail!: number;

  @Field(() => Int)
  waitingMail!: number;

  @Field(() => Int, { description: 'Held since a restore.' })
  heldMail!: number;
}
