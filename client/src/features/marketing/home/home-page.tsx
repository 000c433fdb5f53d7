import type { ReactNode } from 'react';
import { firm, shows } from '#common/firm/current';
import { ButtonLink } from '../../../ui/site/button';
import { Section } from '../../../ui/site/section';
import { ClosingCall } from '../closing-call';
import { serviceCards } from '../content/service-cards';
import { PricingBlock } from '../pricing-block';
import { ServiceColumns } from '../service-columns';
import { Testimonials } from '../testimonials';
import { Highlights } from './highlights';
import { HomeHero } from './home-hero';
import { PortalPreview } from './portal-preview';

interface Props {
  latestArticles: ReactNode;
  /** Sits on the straw newsletter card, in a column up to 420 px wide. */
  newsletterForm?: ReactNode;
}

export function HomePage({ latestArticles, newsletterForm }: Props): ReactNode {
  return (
    <>
      <HomeHero />
      <Highlights />
      <Section
        id="services"
        eyebrow="Services"
        title="From the first receipt to the final return"
        aside={
          <ButtonLink to="/services" variant="text">
            View All Services
          </ButtonLink>
        }
      >
        <ServiceColumns cards={serviceCards} />
      </Section>
      <PortalPreview />
      <PricingBlock />
      {!shows('local') && <Testimonials />}
      {latestArticles}
      <ClosingCall
        title="Hear about a deadline before it’s due"
        text={`Our newsletter covers filing dates, rule changes and new articles for ${firm.address.province} business owners. Unsubscribe whenever you like.`}
      >
        {newsletterForm}
      </ClosingCall>
    </>
  );
}
