import type { ReactNode } from 'react';
import { CalculatorPage } from '../../features/website/calculator/calculator-page';
import { Seo } from '../../lib/seo/seo';

export function Page(): ReactNode {
  return (
    <>
      <Seo
        path="/calculator"
        title="Salary vs. Dividend Calculator"
        description="Compare a salary, a dividend and a service fee from your Saskatchewan corporation, to the cent, and find the mix that costs least."
      />
      <CalculatorPage />
    </>
  );
}
