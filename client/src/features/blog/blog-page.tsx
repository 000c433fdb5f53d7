import type { ReactNode } from 'react';
import { articlePath } from '#common/articles/summary';
import { content } from '../../lib/content';
import { FieldPattern } from '../../ui/art/field-pattern';
import { SchoolhouseScene } from '../../ui/art/scenes/schoolhouse';
import { ButtonLink } from '../../ui/site/button';
import { PageHero } from '../../ui/site/page-hero';
import { Band, Eyebrow } from '../../ui/site/section';
import { ArticleDetails } from './article-details';
import { ArticleList } from './article-list';
import classes from './blog-page.module.css';

export function BlogPage(): ReactNode {
  const { articles } = content;
  const featuredArticle = articles.find(({ featured }) => featured) ?? articles[0];
  return (
    <>
      <PageHero
        eyebrow="Blog"
        title="Field notes"
        lead="Tax, bookkeeping and cash flow for Saskatchewan owners, with the arithmetic shown."
        scene={<SchoolhouseScene />}
      />
      <Band tight>
        {!featuredArticle && <p>There are no articles yet.</p>}
        {featuredArticle && (
          <article className={classes.featured} data-ground="spruce">
            <FieldPattern seed={featuredArticle.slug} className={classes.picture} />
            <div className={classes.words}>
              <Eyebrow>Featured · {featuredArticle.category}</Eyebrow>
              <h2>{featuredArticle.title}</h2>
              <p>{featuredArticle.excerpt}</p>
              <ArticleDetails article={featuredArticle} />
              <ButtonLink to={articlePath(featuredArticle)} arrow>
                Read the Article<span className="visually-hidden">: {featuredArticle.title}</span>
              </ButtonLink>
            </div>
          </article>
        )}
      </Band>
      {articles.length > 1 && (
        <Band>
          <ArticleList articles={articles} featured={featuredArticle} />
        </Band>
      )}
    </>
  );
}
