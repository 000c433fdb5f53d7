import { Field, ID, InputType, Int, ObjectType, registerEnumType } from 'type-graphql';
import { fileProblems } from '#common/files/slips';
import { IdInput } from '../../../graphql/payload';
import { AccountType } from '../../identity';

export const FileProblemEnum = Object.fromEntries(fileProblems.map((problem) => [problem, problem]));
registerEnumType(FileProblemEnum, { name: 'FileProblem' });

export enum ReadState {
  OFF = 'OFF',
  WAITING = 'WAITING',
  READ = 'READ',
  PARTLY_READ = 'PARTLY_READ',
  FAILED = 'FAILED',
}
registerEnumType(ReadState, {
  name: 'ReadState',
  valuesConfig: {
    OFF: { description: 'This server does not read documents.' },
    PARTLY_READ: { description: 'It has more pages or pixels than are read.' },
  },
});

@ObjectType('Slip')
export class SlipType {
  @Field(() => String, { description: 'Such as T4, T4A(P), RRSP receipt or Notice of assessment.' })
  kind!: string;

  @Field(() => Int, { nullable: true })
  taxYear!: number | null;

  @Field(() => String, { nullable: true })
  issuer!: string | null;

  @Field(() => String, { nullable: true })
  recipient!: string | null;
}

@ObjectType('FileDoubt', { description: "A slip that seems to be another year's or another person's." })
export class FileDoubt {
  @Field(() => String)
  message!: string;

  @Field(() => Boolean)
  isAboutYear!: boolean;

  @Field(() => AccountType, {
    nullable: true,
    description: 'The member of the household whose name it has, if the viewer sees that client.',
  })
  belongsTo!: AccountType | null;
}

@InputType('FileDoubtAnswerInput')
export class FileDoubtAnswerInput extends IdInput {
  @Field(() => ID, { nullable: true, description: 'Moves the file to this client. Left out, it is right where it is.' })
  clientId?: string | null;
}

@InputType('FileUnlockInput')
export class FileUnlockInput extends IdInput {
  @Field(() => String)
  password!: string;
}
