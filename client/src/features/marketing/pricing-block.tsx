import type { ReactNode } from 'react';
import { ButtonLink } from '../../ui/site/button';
import { Section } from '../../ui/site/section';
import { TickList } from '../../ui/site/tick-list';
import { advertisedPrice, plans, startingPrice } from './content/plans';
import classes from './pricing-block.module.css';

export function PricingBlock(): ReactNode {
  return (
    <Section id="pricing" eyebrow="Plans" title="Transparent Pricing" lead={`Plans starting at ${startingPrice}/month`}>
      <div className={classes.statement}>
        {plans.map(({ name, description, price, popular, buildsOn, features, buttonText }) => (
          <article key={name} className={classes.plan} data-ground={popular ? 'spruce' : undefined}>
            <div className={classes.name}>
              <h3>{name}</h3>
              {popular && <p className={classes.popular}>Most Popular</p>}
            </div>
            <p className={classes.description}>{description}</p>
            <p className={classes.price}>
              <span>Monthly fee</span> <data value={price / 100}>{advertisedPrice(price)}</data>
            </p>
            <div className={classes.features}>
              <p>{buildsOn ? `Everything in ${buildsOn}, plus:` : 'Includes:'}</p>
              <TickList items={features} />
            </div>
            <ButtonLink to={`/contact?plan=${name.toLowerCase()}`} variant={popular ? 'filled' : 'outline'}>
              {buttonText}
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
