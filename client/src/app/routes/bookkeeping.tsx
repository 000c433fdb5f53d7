import type { ReactNode } from 'react';
import { shows } from '#common/firm/current';
import { startingPrice } from '#common/firm/offer';
import { BookkeepingPage } from '../../features/marketing/bookkeeping/bookkeeping-page';
import { Seo } from '../../lib/seo/seo';

export function Page(): ReactNode {
  return (
    <>
      <Seo
        path="/bookkeeping"
        title="Small Business Bookkeeping"
        description={`Monthly bookkeeping, bank reconciliation and financial reports in QuickBooks Online or Xero${shows('pricing') ? `, from ${startingPrice()} a month` : ''}.`}
      />
      <BookkeepingPage />
    </>
  );
}
