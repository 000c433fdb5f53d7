import type { ReactNode } from 'react';
import { shows } from '#common/firm/current';
import { useSettings } from '../../../lib/settings';
import { HarvestScene } from '../../../ui/art/scenes/harvest';
import { ButtonLink } from '../../../ui/site/button';
import { PageHero } from '../../../ui/site/page-hero';
import { Section } from '../../../ui/site/section';
import { TickList } from '../../../ui/site/tick-list';
import { ClosingCall } from '../closing-call';
import type { Point } from '../content/point';
import { Points } from '../points';
import { TaxCalendar } from './tax-calendar';

const SERVICES: Point[] = [
  {
    title: 'Business Tax Preparation',
    text: 'T2 returns for corporations and T1 returns for the self-employed, with GST, PST and slips. We go through each return with you before it is filed.',
  },
  {
    title: 'Tax Planning & Strategy',
    text: 'Salary or dividends, when to incorporate and how much to leave in the company, compared in dollars for your own situation.',
  },
  {
    title: 'Tax Optimization',
    text: 'Capital cost allowance, vehicle and home office costs, and the federal and Saskatchewan credits you qualify for, each backed by a record.',
  },
  {
    title: 'Year-Round Support',
    text: 'Instalment reminders, quick answers in July as well as April, and a reply on your behalf when the CRA sends a letter.',
  },
];

const REASONS = [
  'Your corporate and personal returns are planned together',
  'We work with Saskatchewan PST and provincial credits',
  'You get an estimate months before the tax is due',
  'We explain the risk in any claim before you make it',
  'The fee is agreed before the work starts',
];

export function TaxPage(): ReactNode {
  const { features } = useSettings();
  return (
    <>
      <PageHero
        eyebrow="Tax"
        title="Keep more of what the year brought in"
        lead="By April, most of your tax is already decided. We plan it during the year, then file returns that hold no surprises."
        scene={<HarvestScene />}
      >
        <ButtonLink to="/contact" arrow>
          Start Your Tax Plan
        </ButtonLink>
        <ButtonLink to="/tax#calendar" variant="outline">
          See the Deadlines
        </ButtonLink>
      </PageHero>
      <Section
        split
        eyebrow="Tax services"
        title="Planned early, filed on time"
        lead="For corporations, sole proprietors and the families who own them."
        aside={
          features.calculator &&
          shows('calculator') && (
            <ButtonLink to="/calculator" variant="text">
              Compare Salary and Dividends
            </ButtonLink>
          )
        }
      >
        <Points points={SERVICES} layout="rows" />
      </Section>
      <TaxCalendar />
      <Section split ground="night" eyebrow="Why choose us" title="Tax advice from the people who know your books">
        <TickList items={REASONS} ruled />
      </Section>
      <ClosingCall
        title="Have a deadline coming, or one behind you?"
        text="Late returns only get more expensive. Tell us what is outstanding and we’ll work out what to file first."
      >
        <ButtonLink to="/contact#book" arrow>
          Book a Tax Consultation
        </ButtonLink>
      </ClosingCall>
    </>
  );
}
