import GraphQLUpload, { type FileUpload } from 'graphql-upload/GraphQLUpload.mjs';
import { Field, InputType, Int, ObjectType } from 'type-graphql';
import { BULK_STEP } from '#common/clients';
import { Details } from '../../../graphql/names';
import { Payload } from '../../../graphql/payload';
import { BulkFailure } from '../bulk';
import { InvitationSendInput } from '../client.types';

@InputType('ClientImportPreviewInput')
export class ClientImportPreviewInput {
  @Field(() => GraphQLUpload, { description: 'CSV or XLSX, up to 5 MB and 10,000 rows.' })
  file!: Promise<FileUpload>;
}

@ObjectType('ImportedClient')
class ImportedClient extends Details {
  @Field(() => Int, { description: 'As a spreadsheet numbers it.' })
  row!: number;

  @Field(() => String)
  email!: string;
}

@ObjectType('SkippedRow')
class SkippedRow {
  @Field(() => Int, { description: 'As a spreadsheet numbers it.' })
  row!: number;

  @Field(() => String)
  reason!: string;
}

@ObjectType('ClientImportPreviewPayload')
export class ClientImportPreviewPayload extends Payload {
  @Field(() => [ImportedClient], { nullable: true, description: 'Those who have no account yet.' })
  clients?: ImportedClient[];

  @Field(() => [SkippedRow], { nullable: true })
  skipped?: SkippedRow[];

  @Field(() => String, { nullable: true, description: 'Which sheet was read, if there are several.' })
  note?: string;
}

@InputType('ClientImportInput')
export class ClientImportInput {
  @Field(() => [InvitationSendInput], { description: `At most ${BULK_STEP}.` })
  clients!: InvitationSendInput[];
}

@ObjectType('ClientImportPayload')
export class ClientImportPayload extends Payload {
  @Field(() => Int, { nullable: true, description: 'Leaves out those who already had an account.' })
  invitedCount?: number;

  @Field(() => [BulkFailure], { nullable: true })
  failures?: BulkFailure[];
}
