import { type FirmFields, PROVINCES } from '#common/firm/fields';
import { type FirmSettings, SAMPLE_TOWN } from '#common/firm/settings';
import { toCents } from '#common/money';
import { itemsIn, readPhone } from '#common/validation/firm';
import { Refusal } from '../../../platform/refusal';

const SHORT_NAME_LENGTH = 30;
const DESIGNATIONS =
  /[\s,]+(?:CPAs?|LLP|Inc\.?|Ltd\.?|P\.? ?C\.?|Prof\.? Corp\.?|Professional Corporation|Chartered Professional Accountants?)(?=$|[\s,]).*/i;

/** "Birch & Lake CPA Prof. Corp." as "Birch & Lake". */
function shortened(name: string): string {
  const bare = name.replace(DESIGNATIONS, '');
  if (bare.length <= SHORT_NAME_LENGTH) return bare;
  return Array.from(bare.slice(0, SHORT_NAME_LENGTH + 1).replace(/[\s,&]+\S*$/, ''))
    .slice(0, SHORT_NAME_LENGTH)
    .join('');
}

/** What was true only of the old name or the sample town goes with it, unless the same save sets that too. */
export function withConsequences(was: FirmFields, now: FirmFields): FirmFields {
  const isLeft = (field: keyof FirmFields): boolean => now[field] === was[field];
  const cameFromName = isLeft('shortName') && was.name.includes(was.shortName) && !now.name.includes(was.shortName);
  const moved = was.city === SAMPLE_TOWN.city && !isLeft('city');
  return {
    ...now,
    ...((cameFromName || !now.shortName) && { shortName: shortened(now.name) }),
    ...(moved && now.nearby === SAMPLE_TOWN.nearby.join(', ') && { nearby: '' }),
    ...(moved && now.position.startsWith(`${SAMPLE_TOWN.latitude},`) && { position: '' }),
  };
}

export function requireHoursInOrder(fields: FirmFields): void {
  for (const kind of ['office', 'phone'] as const) {
    if (fields[`${kind}Opens`] < fields[`${kind}Closes`]) continue;
    const message = 'The closing time must be after the opening time.';
    throw new Refusal({ code: 'INVALID_INPUT', field: `${kind}Closes`, message });
  }
}

/** The settings with these fields, apart from the logo, which has a size to look up. */
export function applyFields(was: FirmSettings, fields: FirmFields): FirmSettings {
  const { street, city, provinceCode, postalCode, phone } = fields;
  const [latitude, longitude] = fields.position ? fields.position.split(',').map(Number) : [];
  return {
    ...was,
    name: fields.name,
    shortName: fields.shortName,
    siteUrl: fields.siteUrl,
    email: fields.email,
    phone: (phone !== was.phone.display && readPhone(phone)) || was.phone,
    social: fields.social,
    address: { street, city, provinceCode, postalCode, province: PROVINCES[provinceCode] ?? was.address.province },
    nearby: itemsIn(fields.nearby),
    geo: latitude && longitude ? { latitude, longitude } : null,
    timeZone: fields.timeZone,
    days: fields.days,
    hours: {
      office: { opens: fields.officeOpens, closes: fields.officeCloses },
      phone: { opens: fields.phoneOpens, closes: fields.phoneCloses },
    },
    colour: fields.colour,
    iconId: fields.iconId || null,
    plans: fields.plans.map((plan) => ({ ...plan, price: toCents(Number(plan.price.replaceAll(',', ''))) })),
    taxNumbers: { gst: fields.gstNumber, pst: fields.pstNumber },
    salesTax: { gst: Number(fields.gstRate), pst: Number(fields.pstRate) },
    invoicePrefix: fields.invoicePrefix,
    eTransferEmail: fields.eTransferEmail,
    cardLink: fields.cardLink,
    paymentNote: fields.paymentNote,
    paymentAccepted: itemsIn(fields.paymentAccepted),
    testimonials: fields.testimonials,
    hiddenPages: fields.hiddenPages,
    extraExtensions: itemsIn(fields.extraExtensions),
  };
}
