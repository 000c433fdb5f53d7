import type { FileCategory } from '#common/files/categories';
import type { ServiceType } from '#common/invoices/document';
import type { ReminderType } from '#common/reminders';
import type { ReturnKind } from '#common/returns/kinds';
import type { Profile } from '#common/returns/profile';
import type { Stage } from '#common/returns/stages';

// The practice that trial mode shows. Every name says that it is a sample. Days count from the first start.

export interface SampleFile {
  /** With `.pdf` or `.csv`. "Sample" is put before it. */
  name: string;
  category: FileCategory;
  daysAgo: number;
  notes?: string;
  reviewed?: true;
  fromFirm?: true;
  /** It waits for the client's signature. */
  toSign?: true;
  /** A staff-only return with its authorization, to download and drop on Deliver Returns. */
  toDeliver?: true;
  /** The position of the checklist item that it answers. A reviewed file's item is accepted. */
  item?: number;
}

export interface SampleRequest {
  template: 'personal-return' | 'corporate-year-end' | 'gst-period';
  dueInDays: number;
  /** How many of the template's documents it asks for. Left out, it is the whole template, with its questions. */
  items?: number;
  /** By key, last year's answer to a question and this year's. */
  answers?: Record<string, [last: string, now?: string]>;
  /** By position, why the client says that an item does not apply. */
  skipped?: Record<number, string>;
  /** By position, why the firm asked for an item again. */
  sentBack?: Record<number, string>;
}

export interface SampleReturn {
  kind: ReturnKind;
  stage: Stage;
  /** How many periods before the current one. The current tax year is the one whose season is on or coming. */
  back?: number;
  daysInStage?: number;
  /** A filing date that was set by hand. */
  dueInDays?: number;
}

export interface SampleInvoice {
  service: ServiceType;
  description: string;
  dollars: number;
  /** Different for each, since it also makes the invoice's number. */
  daysAgo: number;
  paidDaysAgo?: number;
  /** For a part payment. */
  paidDollars?: number;
  /** Of advice, as a second line. */
  hours?: number;
}

export interface SampleClient {
  /** For a corporation. A person has `firstName`, and the family's surname. */
  company?: string;
  firstName?: string;
  /** Clients who share one are a household, for which that one login acts. Empty for a client on paper. */
  email: string;
  tags?: string[];
  yearEnd?: string;
  /** Assigned to the limited colleague. */
  forColleague?: true;
  profile?: Partial<Profile>;
  /** `request` is for the first, unless work on that has begun. */
  returns?: SampleReturn[];
  request?: SampleRequest;
  files?: SampleFile[];
  invoices?: SampleInvoice[];
  /** These are in dollars: a recurring fee, a deposit that is held as credit, and an invoice that is not yet sent. */
  monthly?: number;
  retainer?: number;
  draft?: [description: string, dollars: number];
  /** Oldest first. The last is unread. */
  thread?: [from: 'firm' | 'client', body: string][];
  reminder?: [ReminderType, string];
}

/** These take the demo accounts' password. */
export const SAMPLE_LOGINS = { family: 'family@example.com', limited: 'bookkeeper@example.com' };

export const sampleClients: SampleClient[] = [
  {
    company: 'Sample Co.',
    email: 'client@example.com',
    profile: { gst: 'quarterly' },
    returns: [{ kind: 'GST', stage: 'PREPARING', back: 1, dueInDays: 20 }],
    request: { template: 'corporate-year-end', dueInDays: 12, items: 6, sentBack: { 2: 'The last month is missing.' } },
    files: [
      { name: 'T2 return, last year.pdf', category: 'TAX_DOCUMENTS', daysAgo: 40, fromFirm: true },
      { name: 'trial balance.csv', category: 'FINANCIAL_STATEMENTS', daysAgo: 6, item: 0, reviewed: true },
      { name: 'chequing statement.pdf', category: 'FINANCIAL_STATEMENTS', daysAgo: 1, item: 1 },
    ],
    invoices: [
      { service: 'TAX', description: 'Corporate return', dollars: 1450, daysAgo: 40, paidDaysAgo: 31 },
      { service: 'BOOKKEEPING', description: 'One month of bookkeeping', dollars: 300, hours: 1.5, daysAgo: 8 },
    ],
    monthly: 300,
    thread: [
      ['client', 'We bought a used truck in the fall. What do you need for it?'],
      ['firm', 'The bill of sale, and the loan papers if it was financed. A photo of each is fine.'],
    ],
    reminder: ['DEADLINE', 'Your GST instalment is due at the end of the month.'],
  },
  {
    company: 'Sample Grain Farm Ltd.',
    email: 'grain-farm@example.com',
    profile: { balanceMonths: 'three' },
    returns: [{ kind: 'T2', stage: 'WAITING' }],
    request: {
      template: 'corporate-year-end',
      dueInDays: -9,
      items: 8,
      skipped: { 3: 'The elevator has paid for all.' },
    },
    files: [
      { name: 'general ledger.csv', category: 'FINANCIAL_STATEMENTS', daysAgo: 15, item: 0, reviewed: true },
      { name: 'bin count.pdf', category: 'GENERAL', daysAgo: 3, item: 5, notes: 'Canola and durum, by bin' },
      { name: 'seeder bill of sale.pdf', category: 'INVOICES', daysAgo: 3, item: 6 },
    ],
    invoices: [
      { service: 'CONSULTING', description: 'Lease or buy comparison', dollars: 680, daysAgo: 44 },
      {
        service: 'TAX',
        description: 'Corporate return',
        dollars: 1900,
        daysAgo: 105,
        paidDaysAgo: 60,
        paidDollars: 1000,
      },
    ],
  },
  {
    company: 'Sample Riverside Bakery',
    email: 'bakery@example.com',
    profile: { gst: 'quarterly' },
    returns: [
      { kind: 'GST', stage: 'READY', back: 1, dueInDays: 6 },
      { kind: 'GST', stage: 'FILED', back: 2, daysInStage: 95 },
      { kind: 'GST', stage: 'WAITING' },
    ],
    tags: ['GST quarterly'],
    forColleague: true,
    request: { template: 'gst-period', dueInDays: 5, items: 4, skipped: { 3: 'The bakery has no credit card.' } },
    files: [
      { name: 'till report.csv', category: 'FINANCIAL_STATEMENTS', daysAgo: 0, item: 0 },
      { name: 'flour and dairy invoices.pdf', category: 'INVOICES', daysAgo: 0, item: 1 },
      { name: 'credit union statement.pdf', category: 'FINANCIAL_STATEMENTS', daysAgo: 0, item: 2 },
    ],
    invoices: [
      { service: 'BOOKKEEPING', description: 'One month of bookkeeping', dollars: 300, daysAgo: 20, paidDaysAgo: 18 },
    ],
    monthly: 300,
    thread: [['client', 'That is everything for the quarter. Is catering taxed the same as counter sales?']],
  },
  {
    company: 'Sample Welding & Repair Inc.',
    email: 'welding@example.com',
    profile: { gst: 'quarterly', payroll: 'monthly' },
    returns: [
      { kind: 'GST', stage: 'WAITING', back: 1, dueInDays: 12 },
      { kind: 'GST', stage: 'WAITING' },
      { kind: 'PAYROLL', stage: 'FILED', back: 1 },
      { kind: 'PAYROLL', stage: 'PREPARING' },
    ],
    tags: ['GST quarterly'],
    forColleague: true,
    request: { template: 'gst-period', dueInDays: 4, items: 5 },
    files: [{ name: 'steel receipts.pdf', category: 'RECEIPTS', daysAgo: 2, item: 1, notes: 'Two are in US dollars' }],
    invoices: [{ service: 'GENERAL', description: 'Payroll setup', dollars: 425, daysAgo: 12 }],
    reminder: ['DOCUMENT_REQUEST', 'Please send the sales report so that we can file on time.'],
  },
  {
    company: 'Sample Family Dental',
    email: 'dental@example.com',
    returns: [
      { kind: 'T2', stage: 'REVIEW', daysInStage: 18 },
      { kind: 'BOOKKEEPING', stage: 'PREPARING', back: 1, daysInStage: 2 },
    ],
    request: { template: 'corporate-year-end', dueInDays: -20, items: 2 },
    files: [
      { name: 'trial balance.csv', category: 'FINANCIAL_STATEMENTS', daysAgo: 26, item: 0, reviewed: true },
      { name: 'bank reconciliation.pdf', category: 'FINANCIAL_STATEMENTS', daysAgo: 25, item: 1, reviewed: true },
      { name: 'year-end statements.pdf', category: 'FINANCIAL_STATEMENTS', daysAgo: 10, fromFirm: true },
    ],
    invoices: [
      { service: 'TAX', description: 'Year end and corporate return', dollars: 2800, daysAgo: 10, paidDaysAgo: 4 },
    ],
  },
  {
    company: 'Sample Gravel Hauling Ltd.',
    email: 'hauling@example.com',
    returns: [
      { kind: 'GST', stage: 'WAITING', back: 3 },
      { kind: 'T2', stage: 'WAITING' },
    ],
    request: { template: 'gst-period', dueInDays: -2, items: 6 },
    files: [{ name: 'trailer lease.pdf', category: 'CONTRACTS', daysAgo: 33, reviewed: true }],
    retainer: 500,
    draft: ['Year end and corporate return', 2200],
  },
  {
    company: 'Sample Photography Studio',
    email: 'studio@example.com',
    returns: [{ kind: 'T2', stage: 'WAITING' }],
    request: { template: 'corporate-year-end', dueInDays: 45, items: 8, skipped: { 5: 'The studio holds no stock.' } },
    files: [
      { name: 'trial balance.csv', category: 'FINANCIAL_STATEMENTS', daysAgo: 4, item: 0 },
      { name: 'engagement letter.pdf', category: 'CONTRACTS', daysAgo: 9, fromFirm: true, toSign: true },
    ],
  },
  {
    firstName: 'Parent',
    email: SAMPLE_LOGINS.family,
    tags: ['Farm'],
    profile: { business: 'self', instalments: 'farmer' },
    returns: [
      { kind: 'T1', stage: 'WAITING' },
      { kind: 'T1', stage: 'ASSESSED', back: 1, daysInStage: 200 },
    ],
    request: {
      template: 'personal-return',
      dueInDays: 45,
      answers: {
        'marital-status': ['Married', 'Married'],
        citizen: ['Yes', 'Yes'],
        moved: ['No', 'Yes'],
        'sold-home': ['No'],
      },
    },
    files: [{ name: 'T4 slip.pdf', category: 'TAX_DOCUMENTS', daysAgo: 5, item: 1, reviewed: true }],
  },
  {
    // Not "Spouse": on a return, that word marks a line as being about someone other than the taxpayer.
    firstName: 'Partner',
    email: SAMPLE_LOGINS.family,
    profile: { business: 'spouse' },
    returns: [
      { kind: 'T1', stage: 'WAITING' },
      { kind: 'T1', stage: 'ASSESSED', back: 1, daysInStage: 200 },
    ],
    request: { template: 'personal-return', dueInDays: 45, answers: { 'marital-status': ['Married', 'Married'] } },
    files: [{ name: 'T1 to deliver.pdf', category: 'TAX_DOCUMENTS', daysAgo: 1, fromFirm: true, toDeliver: true }],
    thread: [['firm', 'Did you pay for child care this year?']],
  },
  {
    company: 'Sample Family Farms Ltd.',
    email: SAMPLE_LOGINS.family,
    tags: ['Farm'],
    yearEnd: '10-31',
    returns: [{ kind: 'T2', stage: 'WAITING' }],
    request: { template: 'corporate-year-end', dueInDays: 25, items: 3 },
    invoices: [{ service: 'BOOKKEEPING', description: 'One quarter of bookkeeping', dollars: 750, daysAgo: 6 }],
  },
  {
    firstName: 'Neighbour',
    email: '',
    tags: ['Paper'],
    returns: [{ kind: 'T1', stage: 'WAITING' }],
    request: { template: 'personal-return', dueInDays: 45, items: 3 },
    files: [{ name: 'engagement letter.pdf', category: 'CONTRACTS', daysAgo: 3, fromFirm: true, toSign: true }],
  },
];

export const sampleEnquiry = {
  company: 'Sample Greenhouse',
  email: 'greenhouse@example.com',
  message: 'Sample enquiry: we are thinking of incorporating next spring. Could we book a call?',
};
