import { acceptedExtensions } from '../file-types';
import { firm, mailingAddress } from '../firm/current';
import { MIB, uploadLimits } from '../limits';

/** Written as {{name}} in a text, so that the firm's details and the portal's limits stay in one place. */
const DETAILS: Record<string, () => string> = {
  name: () => firm.name,
  email: () => firm.email,
  phone: () => firm.phone.display,
  address: mailingAddress,
  province: () => firm.address.province,
  fileTypes: () =>
    new Intl.ListFormat('en-CA').format(acceptedExtensions.map((dotted) => dotted.slice(1).toUpperCase())),
  fileSize: () => `${uploadLimits.fileBytes / MIB} MB`,
  storage: () => `${uploadLimits.quotaBytes / MIB / 1024} GB`,
};

const WRITTEN = /\{\{(\w+)\}\}/g;

/** Why a text cannot be filled in, if it cannot. */
export function detailProblem(markdown: string): string | null {
  const unknown = [...markdown.matchAll(WRITTEN)].find(([, key = '']) => !Object.hasOwn(DETAILS, key));
  return unknown ? `${unknown[0]} is not one of the firm's details: ${Object.keys(DETAILS).join(', ')}.` : null;
}

/** A star or a bracket in the firm's name is not Markdown. An email is left whole, so that it still becomes a link. */
export function fillDetails(markdown: string): string {
  return markdown.replace(WRITTEN, (written, key: string) => {
    const value = Object.hasOwn(DETAILS, key) ? DETAILS[key]?.() : undefined;
    return key === 'email' || !value ? (value ?? written) : value.replace(/[\\*_[\]<>`~|&#]/g, '\\$&');
  });
}
