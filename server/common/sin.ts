// A social insurance number is never stored, wherever it was typed.
const NINE_DIGITS = /(?<![\p{L}\d]|\d[ .-])\d{3}[ .-]?\d{3}[ .-]?\d{3}(?![\p{L}\d]|[.-]\d| R[A-Z] ?\d)/gu;

/** Its last digit is a Luhn check. So is a business number's, which is therefore left out too. */
function passesCheck(text: string): boolean {
  const digits = Array.from(text.replace(/\D/g, ''), Number);
  const sum = digits.reduce((total, digit, at) => total + (at % 2 ? digit * 2 - (digit > 4 ? 9 : 0) : digit), 0);
  return sum % 10 === 0;
}

export const withoutSins = (text: string, instead = ''): string =>
  text.replace(NINE_DIGITS, (found) => (passesCheck(found) ? instead : found));

/** Stands where one was typed in an answer or a note. */
export const SIN_REMOVED = '[number removed]';
