import type { ReactNode } from 'react';
import { firm } from '#common/firm/current';
import { startingPrice } from '#common/firm/offer';
import { listed } from '#common/text';
import { PricingPage } from '../../features/marketing/pricing-page';
import { Seo } from '../../lib/seo/seo';

export function Page(): ReactNode {
  return (
    <>
      <Seo
        path="/pricing"
        title="Plans and Pricing"
        description={`Monthly plans for bookkeeping, payroll and tax, starting at ${startingPrice()}. See what comes with ${listed(firm.plans.map(({ name }) => name))}.`}
      />
      <PricingPage />
    </>
  );
}
