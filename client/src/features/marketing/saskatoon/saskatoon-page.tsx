import { Clock, MapPin, Phone } from 'lucide-react';
import type { ReactNode } from 'react';
import { firm } from '#common/firm';
import { BridgeScene } from '../../../ui/art/scenes/bridge';
import { ButtonLink } from '../../../ui/site/button';
import { PageHero } from '../../../ui/site/page-hero';
import { Band, Section } from '../../../ui/site/section';
import { ClosingCall } from '../closing-call';
import type { ServiceCard } from '../content/service-cards';
import { ServiceColumns } from '../service-columns';
import classes from './saskatoon-page.module.css';
import { Testimonials } from './testimonials';

const CALL = `tel:${firm.phone.dial}`;

const HIGHLIGHTS = [
  { Icon: MapPin, title: 'Saskatoon Based', note: firm.address.street },
  { Icon: Phone, title: <a href={CALL}>{firm.phone.display}</a>, note: 'A local number, Monday to Friday' },
  { Icon: Clock, title: 'Same-Day Response', note: 'Calls returned the same business day' },
];

const SERVICES: ServiceCard[] = [
  {
    kind: 'bookkeeping',
    title: 'Bookkeeping',
    description: 'Monthly books for Saskatoon shops, trades and practices, with GST and PST kept apart from the start.',
    features: ['Reconciled accounts', 'Payroll and T4 slips', 'PST returns to the province'],
    link: '/bookkeeping',
  },
  {
    kind: 'tax',
    title: 'Tax Preparation',
    description: 'Corporate and personal returns, prepared with Saskatchewan’s own rates and credits in mind.',
    features: ['T2 and T1 returns', 'Owner pay planning', 'CRA reviews and letters'],
    link: '/tax',
  },
  {
    kind: 'accounting',
    title: 'Small Business Accounting',
    description:
      'Statements and forecasts to take to your bank or credit union, explained across a table or on a call.',
    features: ['Year-end statements', 'Cash flow forecasts', 'Advice on incorporating'],
    link: '/accounting',
  },
];

export function SaskatoonPage(): ReactNode {
  return (
    <>
      <PageHero
        eyebrow="Saskatoon, Saskatchewan"
        title="Your Local CPA in Saskatoon"
        lead="Bookkeeping, tax and accounting for small businesses on both sides of the river, and in Warman, Martensville and the country around."
        scene={<BridgeScene />}
        ground="river"
      >
        <ButtonLink to="/contact" arrow>
          Get Your Free Consultation
        </ButtonLink>
      </PageHero>
      <Band tight>
        <ul className={classes.highlights}>
          {HIGHLIGHTS.map(({ Icon, title, note }) => (
            <li key={note}>
              <Icon size={28} strokeWidth={1.4} />
              <p>
                <strong>{title}</strong> {note}
              </p>
            </li>
          ))}
        </ul>
      </Band>
      <Section
        eyebrow="Services"
        title="Come by the office, or never cross a bridge"
        lead="Meet us in person when it helps. The rest of the time, documents travel through the client portal."
      >
        <ServiceColumns cards={SERVICES} />
      </Section>
      <Testimonials />
      <ClosingCall
        title="Talk to a Saskatoon accountant"
        text="The first consultation is free. You’ll leave knowing what needs doing and what it will cost."
      >
        <ButtonLink to="/contact#book" arrow>
          Schedule Free Consultation
        </ButtonLink>
        <ButtonLink to={CALL} variant="outline">
          Call {firm.phone.display}
        </ButtonLink>
      </ClosingCall>
    </>
  );
}
