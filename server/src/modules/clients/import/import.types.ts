import GraphQLUpload, { type FileUpload } from 'graphql-upload/GraphQLUpload.mjs';
import { Extensions, Field, ID, InputType, Int, ObjectType, registerEnumType } from 'type-graphql';
import { IMPORT_FIELDS, type ImportField } from '#common/client-import';
import { BULK_STEP, type ClientKind } from '#common/clients';
import { Details } from '../../../graphql/names';
import { Payload } from '../../../graphql/payload';
import { AuditChangeType } from '../../audit';
import { ClientKindEnum } from '../../identity';
import { BulkFailure } from '../bulk/failure';
import { InvitationSendInput } from '../client.types';

const ImportFieldEnum = Object.fromEntries(IMPORT_FIELDS.map((field) => [field, field]));
registerEnumType(ImportFieldEnum, { name: 'ImportField' });

@InputType('ColumnChoice')
class ColumnChoice {
  @Field(() => Int, { description: 'Counted from 0.' })
  index!: number;

  @Field(() => ImportFieldEnum, { nullable: true, description: 'Null leaves the column out.' })
  field?: ImportField | null;
}

@InputType('ClientImportPreviewInput')
export class ClientImportPreviewInput {
  @Field(() => GraphQLUpload, { description: 'CSV or XLSX, up to 5 MB and 10,000 rows.' })
  file!: Promise<FileUpload>;

  @Field(() => [ColumnChoice], { nullable: true, description: 'Corrects what was guessed from the headings.' })
  columns?: ColumnChoice[] | null;
}

@InputType('ClientImportStartInput')
export class ClientImportStartInput extends ClientImportPreviewInput {
  @Field(() => ID, { description: 'A new UUID for each import. A repeat starts nothing more.' })
  requestId!: string;

  @Field(() => String, { description: 'From the preview of this file with these columns.' })
  digest!: string;

  @Field(() => Boolean, { defaultValue: false, description: 'Invites the new clients who have an address.' })
  invite!: boolean;

  @Field(() => Boolean, { defaultValue: true, description: 'False leaves existing clients as they are.' })
  update!: boolean;

  @Field(() => [Int], { defaultValue: [], description: 'The `row` of each proposed household that staff confirm.' })
  householdRows!: number[];
}

@ObjectType()
abstract class OfRow {
  @Field(() => Int, { description: 'As a spreadsheet numbers it.' })
  row!: number;
}

@ObjectType('ImportedClient')
class ImportedClient extends Details {
  @Field(() => Int, { description: 'As a spreadsheet numbers it.' })
  row!: number;

  @Field(() => String, { description: 'Empty for a client on paper.' })
  email!: string;

  @Field(() => ClientKindEnum)
  kind!: ClientKind;

  @Field(() => String, { nullable: true })
  code!: string | null;

  @Field(() => String, { nullable: true, description: 'The postal address, on one line.' })
  address!: string | null;

  @Field(() => String, { nullable: true })
  yearEnd!: string | null;

  @Field(() => String, { nullable: true })
  tags!: string | null;
}

@ObjectType('SkippedRow')
class SkippedRow extends OfRow {
  @Field(() => String)
  reason!: string;

  @Field(() => Boolean, { nullable: true, description: 'It is a client already, and has nothing new.' })
  unchanged?: boolean;
}

@ObjectType('UpdatedRow')
class UpdatedRow extends OfRow {
  @Field(() => String)
  name!: string;

  @Extensions({ usualRows: 2 })
  @Field(() => [AuditChangeType])
  changes!: AuditChangeType[];
}

@ObjectType('RowWarning')
class RowWarning extends OfRow {
  @Field(() => String)
  message!: string;
}

@ObjectType('ProposedHousehold')
class ProposedHousehold extends OfRow {
  @Field(() => [String])
  names!: string[];

  @Field(() => [String])
  reasons!: string[];
}

@ObjectType('ImportColumn')
class ImportColumn {
  @Field(() => Int)
  index!: number;

  @Field(() => String)
  heading!: string;

  @Field(() => String)
  sample!: string;

  @Field(() => ImportFieldEnum, { nullable: true, description: 'Null if it is left out.' })
  field!: ImportField | null;

  @Field(() => Boolean, { description: 'It is used only where another column for the same field is empty.' })
  isFallback!: boolean;

  @Field(() => Boolean, { description: 'Such a column is always left out.' })
  holdsSins!: boolean;
}

@ObjectType('ClientImportPreviewPayload')
export class ClientImportPreviewPayload extends Payload {
  @Field(() => [ImportedClient], { nullable: true, description: 'Those who would be added.' })
  clients?: ImportedClient[];

  @Field(() => [UpdatedRow], { nullable: true })
  updated?: UpdatedRow[];

  @Field(() => [ProposedHousehold], { nullable: true })
  households?: ProposedHousehold[];

  @Field(() => [ImportColumn], { nullable: true, description: 'Every column that has something in it.' })
  columns?: ImportColumn[];

  @Field(() => [RowWarning], { nullable: true })
  warnings?: RowWarning[];

  @Field(() => String, { nullable: true, description: 'For `clientImportStart`.' })
  digest?: string;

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
