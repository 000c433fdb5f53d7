import type { ReactNode } from 'react';
import { firm } from '#common/firm/current';
import { localPath } from '#common/firm/pages';
import { LocalPage } from '../../features/marketing/local/local-page';
import { Seo } from '../../lib/seo/seo';

export function Page(): ReactNode {
  const { city } = firm.address;
  return (
    <>
      <Seo
        path={localPath()}
        title={`Your Local CPA in ${city}`}
        description={`Looking for a CPA near you in ${city}? Local bookkeeping, tax preparation and small business accounting, with a free first consultation.`}
        local
      />
      <LocalPage />
    </>
  );
}
