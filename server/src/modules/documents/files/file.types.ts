import { Extensions, Field, ID, InputType, Int, ObjectType, registerEnumType } from 'type-graphql';
import { categories, type FileCategory } from '#common/files/categories';
import { connectionOf } from '../../../graphql/pagination';
import { Identified, IdInput, Payload } from '../../../graphql/payload';
import { ByteCount, DateTime } from '../../../graphql/scalars';
import { WAS } from '../../../graphql/was';
import { AccountType } from '../../identity';

export const FileCategoryEnum = Object.fromEntries(categories.map((category) => [category, category]));
registerEnumType(FileCategoryEnum, { name: 'FileCategory' });

@ObjectType('ClientFile', { description: 'A document that has arrived whole. Its bytes are at /files/{id}.' })
export class ClientFileType extends Identified {
  @Field(() => String, { description: 'Staff or the reader may change it. See `originalName`.' })
  name!: string;

  @Field(() => ByteCount)
  size!: number;

  @Field(() => String)
  sha256!: string;

  @Field(() => String, { description: 'Judged from the content.' })
  mediaType!: string | null;

  @Field(() => FileCategoryEnum)
  category!: FileCategory;

  @Field(() => String, { nullable: true })
  notes!: string | null;

  @Field(() => Int, { nullable: true })
  taxYear!: number | null;

  @Field(() => DateTime)
  receivedAt!: Date | null;

  @Field(() => DateTime, { nullable: true })
  reviewedAt!: Date | null;

  @Field(() => Boolean, { description: "Staff put it in the owner's files. It counts as reviewed from the start." })
  fromFirm!: boolean;

  @Field(() => Boolean, { description: 'Only staff see it.' })
  staffOnly!: boolean;

  @Field(() => DateTime, { nullable: true, description: 'When staff asked for another in its place.' })
  sentBackAt!: Date | null;

  @Extensions({ usualRows: 1 })
  @Field(() => [ID], { description: 'The checklist items that it answers.' })
  requestItemIds!: string[];

  @Field(() => AccountType)
  owner!: AccountType;
}

export const ClientFileConnection = connectionOf('ClientFile', ClientFileType);

@InputType('FileFilter')
export class FileFilter {
  @Field(() => String, {
    nullable: true,
    description: "Words in the name or notes; for staff, also in the client's name and in the document itself.",
  })
  search?: string | null;

  @Field(() => ID, { nullable: true })
  clientId?: string | null;

  @Field(() => FileCategoryEnum, { nullable: true })
  category?: FileCategory | null;

  @Field(() => Int, { nullable: true })
  taxYear?: number | null;

  @Field(() => Boolean, { nullable: true })
  reviewed?: boolean | null;

  @Field(() => Boolean, {
    nullable: true,
    description: 'True keeps only new files that have a `problem` or a `doubt`.',
  })
  troubled?: boolean | null;
}

@ObjectType('StorageUse')
export class StorageUse {
  @Field(() => ByteCount, { description: 'Includes the whole size of uploads that have begun.' })
  usedBytes!: number;

  @Field(() => ByteCount)
  quotaBytes!: number;
}

@InputType('FileReviewInput')
export class FileReviewInput {
  @Field(() => [ID])
  ids!: string[];

  @Field(() => Boolean, { defaultValue: true, description: 'False marks them new again.' })
  reviewed!: boolean;
}

@ObjectType('FileReviewPayload')
export class FileReviewPayload extends Payload {
  @Field(() => [ClientFileType], { nullable: true, description: 'Those of the files that still exist.' })
  files?: ClientFileType[];

  @Field(() => Int, { nullable: true, description: "Leaves out those that were so already, and the firm's own." })
  changedCount?: number;
}

const OPTIONAL = { nullable: true };

@InputType('FilingInput')
class FilingInput {
  @Field(() => String, { ...OPTIONAL, description: 'It keeps its extension.' })
  name?: string;

  @Field(() => FileCategoryEnum, OPTIONAL)
  category?: FileCategory;

  @Field(() => Int, OPTIONAL)
  taxYear?: number | null;

  @Field(() => Boolean, OPTIONAL)
  staffOnly?: boolean;

  @Field(() => ID, { ...OPTIONAL, description: 'Moves it. Its notes and checklist items stay behind.' })
  clientId?: string;

  @Field(() => [ID], OPTIONAL)
  requestItemIds?: string[];
}

@InputType('FileUpdateInput', { description: 'What is left out stays as it is.' })
export class FileUpdateInput extends FilingInput {
  @Field(() => ID)
  id!: string;

  @Field(() => Boolean, {
    ...OPTIONAL,
    description: 'Also marks it reviewed, and accepts each item that then has no new file.',
  })
  accept?: boolean | null;

  @Field(() => FilingInput, WAS)
  was?: FilingInput | null;
}

@InputType('FileDeleteInput')
export class FileDeleteInput extends IdInput {
  @Field(() => String, { description: 'For the audit log.' })
  reason!: string;
}

@ObjectType('FilePayload')
export class FilePayload extends Payload {
  @Field(() => ClientFileType, OPTIONAL)
  file?: ClientFileType;
}
