import type { ReactNode } from 'react';
import { MiniChart } from '../../../ui/art/mini-chart';
import { ShelterbeltScene } from '../../../ui/art/scenes/shelterbelt';
import { ButtonLink } from '../../../ui/site/button';
import { PageHero } from '../../../ui/site/page-hero';
import { Section } from '../../../ui/site/section';
import type { Point } from '../content/point';
import { Points } from '../points';
import { CashForecast } from './cash-forecast';

const SOLUTIONS: Point[] = [
  {
    title: 'Financial Analysis & Reporting',
    picture: <MiniChart kind="comparison" />,
    text: 'How did we do? Monthly and year-end statements, set beside last year and your budget, with the reasons for each large difference.',
  },
  {
    title: 'Management Accounting',
    picture: <MiniChart kind="margins" />,
    text: 'Where do we make our money? Costs and margins by job, product or location, so you can see which work to chase and which to reprice.',
  },
  {
    title: 'Financial Planning & Forecasting',
    picture: <MiniChart kind="forecast" />,
    text: 'Will there be enough cash? A budget and a rolling forecast that allow for your slow season, loan payments and tax instalments.',
  },
  {
    title: 'Business Insights',
    picture: <MiniChart kind="breakEven" />,
    text: 'Can we afford it? The numbers behind a hire, a price increase or a new machine, worked through before you commit.',
  },
];

const PROCESS: Point[] = [
  {
    title: 'Initial Assessment',
    text: 'We read your last two years of statements and ask which decisions are ahead of you.',
  },
  {
    title: 'Custom Plan',
    text: 'Together we pick the few measures that matter in your business, and how often you need to see them.',
  },
  {
    title: 'Implementation',
    text: 'We arrange your accounts to produce those measures, then build the budget and the first forecast.',
  },
  {
    title: 'Ongoing Support',
    text: 'Each month or quarter we compare the results with the plan, update the forecast and agree on what to do next.',
  },
];

export function AccountingPage(): ReactNode {
  return (
    <>
      <PageHero
        eyebrow="Accounting"
        title="See where the business is heading"
        lead="Bookkeeping records what happened. Accounting explains why, and shows what is likely to happen next."
        scene={<ShelterbeltScene />}
      >
        <ButtonLink to="/contact#book" arrow>
          Book a Financial Review
        </ButtonLink>
      </PageHero>
      <Section eyebrow="Solutions" title="Four questions every owner should be able to answer">
        <Points points={SOLUTIONS} layout="grid" />
      </Section>
      <Section
        split
        ground="sky"
        eyebrow="Process"
        title="See the tight week two months early"
        aside={<CashForecast />}
      >
        <Points points={PROCESS} layout="road" />
      </Section>
    </>
  );
}
