// A social insurance number is never stored, whichever column it was put in.
import { cellText } from './cells';
import { simplify } from './headings';

const HEADING = /(?:^|[^\p{L}])(?:s\.? ?i\.? ?n|n\.? ?a\.? ?s|ssn)(?![\p{L}])/iu;
const SPELLED_OUT =
  /socialinsurance|socialsecurity|assurancesociale|^(?:client|spouse|taxpayer)?sin(?:no|num|number)?$/;
const NINE_DIGITS = /(?<![\p{L}\d]|\d[ .-])\d{3}[ .-]?\d{3}[ .-]?\d{3}(?![\p{L}\d]|[.-]\d| R[A-Z] ?\d)/gu;

/** Its last digit is a Luhn check. So is a business number's, which is therefore left out too. */
function passesCheck(text: string): boolean {
  const digits = Array.from(text.replace(/\D/g, ''), Number);
  const sum = digits.reduce((total, digit, at) => total + (at % 2 ? digit * 2 - (digit > 4 ? 9 : 0) : digit), 0);
  return sum % 10 === 0;
}

export const withoutSins = (text: string, instead = ''): string =>
  text.replace(NINE_DIGITS, (found) => (passesCheck(found) ? instead : found));

/** By its heading, or because most of its cells are nothing else. */
export function holdsSins(heading: string, cells: string[]): boolean {
  if (HEADING.test(heading) || SPELLED_OUT.test(simplify(heading))) return true;
  const sins = cells.filter((cell) => cell.length < 20 && withoutSins(cellText(cell), '#') === '#');
  return sins.length > cells.length / 2;
}
