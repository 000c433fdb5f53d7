import type { Bracket } from '../brackets';
import type { Exact, Rate, Rounding } from '../exact';

export interface CppTier {
  label: string;
  from: Exact;
  to: Exact;
  /** What each side pays. The self-employed pay both. */
  rate: Rate;
  /** How the worker's side lowers income tax. A self-employed person always deducts the employer's side. */
  relief: 'credit' | 'deduction';
}

export interface IncomeTaxRules {
  brackets: Bracket[];
  creditRate: Rate;
  basicAmount: Exact;
  /** The basic amount falls in a straight line to `least` as net income goes from `from` to `to`. */
  basicAmountPhaseOut?: { from: Exact; to: Exact; least: Exact };
  employmentAmount?: Exact;
  dividendCredit: { rate: Rate; of: 'cash' | 'grossUp' | 'taxable' };
}

export interface RuleSet {
  label: string;
  year: number;
  /** The month in which the figures were last compared with their sources, as `YYYY-MM`. */
  checked: string;
  sources: string[];
  /** Makes the year provisional: a sentence for each group of figures not yet read in an official source. */
  unconfirmed?: string[];
  rounding: Rounding;
  corporate: Bracket[];
  federal: IncomeTaxRules;
  provincial: IncomeTaxRules;
  dividendGrossUp: Rate;
  cpp: CppTier[];
  ei: {
    insurableByDefault: boolean;
    rate: Rate;
    maximumInsurable: Exact;
    employerShare: Rate;
    /** After the refund on the return, an employee's premium is at most pay less this. */
    refundFloor?: Exact;
  };
  /** A year's earnings make room for the next year, so `limit` is the next year's (Income Tax Act 146(1)). */
  rrsp: { rate: Rate; limit: Exact };
}
