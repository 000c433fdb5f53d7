import { Ctx, Mutation, Query, Resolver } from 'type-graphql';
import { AdminOnly, Needs } from '../../../graphql/access';
import { Input } from '../../../graphql/arguments';
import type { Viewer } from '../../../graphql/context';
import { IdInput, Payload } from '../../../graphql/payload';
import type { LogoService } from './logo.service';
import { LogoPayload, LogoType, LogoUploadInput } from './logo.types';

@Resolver()
export class LogoResolver {
  constructor(private readonly services: { logos: LogoService }) {}

  @AdminOnly()
  @Query(() => [LogoType], { description: 'The whole library, newest first.' })
  logos(): Promise<LogoType[]> {
    return this.services.logos.list();
  }

  @Needs('settings')
  @Mutation(() => LogoPayload, { description: 'A multipart request. The first logo becomes the default.' })
  async logoUpload(
    @Ctx('viewer') viewer: Viewer,
    @Input(LogoUploadInput) input: LogoUploadInput,
  ): Promise<LogoPayload> {
    return { logo: await this.services.logos.upload(viewer, input) };
  }

  @Needs('settings')
  @Mutation(() => LogoPayload)
  async logoSetDefault(@Ctx('viewer') viewer: Viewer, @Input(IdInput) { id }: IdInput): Promise<LogoPayload> {
    return { logo: await this.services.logos.setDefault(viewer, id) };
  }

  @Needs('settings')
  @Mutation(() => Payload, { description: 'Invoices already sent keep it. Deleting the default promotes the newest.' })
  logoDelete(@Ctx('viewer') viewer: Viewer, @Input(IdInput) { id }: IdInput): Promise<void> {
    return this.services.logos.delete(viewer, id);
  }
}
