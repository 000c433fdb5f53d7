import { Arg, Ctx, Mutation, Query, Resolver } from 'type-graphql';
import { AdminOnly } from '../../graphql/access';
import type { SignedInContext } from '../../graphql/context';
import { IdInput, Payload } from '../../graphql/payload';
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
  async requestTemplateSave(
    @Ctx() { viewer }: SignedInContext,
    @Arg('input', () => RequestTemplateSaveInput) input: RequestTemplateSaveInput,
  ): Promise<Payload> {
    await this.services.requestTemplates.save(viewer, input);
    return { userErrors: [] };
  }

  @AdminOnly()
  @Mutation(() => Payload, { description: 'A starter goes back to its original checklist.' })
  async requestTemplateDelete(
    @Ctx() { viewer }: SignedInContext,
    @Arg('input', () => IdInput) { id }: IdInput,
  ): Promise<Payload> {
    await this.services.requestTemplates.delete(viewer, id);
    return { userErrors: [] };
  }
}
