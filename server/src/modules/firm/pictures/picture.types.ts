import GraphQLUpload, { type FileUpload } from 'graphql-upload/GraphQLUpload.mjs';
import { Field, InputType, Int, ObjectType, registerEnumType } from 'type-graphql';
import { Identified, Payload } from '../../../graphql/payload';

export enum PictureUse {
  ICON = 'ICON',
  ARTICLE = 'ARTICLE',
}

registerEnumType(PictureUse, { name: 'PictureUse' });

@ObjectType('Picture', { description: 'Its image is public, at /pictures/{id}.' })
class PictureType extends Identified {
  @Field(() => Int)
  width!: number;

  @Field(() => Int)
  height!: number;
}

@InputType('PictureUploadInput')
export class PictureUploadInput {
  @Field(() => PictureUse)
  use!: PictureUse;

  @Field(() => GraphQLUpload, { description: 'A JPG, PNG, GIF or WebP image of up to 5 MB.' })
  file!: Promise<FileUpload>;
}

@ObjectType('PicturePayload')
export class PicturePayload extends Payload {
  @Field(() => PictureType, { nullable: true })
  picture?: PictureType;
}
