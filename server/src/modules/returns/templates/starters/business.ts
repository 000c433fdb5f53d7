import type { RequestTemplate } from '../template.entity';
import { amount, file, ifYes, section, text, yesNo } from './lines';

export const corporateYearEnd: RequestTemplate = {
  id: 'corporate-year-end',
  name: 'Corporate year end',
  forKind: 'CORPORATION',
  forTag: null,
  yearly: true,
  items: [
    ...section(
      'The books',
      file('Trial balance and general ledger', 'Exported from your books for the whole fiscal year.'),
      file('Bank statements and reconciliations', 'Every account, for the last month of the year and the month after.'),
      file('Credit card statements', 'Those that cover the year-end date.'),
      file('Accounts receivable at year end', 'An aged list. Mark any that you do not expect to collect.'),
      file('Accounts payable at year end', 'An aged list, with bills that came later for that year.'),
    ),
    ...section(
      'Assets and debts',
      ifYes(
        yesNo('company-inventory', 'Does the company carry inventory?', { lasting: true }),
        file('Inventory count', 'At cost, on the year-end date, with work in progress.'),
      ),
      ifYes(
        yesNo('company-equipment', 'Did it buy or sell equipment or vehicles?', { required: true }),
        file('Equipment and vehicles bought or sold', 'Invoices, bills of sale and trade-in papers.'),
      ),
      ifYes(
        yesNo('company-loans', 'Does it have loans or leases?', { lasting: true }),
        file('Loans and leases', 'Year-end balances, interest paid, and any new agreement.'),
      ),
      ifYes(
        yesNo('company-investments', 'Does it hold investments?', { lasting: true }),
        file('Investment statements', 'For the whole year, with T3 and T5 slips.'),
      ),
    ),
    ...section(
      'Government accounts',
      file('Payroll records', 'The T4 summary, the latest PD7A statement and the WCB assessment.'),
      file('GST and PST returns', 'Each return filed for the year.'),
      file('CRA notices and instalments', "Last year's notice of assessment and the latest statement of account."),
    ),
    ...section(
      'Shareholders',
      text('company-shareholders', 'Who are the shareholders, and what does each hold?', {
        lasting: true,
        hint: 'Leave out social insurance numbers.',
      }),
      ifYes(
        yesNo('company-dividends', 'Did it pay dividends?', { required: true }),
        amount('company-dividends-total', 'How much in all?'),
      ),
      file('Shareholder transactions', 'Draws, money put in, and company costs paid personally.'),
      ifYes(
        yesNo('company-changed', 'Did its shares, shareholders, directors or address change?', { required: true }),
        file('Changes to the corporation', 'The resolutions, and the latest annual return.'),
      ),
    ),
  ],
};

export const gstPeriod: RequestTemplate = {
  id: 'gst-period',
  name: 'GST period',
  forKind: null,
  forTag: null,
  yearly: false,
  items: [
    file(
      'Sales for the period',
      'Invoices or a sales report, with zero-rated, exempt and out-of-province sales apart.',
    ),
    file(
      'Purchase invoices and receipts',
      "They support input tax credits, so they should show the supplier's GST number.",
    ),
    file('Bank statements', 'Every business account, for each month of the period.'),
    file('Credit card statements', 'Every card used for the business.'),
    file('Equipment and vehicles bought or sold', 'Invoices and bills of sale.'),
    file('Imports', 'Customs or broker statements that show the GST paid.'),
    file('Credit notes and bad debts', 'Refunds given or received, and invoices written off.'),
    file('CRA notices and instalments', 'Anything about your GST account since the last return.'),
  ],
};
