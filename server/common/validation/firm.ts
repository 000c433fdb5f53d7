import * as z from 'zod';
import { RUNNABLE } from '../files/programs';
import { dollarsText, type FirmFields, firmLabels, type PlanFields, PROVINCES } from '../firm/fields';
import { OPTIONAL_PAGES, PLAN_IDS } from '../firm/settings';
import { OPEN_DAYS } from '../hours';
import { AMOUNT_MESSAGES, parseAmount } from '../money';
import { cleanLine, foldForSearch } from '../text';
import { email, optionalLine, requiredLine } from './fields';

export const firmLimits = { plans: PLAN_IDS.length, features: 20, social: 8, testimonials: 12, nearby: 12 } as const;

type Text = z.ZodType<string, string>;

const orBlank = (label: string, max: number): z.ZodType<string> => optionalLine(label, max).transform((t) => t ?? '');

/** `read` gives the form in which it is stored, or nothing for text that it cannot read. */
function readAs(message: string, read: (text: string) => string | null | undefined | false): Text {
  return z
    .string()
    .max(1000, { error: message, abort: true })
    .transform((typed, context) => {
      const value = read(cleanLine(typed));
      if (typeof value === 'string') return value;
      context.addIssue(message);
      return z.NEVER;
    });
}

const SITE = z.url({ protocol: /^https?$/, hostname: /\.|^localhost$/, normalize: true });

/** People leave off the https://. A name before an @ would only disguise where the link goes. */
function webAddress(text: string): string | undefined {
  const whole = /^[a-z][a-z\d+-]*:(?!\d)/i.test(text) ? text : `https://${text}`;
  const url = SITE.safeParse(whole).data;
  return url && !/\s/.test(text) && !/^https?:\/\/[^/]*@/.test(url) ? url : undefined;
}

const PHONE =
  /^(?:\+?1)?[\s.\p{Pd}]*\(?([2-9]\d\d)\)?[\s.\p{Pd}]*(\d{3})[\s.\p{Pd}]*(\d{4})(?:,?\s*(?:x|ext\.?|extension)\s*(\d{1,6}))?$/iu;

/** A North American number, as it is shown and as it is dialled. */
export function readPhone(text: string): { display: string; dial: string } | null {
  const [, area, exchange, line, extension] = PHONE.exec(text) ?? [];
  if (!area) return null;
  return {
    display: `(${area}) ${exchange}-${line}${extension ? ` ext. ${extension}` : ''}`,
    dial: `+1${area}${exchange}${line}${extension ? `;ext=${extension}` : ''}`,
  };
}

function timeZone(name: string): string | null {
  try {
    return new Intl.DateTimeFormat('en', { timeZone: name }).resolvedOptions().timeZone;
  } catch {
    return null;
  }
}

export const itemsIn = (text: string): string[] => [...new Set(text.split(/[,;]/).map(cleanLine).filter(Boolean))];

const commaList = (most: number): Text =>
  readAs(`Enter up to ${most} short names, with commas between them.`, (text) => {
    const items = itemsIn(text);
    return items.length <= most && items.every(({ length }) => length <= 40) && items.join(', ');
  });

const extensions = readAs('Enter up to 20 extensions, such as qbb, sai, with commas between them.', (text) => {
  const items = [
    ...new Set(
      text
        .toLowerCase()
        .split(/[\s,;]+/)
        .map((item) => item.replace(/^\*?\./, '')),
    ),
  ].filter(Boolean);
  return items.length <= 20 && items.every((item) => /^[a-z\d-]{1,12}$/.test(item)) && items.join(', ');
}).refine(
  (text) => !itemsIn(text).some((item) => RUNNABLE.has(item)),
  'Programs, scripts and web pages are never accepted.',
);

const time = readAs('Enter a time on the 24-hour clock, such as 17:30.', (text) => {
  return /^(?:[01]?\d|2[0-3]):[0-5]\d$/.test(text) && text.padStart(5, '0');
});

const rate = readAs('Enter a percentage from 0 to 20, such as 6.', (text) => {
  const digits = text.replace(/\s*%$/, '').replace(',', '.');
  // 0.05 is five percent written as a fraction, and no Canadian sales tax is under one.
  const percent = /^\d+(?:\.\d{1,3})?$/.test(digits) ? Number(digits) : NaN;
  return (percent === 0 || (percent >= 1 && percent <= 20)) && String(percent);
});

const pictureId = readAs('Please choose the picture again.', (id) => (!id || z.uuid().safeParse(id).success) && id);

const price = z
  .string()
  .max(40, { error: AMOUNT_MESSAGES['too-large'], abort: true })
  .transform((typed, context) => {
    const amount = parseAmount(typed);
    if (amount.kind === 'amount') return dollarsText(amount.cents);
    context.addIssue(AMOUNT_MESSAGES[amount.kind]);
    return z.NEVER;
  });

const features = z
  .array(z.string())
  .nullish()
  // A pasted list brings its bullets, and the page draws its own.
  .transform((lines) => [...new Set(lines?.map((line) => cleanLine(line).replace(/^[-*•✓]\s+/, '')).filter(Boolean))])
  .refine(({ length }) => length <= firmLimits.features, `A plan can list at most ${firmLimits.features} features.`)
  .refine((lines) => lines.every(({ length }) => length <= 120), 'A feature can have at most 120 characters.');

const flag = z.boolean().nullish().transform(Boolean);

const plan = z.object({
  id: z.enum(PLAN_IDS, 'A plan’s id is one that it was given.').nullish(),
  name: requiredLine('Plan name', 30),
  description: orBlank('Description', 200),
  price,
  popular: flag,
  addsToPrevious: flag,
  features,
});

function withIds(plans: z.infer<typeof plan>[]): PlanFields[] {
  const free = PLAN_IDS.filter((id) => !plans.some((other) => other.id === id));
  return plans.map(({ id, ...rest }, at) => ({
    id: id ?? free.shift() ?? '',
    ...rest,
    addsToPrevious: at > 0 && rest.addsToPrevious,
  }));
}

const allDiffer = (keys: string[]): boolean => new Set(keys).size === keys.length;

const plans = z
  .array(plan)
  .min(1, 'Keep at least one plan. To show no prices, hide the Pricing page.')
  .max(firmLimits.plans, `There is room for ${firmLimits.plans} plans.`)
  .transform(withIds)
  .refine((all) => allDiffer(all.map(({ name }) => foldForSearch(name))), 'Give each plan a name of its own.')
  .refine((all) => allDiffer(all.map(({ id }) => id)), 'Two plans have the same id.')
  .refine((all) => all.filter(({ popular }) => popular).length <= 1, 'Only one plan can be the most popular.');

const link = readAs('Enter a web address, such as https://www.linkedin.com/company/yours.', webAddress);

const SHAPE = {
  name: requiredLine(firmLabels.name, 80),
  shortName: orBlank(firmLabels.shortName, 30),
  siteUrl: readAs('Enter the site’s address alone, such as https://www.yourfirm.ca.', (text) => {
    return /^(https?:\/\/[^/]+)\/(?:$|[?#])/.exec(webAddress(text) ?? '')?.[1];
  }),
  email,
  phone: readAs('Enter a number with its area code, such as (306) 555-0142.', (text) => readPhone(text)?.display),
  social: z
    .array(z.object({ label: requiredLine('Name', 30), url: link }))
    .max(firmLimits.social, `There is room for ${firmLimits.social} links.`),
  street: requiredLine(firmLabels.street, 100),
  city: requiredLine(firmLabels.city, 40),
  provinceCode: readAs('Choose a province or territory.', (code) => {
    return Object.hasOwn(PROVINCES, code.toUpperCase()) && code.toUpperCase();
  }),
  postalCode: readAs('Enter a postal code, such as S4P 3Y2.', (text) => {
    return /^([A-Z]\d[A-Z])[\s-]*(\d[A-Z]\d)$/.exec(text.toUpperCase())?.slice(1).join(' ');
  }),
  nearby: commaList(firmLimits.nearby),
  position: readAs('Enter a latitude and a longitude in Canada, such as 50.4452, -104.6189.', (text) => {
    const [north = 0, east = 0] =
      /^\(?([\d.]+)[,;\s]+(-[\d.]+)\)?$/.exec(text.replace('−', '-'))?.slice(1).map(Number) ?? [];
    const inCanada = north > 41 && north < 84 && east > -142 && east < -52;
    return text && inCanada && [north, east].map((degrees) => Number(degrees.toFixed(5))).join(', ');
  }),
  timeZone: readAs('Choose a time zone, such as America/Regina.', timeZone),
  days: readAs(`Choose one of ${Object.keys(OPEN_DAYS).join(', ')}.`, (days) => Object.hasOwn(OPEN_DAYS, days) && days),
  officeOpens: time,
  officeCloses: time,
  phoneOpens: time,
  phoneCloses: time,
  colour: readAs('Enter a colour such as #17453b.', (text) => {
    const digits = /^#?([\da-f]{3}|[\da-f]{6})$/.exec(text.toLowerCase())?.[1];
    return digits && `#${digits.length === 3 ? digits.replace(/./g, '$&$&') : digits}`;
  }),
  logoId: pictureId,
  iconId: pictureId,
  plans,
  gstNumber: readAs('Enter all of it, such as 123456789 RT0001, or leave it blank.', (text) => {
    return text && /^(\d{9})(RT\d{4})$/.exec(text.toUpperCase().replace(/[\s-]/g, ''))?.slice(1).join(' ');
  }),
  pstNumber: orBlank(firmLabels.pstNumber, 30),
  gstRate: rate,
  pstRate: rate,
  invoicePrefix: readAs('Use up to 12 letters, digits and hyphens, such as INV-.', (text) => {
    return /^(?:[a-z\d][a-z\d-]{0,11})?$/i.test(text) && text;
  }),
  eTransferEmail: readAs('Please enter a valid email address.', (text) => text && email.safeParse(text).data),
  cardLink: readAs('Enter the https:// address of your payment page, or leave it blank.', (text) => {
    const url = webAddress(text);
    return text && url?.startsWith('https:') && url.length <= 300 && url;
  }),
  extraExtensions: extensions,
  paymentNote: orBlank(firmLabels.paymentNote, 300),
  paymentAccepted: commaList(8),
  testimonials: z
    .array(
      z.object({
        quote: requiredLine('Quote', 600),
        name: requiredLine('Name', 60),
        business: orBlank('Business', 80),
      }),
    )
    .max(firmLimits.testimonials, `There is room for ${firmLimits.testimonials} testimonials.`),
  hiddenPages: z
    .array(z.enum(OPTIONAL_PAGES, `The pages that can be hidden are ${OPTIONAL_PAGES.join(', ')}.`))
    .transform((pages) => OPTIONAL_PAGES.filter((page) => pages.includes(page))),
} satisfies { [Field in keyof FirmFields]: z.ZodType<FirmFields[Field]> };

/** Any of the settings. What it gives is as it would be stored, so reading that again changes nothing. */
export const firmSchema: z.ZodType<Partial<FirmFields>> = z.object(SHAPE).partial();
