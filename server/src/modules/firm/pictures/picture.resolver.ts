import { Mutation, Resolver } from 'type-graphql';
import { Needs } from '../../../graphql/access';
import { Input } from '../../../graphql/arguments';
import type { PictureService } from './picture.service';
import { PicturePayload, PictureUploadInput } from './picture.types';

@Resolver()
export class PictureResolver {
  constructor(private readonly services: { pictures: PictureService }) {}

  @Needs('settings')
  @Mutation(() => PicturePayload, { description: 'A multipart request. One that is never used is erased in 30 days.' })
  async pictureUpload(@Input(PictureUploadInput) input: PictureUploadInput): Promise<PicturePayload> {
    return { picture: await this.services.pictures.upload(input) };
  }
}
