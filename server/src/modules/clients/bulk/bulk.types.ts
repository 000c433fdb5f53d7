import { Field, ID, InputType, Int, ObjectType, registerEnumType } from 'type-graphql';
import { Payload } from '../../../graphql/payload';
import { ClientFilter } from '../client.types';
import { BulkFailure } from './failure';

export enum BulkAction {
  INVITE = 'INVITE',
  RESEND = 'RESEND',
  TAG = 'TAG',
  UNTAG = 'UNTAG',
  ASSIGN = 'ASSIGN',
}
registerEnumType(BulkAction, { name: 'BulkAction' });

@InputType('BulkRunStartInput')
export class BulkRunStartInput {
  @Field(() => BulkAction, {
    description: 'INVITE is for those who have no login, and RESEND for those yet to accept.',
  })
  action!: BulkAction;

  @Field(() => [ID], { nullable: true, description: 'Give these or `filter`.' })
  clientIds?: string[] | null;

  @Field(() => ClientFilter, { nullable: true, description: 'Every client that matches as the run begins.' })
  filter?: ClientFilter | null;

  @Field(() => String, { nullable: true })
  tag?: string | null;

  @Field(() => ID, { nullable: true, description: 'For ASSIGN. Null leaves the clients with no assignee.' })
  staffId?: string | null;
}

@ObjectType('BulkRunPayload')
export class BulkRunPayload extends Payload {
  @Field(() => ID, { nullable: true, description: 'Follow it in `bulkRuns`.' })
  runId?: string;
}

@ObjectType('BulkRun', { description: 'An import, or an action on many clients.' })
export class BulkRunType {
  @Field(() => ID)
  id!: string;

  @Field(() => String, { description: 'A `BulkAction`, or IMPORT.' })
  action!: string;

  @Field(() => Int, { description: 'How many steps it has.' })
  total!: number;

  @Field(() => Int, { description: 'It stays under `total` if the run was stopped.' })
  done!: number;

  @Field(() => Boolean)
  running!: boolean;

  @Field(() => String, { description: 'What it has changed so far, as a sentence.' })
  summary!: string;

  @Field(() => Int)
  failedCount!: number;

  @Field(() => [BulkFailure], { description: 'The first 500.' })
  failures!: BulkFailure[];
}
