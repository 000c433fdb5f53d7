import { acceptedExtensions } from '../file-types';
import { firm, mailingAddress } from '../firm';
import { weekdays } from '../hours';
import { MIB, uploadLimits } from '../limits';
import { formatCents } from '../money';

const price = (cents: number): string => formatCents(cents).replace(/\.00$/, '');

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
      essentials: price(firm.planPrices.essentials),
      growth: price(firm.planPrices.growth),
      pro: price(firm.planPrices.pro),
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
