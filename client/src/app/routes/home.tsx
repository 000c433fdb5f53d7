import type { ReactNode } from 'react';
import { shows } from '#common/firm/current';
import { startingPrice } from '#common/firm/offer';
import { MoreArticles } from '../../features/blog/more-articles';
import { HomePage } from '../../features/marketing/home/home-page';
import { NewsletterCardForm } from '../../features/website/newsletter/newsletter-form';
import { Seo } from '../../lib/seo/seo';

export function Page(): ReactNode {
  return (
    <>
      <Seo
        path="/"
        title="Saskatchewan Bookkeeping, Accounting and Tax"
        description={`Bookkeeping, payroll, financial statements and tax for Saskatchewan small businesses and solopreneurs.${shows('pricing') ? ` Plans start at ${startingPrice()} a month.` : ''}`}
      />
      <HomePage newsletterForm={<NewsletterCardForm />} latestArticles={<MoreArticles title="Field notes" />} />
    </>
  );
}
