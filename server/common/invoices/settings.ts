export const settingLabels = {
  reminderDays: 'Days overdue',
  salesAccount: 'Sales account code',
  badDebtAccount: 'Bad debt account code',
  taxBoth: 'Tax name for GST and PST',
  taxGst: 'Tax name for GST alone',
  taxPst: 'Tax name for PST alone',
  taxNone: 'Tax name for no tax',
};

export type BillingSettings = Record<keyof typeof settingLabels, string>;

/** Null unless the text is up to six numbers of days, from 1 to 365. */
export function daysIn(text: string): number[] | null {
  const days = text
    .split(/[\s,;]+/)
    .filter(Boolean)
    .map(Number);
  const isValid = days.length <= 6 && days.every((day) => Number.isInteger(day) && day >= 1 && day <= 365);
  return isValid ? [...new Set(days)].toSorted((a, b) => a - b) : null;
}
