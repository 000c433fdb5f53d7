import { Arg, Ctx, Field, Float, ID, Int, Mutation, ObjectType, Query, Resolver } from 'type-graphql';
import { AdminOnly } from '../../../graphql/access';
import { Input } from '../../../graphql/arguments';
import type { Viewer } from '../../../graphql/context';
import { Identified, IdInput, Payload, UserError } from '../../../graphql/payload';
import { DateTime } from '../../../graphql/scalars';
import { Refusal } from '../../../platform/refusal';
import type { FileService } from '../../documents';
import type { Flattener } from '../sealing/flattener';
import { PlaceType } from '../signers/signer.types';
import type { FormService } from './form.service';

@ObjectType('PageSize', { description: 'In points, as the page is shown.' })
class PageSizeType {
  @Field(() => Float)
  width!: number;

  @Field(() => Float)
  height!: number;
}

@ObjectType('SuggestedPlace')
class SuggestedPlaceType extends PlaceType {
  @Field(() => Int, { description: 'Which signer, counted from 0.' })
  signer!: number;
}

@ObjectType('SigningPreview')
export class SigningPreviewType {
  @Field(() => UserError, { nullable: true, description: 'Why the file cannot be signed.' })
  problem?: UserError;

  @Field(() => [PageSizeType])
  pages!: PageSizeType[];

  @Field(() => String, {
    nullable: true,
    description: 'The saved form that `places` come from. Without one, they are a guess from its labels.',
  })
  formName!: string | null;

  @Field(() => [SuggestedPlaceType])
  places!: SuggestedPlaceType[];
}

@ObjectType('SavedForm')
class SavedFormType extends Identified {
  @Field(() => String)
  name!: string;

  @Field(() => DateTime)
  savedAt!: Date;
}

/** Turns a refusal into a preview of nothing. */
export function previewOfRefusal(error: unknown): SigningPreviewType {
  if (!(error instanceof Refusal)) throw error;
  return { problem: error.problems[0], pages: [], formName: null, places: [] };
}

@Resolver()
export class FormResolver {
  constructor(private readonly services: { files: FileService; flattener: Flattener; forms: FormService }) {}

  @AdminOnly()
  @Query(() => SigningPreviewType, {
    nullable: true,
    description: 'Tries stamping and sealing a file, and offers places to sign it.',
  })
  async signingPreview(
    @Ctx('viewer') viewer: Viewer,
    @Arg('fileId', () => ID) fileId: string,
  ): Promise<SigningPreviewType | null> {
    const { files, flattener, forms } = this.services;
    const file = await files.find(viewer, fileId);
    return (
      file &&
      flattener.flatten(file).then(async ({ pages }) => ({ pages, ...(await forms.suggest(pages)) }), previewOfRefusal)
    );
  }

  @AdminOnly()
  @Query(() => [SavedFormType], { description: 'The forms whose places to sign have been saved.' })
  savedForms(): Promise<SavedFormType[]> {
    return this.services.forms.list();
  }

  @AdminOnly()
  @Mutation(() => Payload)
  savedFormDelete(@Ctx('viewer') viewer: Viewer, @Input(IdInput) { id }: IdInput): Promise<void> {
    return this.services.forms.delete(viewer, id);
  }
}
