import type { CSSProperties, ReactNode } from 'react';
import { firm, shows } from '#common/firm/current';
import { advertisedPrice, baseOf, startingPrice } from '#common/firm/offer';
import { ButtonLink } from '../../ui/site/button';
import { Section } from '../../ui/site/section';
import { TickList } from '../../ui/site/tick-list';
import classes from './pricing-block.module.css';

export function PricingBlock(): ReactNode {
  if (!shows('pricing')) return null;
  const plans = firm.plans.map((plan) => ({ ...plan, buildsOn: baseOf(plan)?.name }));
  const isLong = plans.some(({ price }) => advertisedPrice(price).length > (plans.length > 3 ? 4 : 6));
  return (
    <Section
      id="pricing"
      eyebrow="Plans"
      title="Transparent Pricing"
      lead={`Plans starting at ${startingPrice()}/month`}
    >
      <div
        className={classes.statement}
        data-long-prices={isLong || undefined}
        style={{ '--plans': plans.length } as CSSProperties}
      >
        {plans.map(({ id, name, description, price, popular, buildsOn, features }) => (
          <article key={id} className={classes.plan} data-ground={popular ? 'spruce' : undefined}>
            <div className={classes.name}>
              <h3>{name}</h3>
              {popular && <p className={classes.popular}>Most Popular</p>}
            </div>
            <p className={classes.description}>{description}</p>
            <p className={classes.price}>
              <span>Monthly fee</span> <data value={price / 100}>{advertisedPrice(price)}</data>
            </p>
            <div className={classes.features}>
              {features.length > 0 && <p>{buildsOn ? `Everything in ${buildsOn}, plus:` : 'Includes:'}</p>}
              <TickList items={features} />
            </div>
            <ButtonLink to={`/contact?plan=${id}`} variant={popular ? 'filled' : 'outline'}>
              Get Started
              <span className="visually-hidden"> with {name}</span>
            </ButtonLink>
          </article>
        ))}
      </div>
      <p className={classes.note}>
        Prices are in Canadian dollars, before GST and PST. We confirm your fee in writing before we start.
      </p>
    </Section>
  );
}
