import type { ReactNode } from 'react';
import { SurveyScene } from '../../../ui/art/scenes/survey';
import { ButtonLink } from '../../../ui/site/button';
import { PageHero } from '../../../ui/site/page-hero';
import { Section } from '../../../ui/site/section';
import { ClosingCall } from '../closing-call';
import type { Point } from '../content/point';
import { Points } from '../points';
import classes from './approach-page.module.css';

const PRINCIPLES: (Point & { quarter: string })[] = [
  {
    quarter: 'NW',
    title: 'Partnership First',
    text: 'You deal with someone who knows your business. Call before you sign the lease or make the hire, when an answer can still help.',
  },
  {
    quarter: 'NE',
    title: 'Strategic Focus',
    text: 'A report should lead to a decision. We point out the two or three numbers that moved, why they moved, and what we would do.',
  },
  {
    quarter: 'SW',
    title: 'Growth-Oriented',
    text: 'We set up your books for the business you are building, so a first employee or a second location doesn’t mean starting again.',
  },
  {
    quarter: 'SE',
    title: 'Compliance & Security',
    text: 'We file on time and claim only what your records support. Your documents are encrypted, and seen only by you and our staff.',
  },
];

const PROCESS: Point[] = [
  {
    title: 'Discovery & Assessment',
    text: 'We start with a free call, then read your books, last returns and CRA balances to see where things stand.',
  },
  {
    title: 'Custom Strategy Development',
    text: 'You get a written plan: what needs fixing, who does what each month, which dates matter and the fee.',
  },
  {
    title: 'Implementation & Optimization',
    text: 'We connect the bank feeds, catch up any missed months and cut the steps that have you entering things twice.',
  },
  {
    title: 'Ongoing Support & Growth',
    text: 'The books close on schedule. We go over the results with you, and change the plan as the business changes.',
  },
];

export function ApproachPage(): ReactNode {
  return (
    <>
      <PageHero
        eyebrow="Our Approach"
        title="Measure first. Then advise."
        lead="The prairie was surveyed before it was built on. We work in the same order: get the records right, learn what you want from the business, and only then tell you what we would do."
        scene={<SurveyScene />}
      />
      <Section
        split
        eyebrow="Principles"
        title="Four corners we work within"
        lead="A section of land is one square mile, divided into four quarters. Our practice has four as well, and you can hold us to each of them."
      >
        <ul className={classes.section}>
          {PRINCIPLES.map(({ quarter, title, text }) => (
            <li key={title} data-quarter={quarter}>
              <h3>{title}</h3>
              <p>{text}</p>
            </li>
          ))}
        </ul>
      </Section>
      <Section ground="night" eyebrow="Process" title="From the first call to a steady routine">
        <Points points={PROCESS} layout="stakes" />
      </Section>
      <ClosingCall
        title="Start with step one"
        text="Fifteen minutes is enough to learn whether we are a good fit. If we aren’t, we’ll say so."
      >
        <ButtonLink to="/contact#book" arrow>
          Schedule a Discovery Call
        </ButtonLink>
        <ButtonLink to="/services" variant="outline">
          Explore Our Services
        </ButtonLink>
      </ClosingCall>
    </>
  );
}
