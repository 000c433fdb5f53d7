import GraphQLUpload, { type FileUpload } from 'graphql-upload/GraphQLUpload.mjs';
import { Field, InputType, Int, ObjectType } from 'type-graphql';
import { Identified, Payload } from '../../../graphql/payload';
import { ByteCount } from '../../../graphql/scalars';

@ObjectType('Logo', { description: 'Its image is at /files/logos/{id}.' })
export class LogoType extends Identified {
  @Field(() => String)
  name!: string;

  @Field(() => String)
  filename!: string;

  @Field(() => ByteCount, { description: 'Of the file as it was uploaded.' })
  fileSize!: number;

  @Field(() => Int, { description: 'Of the stored image, in pixels.' })
  width!: number;

  @Field(() => Int)
  height!: number;

  @Field(() => Boolean)
  isDefault!: boolean;
}

@InputType('LogoUploadInput')
export class LogoUploadInput {
  @Field(() => String)
  name!: string;

  @Field(() => String)
  filename!: string;

  @Field(() => GraphQLUpload, { description: 'A JPG, PNG, GIF or WebP image of up to 5 MB.' })
  file!: Promise<FileUpload>;
}

@ObjectType('LogoPayload')
export class LogoPayload extends Payload {
  @Field(() => LogoType, { nullable: true })
  logo?: LogoType;
}
