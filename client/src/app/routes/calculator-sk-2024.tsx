import type { ReactNode } from 'react';
import { CalculatorPage } from '../../features/website/calculator/calculator-page';
import { Seo } from '../../lib/seo/seo';

export function Page(): ReactNode {
  return (
    <>
      <Seo
        path="/calculator-sk-2024"
        title="2024 Salary vs. Dividend Calculator"
        description="Compare a salary, a dividend and a service fee from your Saskatchewan corporation under the 2024 tax rules."
      />
      <CalculatorPage opensOn="2024" />
    </>
  );
}
