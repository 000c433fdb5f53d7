import { Field, ID, InputType, Int, ObjectType } from 'type-graphql';
import { Identified, Payload } from '../../../graphql/payload';
import { CalendarDate, DateTime } from '../../../graphql/scalars';
import { WAS } from '../../../graphql/was';

const OPTIONAL = { nullable: true };

@ObjectType('ArticleVersion', { description: 'An article as one save left it.' })
export class ArticleVersionType extends Identified {
  @Field(() => String)
  slug!: string;

  @Field(() => String)
  title!: string;

  @Field(() => String)
  excerpt!: string;

  @Field(() => String, { description: 'Markdown, as typed.' })
  body!: string;

  @Field(() => String)
  category!: string;

  @Field(() => Int, OPTIONAL)
  taxYear!: number | null;

  @Field(() => String)
  callToAction!: string;

  @Field(() => Boolean)
  featured!: boolean;

  @Field(() => CalendarDate, OPTIONAL)
  publishOn!: string | null;

  @Field(() => Boolean)
  undated!: boolean;

  @Field(() => DateTime)
  savedAt!: Date;

  @Field(() => String, { ...OPTIONAL, description: 'Null for what a first start loaded.' })
  savedBy!: string | null;
}

@ObjectType('Article', { description: 'An article of the blog, or a legal page.' })
export class ArticleType extends ArticleVersionType {
  @Field(() => String, { description: 'DRAFT, SCHEDULED or PUBLISHED.' })
  state!: string;

  @Field(() => String)
  path!: string;
}

@InputType('ArticleFieldsInput')
class ArticleFieldsInput {
  @Field(() => String, { description: 'The end of its address. A legal page’s, such as privacy-policy, is that page.' })
  slug!: string;

  @Field(() => String)
  title!: string;

  @Field(() => String, { description: 'Markdown. HTML shows as text.' })
  body!: string;

  @Field(() => CalendarDate, { ...OPTIONAL, description: 'It shows from this day on. Without one it is a draft.' })
  publishOn?: string | null;

  @Field(() => Boolean, { ...OPTIONAL, description: 'Publishes it with no date, as the samples are.' })
  undated?: boolean | null;

  @Field(() => String, { ...OPTIONAL, description: 'Blank, the opening of the text stands in.' })
  excerpt?: string | null;

  @Field(() => String, OPTIONAL)
  category?: string | null;

  @Field(() => Int, OPTIONAL)
  taxYear?: number | null;

  @Field(() => String, { ...OPTIONAL, description: 'The words on a closing button that books a call.' })
  callToAction?: string | null;

  @Field(() => Boolean, { ...OPTIONAL, description: 'The newest of those that are featured heads the blog.' })
  featured?: boolean | null;
}

@InputType('ArticleSaveInput')
export class ArticleSaveInput extends ArticleFieldsInput {
  @Field(() => ID, {
    ...OPTIONAL,
    description:
      'The article to change, whose old address then redirects, or a new UUID. Without it, the slug says which article.',
  })
  id?: string | null;

  @Field(() => ArticleFieldsInput, WAS)
  was?: ArticleFieldsInput | null;
}

@ObjectType('ArticlePayload')
export class ArticlePayload extends Payload {
  @Field(() => ArticleType, OPTIONAL)
  article?: ArticleType;
}
