import type { ReactNode } from 'react';
import { firm, shows } from '#common/firm/current';
import { startingPrice } from '#common/firm/offer';
import { Landscape } from '../../../ui/art/landscape';
import { ButtonLink } from '../../../ui/site/button';
import { Eyebrow } from '../../../ui/site/section';
import classes from './home-hero.module.css';
import { TypingHeadline } from './typing-headline';

export function HomeHero(): ReactNode {
  return (
    <div className={classes.hero} data-ground="sky">
      <div className={classes.words}>
        <Eyebrow>Accountants for {firm.address.province}</Eyebrow>
        <TypingHeadline fixed="Straight books." typed="A clear view ahead." />
        <p className={classes.lead}>
          Bookkeeping, payroll and tax for small businesses and solopreneurs, on a monthly plan. You run the business.
          We keep the numbers right and the filings on time.
        </p>
        <div className={classes.actions}>
          <ButtonLink to="/contact#book" arrow>
            Schedule a Discovery Call
          </ButtonLink>
          {shows('pricing') && (
            <ButtonLink to="/#pricing" variant="text" arrow={false}>
              Plans from {startingPrice()} a month
            </ButtonLink>
          )}
        </div>
      </div>
      <Landscape className={classes.landscape} />
    </div>
  );
}
