import { Field, ObjectType, registerEnumType } from 'type-graphql';
import { MailType } from '../../mail';

export enum LaunchState {
  TO_DO = 'to do',
  /** It may be meant, and need not hold up a launch. */
  CONSIDER = 'consider',
  DONE = 'done',
}

registerEnumType(LaunchState, { name: 'LaunchState' });

@ObjectType('LaunchItem')
export class LaunchItem {
  @Field(() => LaunchState)
  state!: LaunchState;

  @Field(() => String)
  title!: string;

  @Field(() => [String], { description: 'What was found, in whole sentences.' })
  details!: string[];

  @Field(() => String, { nullable: true, description: "The portal's screen on which it is put right." })
  path?: string;

  @Field(() => String, { nullable: true, description: 'What to do, where that is on the server.' })
  howTo?: string;
}

@ObjectType('LaunchChecklist')
export class LaunchChecklist {
  @Field(() => [LaunchItem])
  items!: LaunchItem[];

  @Field(() => MailType, { nullable: true, description: 'The latest test mail, and how it has fared.' })
  testMail!: MailType | null;
}
