import type { ReactNode } from 'react';
import { hasStartingPlans, waysToPay } from '#common/firm/offer';
import { BinsScene } from '../../ui/art/scenes/bins';
import { PageHero } from '../../ui/site/page-hero';
import { Section } from '../../ui/site/section';
import type { Point } from './content/point';
import { Points } from './points';
import { PricingBlock } from './pricing-block';

const questions = (): Point[] => [
  {
    title: 'Which plan fits?',
    text: hasStartingPlans()
      ? 'Essentials suits an owner working alone. Choose Growth once you have a payroll or file GST quarterly, and Pro if you want the corporate return and year-end statements included.'
      : 'Tell us about your business in a free 15-minute call, and we will say which plan covers what you need.',
  },
  {
    title: 'Can I change plans?',
    text: 'Yes. Tell us when the business changes, and the new plan starts the following month.',
  },
  {
    title: 'What costs extra?',
    text: hasStartingPlans()
      ? 'Catching up earlier months, personal tax returns and one-time projects are quoted separately, before any work begins. Payroll remittances and T4 preparation come with Growth and Pro.'
      : 'Work that your plan does not list is quoted separately, before it begins.',
  },
  {
    title: 'How do I pay?',
    text: waysToPay(),
  },
];

export function PricingPage(): ReactNode {
  return (
    <>
      <PageHero
        eyebrow="Pricing"
        title="One monthly fee, sized to your business"
        lead="You know the cost before the month begins, and a quick question never starts a clock."
        scene={<BinsScene />}
      />
      <PricingBlock />
      <Section split ground="sky" eyebrow="The fine print" title="Before you choose">
        <Points points={questions()} layout="rows" />
      </Section>
    </>
  );
}
