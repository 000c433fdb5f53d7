import GraphQLUpload, { type FileUpload } from 'graphql-upload/GraphQLUpload.mjs';
import { Field, ID, InputType, Int, ObjectType } from 'type-graphql';
import type { FileCategory } from '#common/files/categories';
import { Payload } from '../../../graphql/payload';
import { ByteCount } from '../../../graphql/scalars';
import { ClientFileType, FileCategoryEnum } from '../files/file.types';

@InputType('FileUploadInput')
export class FileUploadInput {
  @Field(() => ID, { description: "A UUID made on the device, one for the file's whole life." })
  uploadId!: string;

  @Field(() => ID, {
    nullable: true,
    description: "The client whose files it goes to, with every chunk. Left out, the sender's own.",
  })
  clientId?: string | null;

  @Field(() => ID)
  batchId!: string;

  @Field(() => Int, {
    nullable: true,
    description: 'Files in the batch. Without it, the notice waits for a quiet spell.',
  })
  batchSize?: number | null;

  @Field(() => String)
  name!: string;

  @Field(() => ByteCount)
  size!: number;

  @Field(() => String, { description: 'Of the whole file, in hexadecimal.' })
  sha256!: string;

  @Field(() => FileCategoryEnum, { nullable: true, description: 'GENERAL if left out.' })
  category?: FileCategory | null;

  @Field(() => String, { nullable: true })
  notes?: string | null;

  @Field(() => Int, { nullable: true })
  taxYear?: number | null;

  @Field(() => Boolean, { nullable: true, description: "Staff only: it is for an invoice, and joins no one's files." })
  asAttachment?: boolean | null;

  @Field(() => Boolean, {
    nullable: true,
    description:
      'Staff only: the client neither sees it nor is told. If the client has the same bytes, that file is the answer.',
  })
  staffOnly?: boolean | null;

  @Field(() => ID, {
    nullable: true,
    description: 'The checklist item that it answers. If that has gone, the file is still received.',
  })
  requestItemId?: string | null;

  @Field(() => ByteCount, {
    description: 'Any offset but the expected one changes nothing, and returns `receivedBytes`.',
  })
  offset!: number;

  @Field(() => GraphQLUpload, { description: 'Up to 8 MiB.' })
  chunk!: Promise<FileUpload>;
}

@ObjectType('FileUploadPayload')
export class FileUploadPayload extends Payload {
  @Field(() => ByteCount, { description: 'The offset of the next chunk.' })
  receivedBytes!: number;

  @Field(() => ClientFileType, { nullable: true, description: 'Set once the whole file is stored and checked.' })
  file?: ClientFileType;

  @Field(() => Boolean, {
    nullable: true,
    description: 'True if `file` is one that the client already had. See `staffOnly`.',
  })
  wasHere?: boolean;

  @Field(() => Int, {
    nullable: true,
    description: "How long the chunk waited behind other people's. That time says nothing of the sender's link.",
  })
  waitedMs?: number;
}

@InputType('FileUploadCancelInput')
export class FileUploadCancelInput {
  @Field(() => ID)
  uploadId!: string;
}

@ObjectType('FileUploadCancelPayload')
export class FileUploadCancelPayload extends Payload {
  @Field(() => ClientFileType, { nullable: true, description: 'Set if it was too late, because the file had arrived.' })
  file?: ClientFileType;
}
