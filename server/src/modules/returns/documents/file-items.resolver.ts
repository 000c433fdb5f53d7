import { Ctx, Field, ID, InputType, Mutation, Resolver } from 'type-graphql';
import { AdminOnly } from '../../../graphql/access';
import { Input } from '../../../graphql/arguments';
import type { Viewer } from '../../../graphql/context';
import { IdInput, Payload } from '../../../graphql/payload';
import type { ReviewService } from '../requests/review.service';

@InputType('FileSendBackInput')
class FileSendBackInput extends IdInput {
  @Field(() => String)
  note!: string;

  @Field(() => ID, {
    nullable: true,
    description: 'Whose it was seen to be. If it has since been moved, it is refused.',
  })
  clientId?: string | null;
}

@Resolver()
export class FileItemsResolver {
  constructor(private readonly services: { reviews: ReviewService }) {}

  @AdminOnly()
  @Mutation(() => Payload, {
    description: "Asks for another in a file's place: on its checklist item, or by a message if it has none.",
  })
  fileSendBack(@Ctx('viewer') viewer: Viewer, @Input(FileSendBackInput) input: FileSendBackInput): Promise<void> {
    return this.services.reviews.sendFileBack(viewer, input);
  }
}
