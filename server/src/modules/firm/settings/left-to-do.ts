import { fieldsOf, type FirmField, firmLabels, SECTIONS, textLabels } from '#common/firm/fields';
import { advertisedPrice } from '#common/firm/offer';
import { isSampleText } from '#common/firm/samples';
import { type FirmSettings, type Plan, SAMPLE_TOWN } from '#common/firm/settings';

const SAMPLE_PRICES = '10000,25000,50000';
/** A month's fee, in cents. Outside this, dollars were most likely written for cents, or cents for dollars. */
const PLAUSIBLE = { least: 2000, most: 500_000 };

export interface SettingToFix {
  /** `doubt` may be meant: prices that happen to be the sample's, or a dearer plan that costs less. */
  kind: 'sample' | 'price' | 'doubt';
  field: FirmField;
  label: string;
  /** A whole sentence. */
  problem: string;
  /** The portal's screen on which it is changed. */
  path: string;
}

function toFix(kind: SettingToFix['kind'], field: FirmField, problem: string): SettingToFix {
  const [section] = Object.entries<FirmField[]>(SECTIONS).find(([, fields]) => fields.includes(field)) ?? [];
  const path = `/client-portal?tab=admin&panel=settings&section=${section}`;
  return { kind, field, label: firmLabels[field], problem, path };
}

function priceProblems({ name, price, addsToPrevious }: Plan, previous?: Plan): SettingToFix[] {
  const costs = `${name} costs ${advertisedPrice(price)} a month`;
  if (price < PLAUSIBLE.least) return [toFix('price', 'plans', `${costs}, which looks too low.`)];
  if (price > PLAUSIBLE.most) return [toFix('price', 'plans', `${costs}, which looks too high.`)];
  const isCheaper = addsToPrevious && previous && price <= previous.price;
  return isCheaper ? [toFix('doubt', 'plans', `${costs}, no more than ${previous.name}, which it adds to.`)] : [];
}

/** Every sample value that is left, and each price that is unlikely to be meant. */
export function settingsToFix(settings: FirmSettings): SettingToFix[] {
  const fields = fieldsOf(settings);
  const { plans, social, address, geo } = settings;
  const sample = (field: FirmField, text: string, what = firmLabels[field]): SettingToFix[] =>
    isSampleText(text) ? [toFix('sample', field, `${what} is still the sample "${text}".`)] : [];
  const found = [
    ...(Object.keys(textLabels) as (keyof typeof textLabels)[]).flatMap((field) => sample(field, fields[field])),
    ...social.flatMap(({ label, url }) => sample('social', url, `The ${label} link`)),
    ...plans.flatMap((plan, at) => priceProblems(plan, plans[at - 1])),
  ];
  if (geo?.latitude === SAMPLE_TOWN.latitude && address.city !== SAMPLE_TOWN.city) {
    found.push(toFix('sample', 'position', `The map position is still in ${SAMPLE_TOWN.city}.`));
  }
  if (plans.map(({ price }) => price).join() === SAMPLE_PRICES && !settings.hiddenPages.includes('pricing')) {
    found.push(toFix('doubt', 'plans', 'The plans still have the sample prices, $100, $250 and $500.'));
  }
  return found;
}
