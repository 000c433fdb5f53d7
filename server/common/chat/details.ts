import { acceptedExtensions } from '../file-types';
import { firm, mailingAddress, shows } from '../firm/current';
import { advertisedPrice, baseOf, waysToPay } from '../firm/offer';
import { type Plan, PLAN_IDS } from '../firm/settings';
import { weekdays } from '../hours';
import { MIB, uploadLimits } from '../limits';
import { listed } from '../text';

const priceOf = ({ price }: Plan, lead: string): string =>
  shows('pricing') ? `${lead}${advertisedPrice(price)} a month` : '';

function inWords(plan: Plan): string {
  const base = baseOf(plan);
  const has = base ? `It has everything in ${base.name}, plus` : 'It includes';
  const name = `${plan.name}${priceOf(plan, ', at ')}${shows('pricing') ? ' before tax' : ''}.`;
  const description = plan.description.replace(/[^.!?]$/, '$&.');
  return [name, description, plan.features.length > 0 && `${has}: ${plan.features.join('; ')}.`]
    .filter(Boolean)
    .join(' ');
}

/** {growth} is that plan's price, whatever it is now called, and {growthPlan} is all about it. */
function planDetails(id: string): [string, string][] {
  const plan = firm.plans.find((candidate) => candidate.id === id);
  const others = `We have no plan of that name. Ours: ${listed(firm.plans.map(({ name }) => name))}.`;
  return [
    [id, plan ? advertisedPrice(plan.price) : 'a fee that we quote'],
    [`${id}Plan`, plan ? inWords(plan) : others],
  ];
}

/** What an answer may name in braces, as in {phone}, so that it cannot go stale. */
export function answerDetails(siteUrl: string): Map<string, string> {
  return new Map(
    Object.entries({
      firm: firm.name,
      phone: firm.phone.display,
      email: firm.email,
      address: mailingAddress(),
      city: firm.address.city,
      province: firm.address.province,
      officeHours: weekdays(firm.hours.office),
      phoneHours: weekdays(firm.hours.phone),
      ...Object.fromEntries(PLAN_IDS.slice(0, 3).flatMap(planDetails)),
      planPrices: listed(firm.plans.map((plan) => `${plan.name}${priceOf(plan, ' at ')}`)),
      planList: firm.plans.map(inWords).join('\n\n'),
      waysToPay: waysToPay(),
      places: listed([...firm.nearby, 'rural areas']),
      social: firm.social.map(({ label, url }) => `${label}: ${url}`).join('\n') || 'We list no accounts at present.',
      fileTypes: acceptedExtensions.map((dotted) => dotted.slice(1).toUpperCase()).join(', '),
      fileSize: `${uploadLimits.fileBytes / MIB} MB`,
      storage: `${uploadLimits.quotaBytes / MIB / 1024} GB`,
      site: siteUrl,
    }),
  );
}

/** A name that is not one of the details is left in its braces. */
export function fillDetails(text: string, details: Map<string, string>): string {
  return text.replace(/\{(\w+)\}/g, (whole, name: string) => details.get(name) ?? whole);
}
