// The settings as a form and the API have them: flat, so that each field merges by itself.
import { formatCents } from '../money';
import type { FirmSettings, OptionalPage, Plan } from './settings';

export const PROVINCES: Record<string, string> = {
  AB: 'Alberta',
  BC: 'British Columbia',
  MB: 'Manitoba',
  NB: 'New Brunswick',
  NL: 'Newfoundland and Labrador',
  NS: 'Nova Scotia',
  NT: 'Northwest Territories',
  NU: 'Nunavut',
  ON: 'Ontario',
  PE: 'Prince Edward Island',
  QC: 'Quebec',
  SK: 'Saskatchewan',
  YT: 'Yukon',
};

export const textLabels = {
  name: 'Firm name',
  shortName: 'Short name',
  siteUrl: 'Website address',
  email: 'Email',
  phone: 'Phone',
  street: 'Street address',
  city: 'Town or city',
  provinceCode: 'Province',
  postalCode: 'Postal code',
  position: 'Map position',
  timeZone: 'Time zone',
  days: 'Days open',
  officeOpens: 'Office opening time',
  officeCloses: 'Office closing time',
  phoneOpens: 'Phone opening time',
  phoneCloses: 'Phone closing time',
  colour: 'Brand colour',
  logoId: 'Logo',
  iconId: 'Icon',
  gstNumber: 'GST number',
  pstNumber: 'PST number',
  gstRate: 'GST rate',
  pstRate: 'PST rate',
  invoicePrefix: 'Invoice number prefix',
  eTransferEmail: 'Address for e-Transfers',
  cardLink: 'Link for paying by card',
  paymentNote: 'Other ways to pay',
  paymentAccepted: 'Ways to pay for search engines',
  nearby: 'Nearby places',
  extraExtensions: 'Other kinds of file',
};

export const firmLabels = {
  ...textLabels,
  social: 'Social links',
  plans: 'Plans',
  testimonials: 'Testimonials',
  hiddenPages: 'Hidden pages',
};

export type PlanFields = Omit<Plan, 'price'> & { price: string };

export type FirmFields = Record<keyof typeof textLabels, string> &
  Pick<FirmSettings, 'social' | 'testimonials'> & { plans: PlanFields[]; hiddenPages: OptionalPage[] };

export type FirmField = keyof FirmFields;

/** The screens under Settings, and the fields of each. */
export const SECTIONS = {
  details: ['name', 'shortName', 'siteUrl', 'email', 'phone', 'social'],
  office: [
    'street',
    'city',
    'provinceCode',
    'postalCode',
    'nearby',
    'position',
    'timeZone',
    'days',
    'officeOpens',
    'officeCloses',
    'phoneOpens',
    'phoneCloses',
  ],
  look: ['colour', 'logoId', 'iconId'],
  plans: ['plans'],
  billing: [
    'gstNumber',
    'pstNumber',
    'gstRate',
    'pstRate',
    'invoicePrefix',
    'eTransferEmail',
    'cardLink',
    'paymentNote',
    'paymentAccepted',
  ],
  testimonials: ['testimonials'],
  pages: ['hiddenPages'],
  uploads: ['extraExtensions'],
} satisfies Record<string, FirmField[]>;

export type Section = keyof typeof SECTIONS;

export const dollarsText = (cents: number): string => formatCents(cents).slice(1);

export function fieldsOf(settings: FirmSettings): FirmFields {
  const { address, geo, hours, taxNumbers, salesTax } = settings;
  return {
    name: settings.name,
    shortName: settings.shortName,
    siteUrl: settings.siteUrl,
    email: settings.email,
    phone: settings.phone.display,
    social: settings.social,
    street: address.street,
    city: address.city,
    provinceCode: address.provinceCode,
    postalCode: address.postalCode,
    nearby: settings.nearby.join(', '),
    position: geo ? `${geo.latitude}, ${geo.longitude}` : '',
    timeZone: settings.timeZone,
    days: settings.days,
    officeOpens: hours.office.opens,
    officeCloses: hours.office.closes,
    phoneOpens: hours.phone.opens,
    phoneCloses: hours.phone.closes,
    colour: settings.colour,
    logoId: settings.logo?.id ?? '',
    iconId: settings.iconId ?? '',
    plans: settings.plans.map((plan) => ({ ...plan, price: dollarsText(plan.price) })),
    gstNumber: taxNumbers.gst,
    pstNumber: taxNumbers.pst,
    gstRate: String(salesTax.gst),
    pstRate: String(salesTax.pst),
    invoicePrefix: settings.invoicePrefix,
    eTransferEmail: settings.eTransferEmail,
    cardLink: settings.cardLink,
    paymentNote: settings.paymentNote,
    extraExtensions: settings.extraExtensions.join(', '),
    paymentAccepted: settings.paymentAccepted.join(', '),
    testimonials: settings.testimonials,
    hiddenPages: settings.hiddenPages,
  };
}

const planLines = ({ name, price, description, popular, addsToPrevious, features }: PlanFields): string[] =>
  [
    `$${price} a month`,
    description,
    popular ? 'most popular' : '',
    addsToPrevious ? 'adds to the plan before it' : '',
    ...features,
  ]
    .filter(Boolean)
    .map((fact) => `${name}: ${fact}`);

/** Each list as text with a line for each fact, which is how edits are compared, explained and logged. */
export function listsAsText({ social, plans, testimonials, hiddenPages }: Partial<FirmFields>): object {
  return {
    social: social?.map(({ label, url }) => `${label}: ${url}`).join('\n'),
    plans: plans?.flatMap(planLines).join('\n'),
    testimonials: testimonials?.map(({ quote, name, business }) => `${name} (${business}): ${quote}`).join('\n'),
    hiddenPages: hiddenPages?.toSorted().join(', '),
  };
}
