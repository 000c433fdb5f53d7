// The legal dates for filing and paying. docs/deadlines.md gives each rule. Where one is open, the earlier date wins.
import { businessDayFrom, dateOf, earlier, later, monthEnd, monthsAfter, partsOf, wholeMonthsAfter } from './calendar';
import { daysAfter } from './due-dates';

export type Frequency = 'monthly' | 'quarterly' | 'annual';

interface Personal {
  taxYear: number;
  /** The taxpayer, or the spouse or partner they live with, had a business. */
  selfEmployed?: boolean;
  dateOfDeath?: string | null;
}

interface Gst {
  frequency: Frequency;
  periodEnd: string;
  soleProprietor?: boolean;
}

interface Inputs {
  t1_filing: Personal;
  t1_balance: Personal;
  /** A farmer or fisher pays once, and has no quarter. */
  t1_instalment: { taxYear: number; quarter?: number; farmer?: boolean };
  rrsp: { taxYear: number };
  t2_filing: { yearEnd: string };
  t2_balance: { yearEnd: string; months?: number };
  slips: { slip?: string; year: number };
  t3: { yearEnd: string };
  t5013: { yearEnd: string; partners: 'individuals' | 'corporations' | 'mixed' };
  gst_filing: Gst;
  gst_payment: Gst;
  payroll: { remitter?: string; payDate: string };
  sk_pst: { frequency?: Frequency; periodEnd: string; electronic?: boolean };
}

export type DeadlineKind = keyof Inputs;

/** A death from November 1 up to the usual date gives six months, if that is longer. */
function allowingForDeath(usual: string, { taxYear, dateOfDeath }: Personal): string {
  const extendsIt = dateOfDeath && dateOfDeath >= dateOf(taxYear, 11, 1) && dateOfDeath <= usual;
  return extendsIt ? later(usual, monthsAfter(dateOfDeath, 6)) : usual;
}

function gst({ frequency, periodEnd, soleProprietor }: Gst, withPersonalReturn: string): string {
  if (frequency !== 'annual') return wholeMonthsAfter(periodEnd, 1);
  const [year] = partsOf(periodEnd);
  return soleProprietor && periodEnd.endsWith('12-31')
    ? `${year + 1}-${withPersonalReturn}`
    : wholeMonthsAfter(periodEnd, 3);
}

/** Before weekends and holidays. */
const NOMINAL: { [Kind in DeadlineKind]: (inputs: Inputs[Kind]) => string } = {
  t1_filing: (inputs) => allowingForDeath(`${inputs.taxYear + 1}-${inputs.selfEmployed ? '06-15' : '04-30'}`, inputs),
  t1_balance: (inputs) => allowingForDeath(`${inputs.taxYear + 1}-04-30`, inputs),
  t1_instalment: ({ taxYear, quarter, farmer }) =>
    farmer || !quarter ? dateOf(taxYear, 12, 31) : dateOf(taxYear, 3 * quarter, 15),
  rrsp: ({ taxYear }) => dateOf(taxYear + 1, 1, 60),
  t2_filing: ({ yearEnd }) => wholeMonthsAfter(yearEnd, 6),
  t2_balance: ({ yearEnd, months = 2 }) => monthsAfter(yearEnd, months),
  slips: ({ year }) => dateOf(year + 1, 3, 0),
  t3: ({ yearEnd }) => daysAfter(yearEnd, 90),
  t5013({ yearEnd, partners }) {
    const [ofIndividuals, ofCorporations] = [dateOf(partsOf(yearEnd)[0] + 1, 3, 31), monthsAfter(yearEnd, 5)];
    if (partners === 'mixed') return earlier(ofIndividuals, ofCorporations);
    return partners === 'individuals' ? ofIndividuals : ofCorporations;
  },
  gst_filing: (inputs) => gst(inputs, '06-15'),
  gst_payment: (inputs) => gst(inputs, '04-30'),
  payroll({ remitter, payDate }) {
    const [year, month] = partsOf(payDate);
    return dateOf(year, (remitter === 'quarterly' ? 3 * Math.ceil(month / 3) : month) + 1, 15);
  },
  sk_pst({ periodEnd, electronic }) {
    const [year, month] = partsOf(periodEnd);
    return electronic ? monthEnd(periodEnd, 1) : dateOf(year, month + 1, 20);
  },
};

/** A CRA date on a weekend or holiday moves to the next business day. A PST date does not. */
export function dueDate<Kind extends DeadlineKind>(kind: Kind, inputs: Inputs[Kind]): string {
  const nominal = NOMINAL[kind](inputs);
  return kind === 'sk_pst' ? nominal : businessDayFrom(nominal);
}
