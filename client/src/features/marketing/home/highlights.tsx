import type { ReactNode } from 'react';
import { Section } from '../../../ui/site/section';
import classes from './highlights.module.css';

const HIGHLIGHTS = [
  ['Bookkeeping', 'Weekly to monthly'],
  ['Payroll', 'Every pay run'],
  ['Financial statements preparation', 'Monthly and year end'],
  ['GST & PST filing & remittance', 'Every filing period'],
  ['Personalized tax planning', 'Before year end'],
  ['Secure cloud backup', 'Your uploads, encrypted'],
  ['Email, chat & phone support', 'All year'],
];

export function Highlights(): ReactNode {
  return (
    <Section
      split
      eyebrow="What we take on"
      title="Service Highlights"
      lead="The work that fills your evenings, done on a schedule by one practice. The people who keep your books also prepare your return, so nothing has to be explained twice."
    >
      <ul className={classes.ledger}>
        {HIGHLIGHTS.map(([service, when]) => (
          <li key={service}>
            {service} <span>{when}</span>
          </li>
        ))}
      </ul>
    </Section>
  );
}
