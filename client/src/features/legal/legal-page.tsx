import type { ReactNode } from 'react';
import type { LegalSlug } from '#common/articles/summary';
import { content, useText } from '../../lib/content';
import { Seo } from '../../lib/seo/seo';
import { PageHero } from '../../ui/site/page-hero';
import { Prose } from '../../ui/site/prose';

export function LegalPage({ slug, children }: { slug: LegalSlug; children?: ReactNode }): ReactNode {
  const { title, description } = content.legal[slug];
  const text = useText(slug);
  return (
    <>
      <Seo path={`/${slug}`} title={title} description={description} />
      <PageHero eyebrow="Legal" title={title} lead={description} />
      {text && <Prose document={text}>{children}</Prose>}
    </>
  );
}
