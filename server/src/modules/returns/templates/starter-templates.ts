import type { RequestTemplate } from './template.entity';

const starter = (id: string, name: string, hints: Record<string, string>): RequestTemplate => ({
  id,
  name,
  items: Object.entries(hints).map(([label, hint]) => ({ label, hint })),
});

/** They name no year, rate or threshold, so that they do not go out of date. */
export const starterTemplates: RequestTemplate[] = [
  starter('personal-return', 'Personal tax return', {
    "Last year's notice of assessment": 'It shows your RRSP room and what you carry forward. It is in CRA My Account.',
    'Employment slips (T4)': 'One from each employer.',
    'Pension and benefit slips': 'T4A, T4A(P), T4A(OAS), T4E, T4RSP, T4RIF and T5007.',
    'Investment slips and statements':
      'T3, T5, T5008 and T5013, with the cost of anything you sold. T3 slips can arrive in April.',
    'RRSP and FHSA contributions': "RRSP receipts for the year and the next year's first 60 days, and any T4FHSA slip.",
    'Business, farm or rental income and expenses': 'Totals by kind, with vehicle, home office and equipment details.',
    'Medical expenses':
      "Receipts for the whole family, with health plan premiums. A pharmacy's yearly summary will do.",
    'Donation receipts': 'Official charitable and political receipts.',
    "Child care and children's activities": "Receipts that name the child, and give a caregiver's SIN.",
    'Tuition and student loans': 'The T2202, interest statements, and any Graduate Retention Program certificate.',
    'Dues and employment expenses':
      'Union and professional dues. For work expenses, the T2200 that your employer signed.',
    'Property bought or sold': "The lawyer's statement of adjustments, even for your own home.",
    'Foreign income or property': 'Statements for anything earned or held outside Canada.',
    'Instalments paid to the CRA': 'The instalment summary for the year.',
  }),
  starter('corporate-year-end', 'Corporate year end', {
    'Trial balance and general ledger': 'Exported from your books for the whole fiscal year.',
    'Bank statements and reconciliations': 'Every account, for the last month of the year and the month after.',
    'Credit card statements': 'Those that cover the year-end date.',
    'Accounts receivable at year end': 'An aged list. Mark any that you do not expect to collect.',
    'Accounts payable at year end': 'An aged list, with bills that came later for that year.',
    'Inventory count': 'At cost, on the year-end date, with work in progress.',
    'Equipment and vehicles bought or sold': 'Invoices, bills of sale and trade-in papers.',
    'Loans and leases': 'Year-end balances, interest paid, and any new agreement.',
    'Payroll records': 'The T4 summary, the latest PD7A statement and the WCB assessment.',
    'GST and PST returns': 'Each return filed for the year.',
    'Shareholder transactions': 'Dividends, draws, money put in, and company costs paid personally.',
    'Investment statements': 'For the whole year, with T3 and T5 slips.',
    'CRA notices and instalments': "Last year's notice of assessment and the latest statement of account.",
    'Changes to the corporation': 'New shares, shareholders or directors, and the annual return.',
  }),
  starter('gst-period', 'GST period', {
    'Sales for the period': 'Invoices or a sales report, with zero-rated, exempt and out-of-province sales apart.',
    'Purchase invoices and receipts': "They support input tax credits, so they should show the supplier's GST number.",
    'Bank statements': 'Every business account, for each month of the period.',
    'Credit card statements': 'Every card used for the business.',
    'Equipment and vehicles bought or sold': 'Invoices and bills of sale.',
    Imports: 'Customs or broker statements that show the GST paid.',
    'Credit notes and bad debts': 'Refunds given or received, and invoices written off.',
    'CRA notices and instalments': 'Anything about your GST account since the last return.',
  }),
];
