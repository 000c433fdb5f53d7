import { Field, Int, ObjectType, registerEnumType } from 'type-graphql';
import { Identified, Payload } from '../../../graphql/payload';
import { ByteCount, DateTime } from '../../../graphql/scalars';
import { RunKind, RunState } from './backup.entity';

registerEnumType(RunKind, { name: 'BackupRunKind' });
registerEnumType(RunState, { name: 'BackupRunState' });

@ObjectType('BackupRun', { description: 'One backup, or one test restore of the newest.' })
class BackupRunType extends Identified {
  @Field(() => RunKind)
  kind!: RunKind;

  @Field(() => RunState)
  state!: RunState;

  @Field(() => Boolean)
  byHand!: boolean;

  @Field(() => Int, { nullable: true })
  files!: number | null;

  @Field(() => ByteCount, { nullable: true, description: 'What a backup added to those before it.' })
  addedBytes!: number | null;

  @Field(() => String, { nullable: true, description: 'What went wrong.' })
  detail!: string | null;

  @Field(() => DateTime)
  createdAt!: Date;

  @Field(() => DateTime, { nullable: true })
  finishedAt!: Date | null;
}

@ObjectType('KeptBackup')
class KeptBackupType {
  @Field(() => String, { description: 'What `backups restore` takes.' })
  name!: string;

  @Field(() => DateTime)
  createdAt!: Date;
}

@ObjectType('BackupStatus')
export class BackupStatus {
  @Field(() => String, { description: 'Where backups go, such as "the folder /backups".' })
  place!: string;

  @Field(() => Int, { nullable: true, description: "The firm's hour of the day. Null when none is taken by itself." })
  nightlyHour!: number | null;

  @Field(() => Int, { description: 'For how many months one backup a month is kept.' })
  months!: number;

  @Field(() => Boolean, { description: 'Backups are on the same disk as the data.' })
  sharesDisk!: boolean;

  @Field(() => Boolean, {
    description: "Each holds a trial's generated master key, so anyone who has one can read it.",
  })
  includesKey!: boolean;

  @Field(() => String, { description: 'The id of the master key that new backups need.' })
  keyId!: string;

  @Field(() => BackupRunType, { nullable: true })
  lastGood!: BackupRunType | null;

  @Field(() => BackupRunType, { nullable: true })
  lastVerified!: BackupRunType | null;

  @Field(() => Boolean, { description: 'More than a night has gone by since the last good one.' })
  isLate!: boolean;

  @Field(() => BackupRunType, { nullable: true, description: 'The latest backup or test, if it did not go well.' })
  failure!: BackupRunType | null;

  @Field(() => [BackupRunType])
  underWay!: BackupRunType[];

  @Field(() => [BackupRunType], { description: 'The latest, newest first.' })
  runs!: BackupRunType[];

  @Field(() => [KeptBackupType], { description: 'What there was to restore after the last backup, newest first.' })
  kept!: KeptBackupType[];
}

@ObjectType('BackupStartPayload')
export class BackupStartPayload extends Payload {
  @Field(() => Boolean, { nullable: true, description: 'False if one was already under way.' })
  isNew?: boolean;
}
