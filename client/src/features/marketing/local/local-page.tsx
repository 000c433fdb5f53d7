import { Clock, MapPin, Phone } from 'lucide-react';
import type { ReactNode } from 'react';
import { firm } from '#common/firm/current';
import { SAMPLE_TOWN } from '#common/firm/settings';
import { openDays } from '#common/hours';
import { listed } from '#common/text';
import { BridgeScene } from '../../../ui/art/scenes/bridge';
import { SidingScene } from '../../../ui/art/scenes/siding';
import { ButtonLink } from '../../../ui/site/button';
import { PageHero } from '../../../ui/site/page-hero';
import { Band, Section } from '../../../ui/site/section';
import { ClosingCall } from '../closing-call';
import type { ServiceCard } from '../content/service-cards';
import { ServiceColumns } from '../service-columns';
import classes from './local-page.module.css';
import { Testimonials } from '../testimonials';

const services = (): ServiceCard[] => [
  {
    kind: 'bookkeeping',
    title: 'Bookkeeping',
    description: `Monthly books for ${firm.address.city} shops, trades and practices, with GST and PST kept apart from the start.`,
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

/** The page about the firm's town. The river and its bridges are Saskatoon's. */
export function LocalPage(): ReactNode {
  const { street, city, province } = firm.address;
  const onRiver = city === SAMPLE_TOWN.city;
  const call = `tel:${firm.phone.dial}`;
  const around = [...firm.nearby, 'the country around'];
  const places = onRiver ? `on both sides of the river, and in ${listed(around)}` : `in ${listed([city, ...around])}`;
  const highlights = [
    { Icon: MapPin, title: `${city} Based`, note: street },
    { Icon: Phone, title: <a href={call}>{firm.phone.display}</a>, note: `A local number, ${openDays()}` },
    { Icon: Clock, title: 'Same-Day Response', note: 'Calls returned the same business day' },
  ];
  return (
    <>
      <PageHero
        eyebrow={`${city}, ${province}`}
        title={`Your Local CPA in ${city}`}
        lead={`Bookkeeping, tax and accounting for small businesses ${places}.`}
        scene={onRiver ? <BridgeScene /> : <SidingScene />}
        ground={onRiver ? 'river' : undefined}
      >
        <ButtonLink to="/contact" arrow>
          Get Your Free Consultation
        </ButtonLink>
      </PageHero>
      <Band tight>
        <ul className={classes.highlights}>
          {highlights.map(({ Icon, title, note }) => (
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
        title={`Come by the office, or never ${onRiver ? 'cross a bridge' : 'make the trip'}`}
        lead="Meet us in person when it helps. The rest of the time, documents travel through the client portal."
      >
        <ServiceColumns cards={services()} />
      </Section>
      <Testimonials />
      <ClosingCall
        title={`Talk to ${/^[AEIO]/.test(city) ? 'an' : 'a'} ${city} accountant`}
        text="The first consultation is free. You’ll leave knowing what needs doing and what it will cost."
      >
        <ButtonLink to="/contact#book" arrow>
          Schedule Free Consultation
        </ButtonLink>
        <ButtonLink to={call} variant="outline">
          Call {firm.phone.display}
        </ButtonLink>
      </ClosingCall>
    </>
  );
}
