import { Ctx, Mutation, Query, Resolver } from 'type-graphql';
import { articlePath } from '#common/articles/summary';
import { Needs } from '../../../graphql/access';
import { Id, Input } from '../../../graphql/arguments';
import type { Viewer } from '../../../graphql/context';
import { IdInput, Payload } from '../../../graphql/payload';
import type { Article, ArticleVersion } from './article.entity';
import type { ArticleService } from './article.service';
import { ArticlePayload, ArticleSaveInput, ArticleType, ArticleVersionType } from './article.types';

const flat = ({ id, fields, savedAt, savedBy }: Article | ArticleVersion): ArticleVersionType => ({
  ...fields,
  id,
  savedAt,
  savedBy,
});

@Resolver()
export class ArticleResolver {
  constructor(private readonly services: { articles: ArticleService }) {}

  @Needs('settings')
  @Query(() => [ArticleType], { description: 'All of them, with the legal pages. The last saved comes first.' })
  async articles(): Promise<ArticleType[]> {
    return (await this.services.articles.list()).map((article) => this.shown(article));
  }

  @Needs('settings')
  @Query(() => ArticleType, { nullable: true })
  async article(@Id() id: string): Promise<ArticleType | null> {
    const article = await this.services.articles.find(id);
    return article && this.shown(article);
  }

  @Needs('settings')
  @Query(() => [ArticleVersionType], { description: 'What this article’s last 100 saves replaced, newest first.' })
  async articleVersions(@Id() id: string): Promise<ArticleVersionType[]> {
    return (await this.services.articles.versionsOf(id)).map(flat);
  }

  @Needs('settings')
  @Query(() => ArticleVersionType, { nullable: true })
  async articleVersion(@Id() id: string): Promise<ArticleVersionType | null> {
    const version = await this.services.articles.findVersion(id);
    return version && flat(version);
  }

  @Needs('settings')
  @Mutation(() => ArticlePayload, { description: 'Adds or changes one. The site shows it from the next request.' })
  async articleSave(
    @Ctx('viewer') viewer: Viewer,
    @Input(ArticleSaveInput) input: ArticleSaveInput,
  ): Promise<ArticlePayload> {
    return { article: this.shown(await this.services.articles.save(viewer, input)) };
  }

  @Needs('settings')
  @Mutation(() => Payload, { description: 'With its earlier versions and addresses. A legal page cannot be deleted.' })
  async articleDelete(@Ctx('viewer') viewer: Viewer, @Input(IdInput) { id }: IdInput): Promise<Payload> {
    await this.services.articles.delete(viewer, id);
    return {};
  }

  private shown(article: Article): ArticleType {
    return { ...flat(article), state: this.services.articles.stateOf(article.fields), path: articlePath(article) };
  }
}
