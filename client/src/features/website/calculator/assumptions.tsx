import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { firm } from '#common/firm/current';
import { ruleSetFor, type RuleSetId } from '#common/tax/rules/rule-sets';
import classes from './assumptions.module.css';

const month = new Intl.DateTimeFormat('en-CA', { month: 'long', year: 'numeric', timeZone: 'UTC' });

export function Assumptions({ ruleSet }: { ruleSet: RuleSetId }): ReactNode {
  const { sources, checked, rounding } = ruleSetFor(ruleSet);
  return (
    <section id="assumptions" className={classes.assumptions} aria-labelledby="assumptions-heading">
      <h2 id="assumptions-heading">Before you rely on this</h2>
      <div>
        <h3>Assumptions</h3>
        <ul className={classes.list}>
          <li>You are single, 18 to 64, live in Saskatchewan and have no other income or refundable credits.</li>
          <li>The corporation gets the small-business rate and pays non-eligible dividends from this year’s profit.</li>
          <li>Total tax is corporate tax, personal tax, and both sides of CPP and EI.</li>
          <li>Cash left in the corporation has personal tax still to come.</li>
          {rounding === 'display-only' && (
            <li>These rules round only for display, so a column can be a cent or two out.</li>
          )}
        </ul>
      </div>
      <div>
        <h3>Take care with service fees</h3>
        <p>
          The fee is treated here as self-employment income. For CPP, an officer of a corporation is an employee, and
          the CRA may treat a fee to its owner as payroll. Fees past $30,000 also bring GST registration. Get advice
          before you pay yourself this way.
        </p>
      </div>
      <div>
        <h3>An estimate, not advice</h3>
        <p>
          This is general information, not tax advice or a tax return, and your own result may differ. Call {firm.name}{' '}
          at {firm.phone.display} before you act on it.
        </p>
        <p className={classes.sources}>
          Sources, checked in {month.format(new Date(checked))}: {sources.join('; ')}. See also our{' '}
          <Link to="/website-disclaimer">disclaimer</Link>.
        </p>
      </div>
    </section>
  );
}
