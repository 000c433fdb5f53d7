import { Ctx, Mutation, Query, Resolver } from 'type-graphql';
import { AdminOnly } from '../../../graphql/access';
import { Input } from '../../../graphql/arguments';
import type { Viewer } from '../../../graphql/context';
import { IdInput, Payload } from '../../../graphql/payload';
import type { TemplateService } from './template.service';
import { RequestTemplateSaveInput, RequestTemplateType } from './template.types';

@Resolver()
export class TemplateResolver {
  constructor(private readonly services: { requestTemplates: TemplateService }) {}

  @AdminOnly()
  @Query(() => [RequestTemplateType])
  requestTemplates(): Promise<RequestTemplateType[]> {
    return this.services.requestTemplates.list();
  }

  @AdminOnly()
  @Mutation(() => Payload, { description: 'Requests that have been sent do not change.' })
  requestTemplateSave(
    @Ctx('viewer') viewer: Viewer,
    @Input(RequestTemplateSaveInput) input: RequestTemplateSaveInput,
  ): Promise<void> {
    return this.services.requestTemplates.save(viewer, input);
  }

  @AdminOnly()
  @Mutation(() => Payload, { description: 'A starter goes back to its original checklist.' })
  requestTemplateDelete(@Ctx('viewer') viewer: Viewer, @Input(IdInput) { id }: IdInput): Promise<void> {
    return this.services.requestTemplates.delete(viewer, id);
  }
}
