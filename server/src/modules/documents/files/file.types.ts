import { Field, ID, InputType, Int, ObjectType, registerEnumType } from 'type-graphql';
import { categories, type FileCategory } from '#common/files/categories';
import { connectionOf } from '../../../graphql/pagination';
import { Identified, Payload } from '../../../graphql/payload';
import { ByteCount, DateTime } from '../../../graphql/scalars';
import { AccountType } from '../../identity';

export const FileCategoryEnum = Object.fromEntries(categories.map((category) => [category, category]));
registerEnumType(FileCategoryEnum, { name: 'FileCategory' });

@ObjectType('ClientFile', { description: 'A document that has arrived whole. Its bytes are at /files/{id}.' })
export class ClientFileType extends Identified {
  @Field(() => String)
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

  @Field(() => AccountType)
  owner!: AccountType;
}

export const ClientFileConnection = connectionOf('ClientFile', ClientFileType);

@InputType('FileFilter')
export class FileFilter {
  @Field(() => String, {
    nullable: true,
    description: "Words in the name or notes; for staff, also in the client's name.",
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
}
