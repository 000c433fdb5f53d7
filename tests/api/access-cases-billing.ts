import { randomUUID } from 'node:crypto';
import { dueIn } from '../support/requests';

// The ledger's part of access-cases.ts.

const ask = (make: (records: Record<string, string>) => unknown, gives?: unknown) => ({ ask: make, gives });
const once = (make: (records: Record<string, string>) => object, gives?: unknown) =>
  ask((records) => ({ requestId: randomUUID(), ...make(records) }), gives);
const all = ask(() => ({}));
const byClient = ask(({ client }) => ({ filter: { clientId: client } }));
const timing = { frequency: 'YEARLY', startsOn: dueIn(60), sends: false };
const deposit = { day: dueIn(0), amount: 100 };

export const queries = {
  ledgerEntries: [all, byClient, ask(({ paidInvoice }) => ({ filter: { invoiceId: paidInvoice } }))],
  clientAccount: ask(({ client }) => ({ clientId: client }), { ageing: { credit: 0 } }),
  invoiceDrafts: [all, byClient, ask(({ invoiceDraft }) => ({ filter: { id: invoiceDraft } }))],
  invoiceSchedules: [all, byClient, ask(({ invoiceSchedule }) => ({ filter: { id: invoiceSchedule } }))],
  ageing: all,
  bankMatches: ask(({ word }) => ({ deposits: [{ ...deposit, description: word }] })),
};

export const downloads = {
  'GET /files/credit-notes/:id': ask(({ creditNote }) => `/files/credit-notes/${creditNote}`, '%PDF'),
  'GET /files/statements/:id': ask(({ client }) => `/files/statements/${client}`, '%PDF'),
  'GET /exports/books.csv': ask(() => '/exports/books.csv?layout=xero&part=invoices&from=2020-01-01&to=2099-01-01'),
  'GET /exports/ageing.csv': ask(() => '/exports/ageing.csv'),
};

export const mutations = {
  invoiceRemindersSet: ask(({ invoice }) => ({ id: invoice, off: true })),
  paymentRecord: [
    once(({ invoice }) => ({ invoiceId: invoice, amount: 100 })),
    once(({ invoice }) => ({ shares: [{ invoiceId: invoice, amount: 100 }], amount: 100 })),
    once(({ client }) => ({ clientId: client, amount: 900 })),
  ],
  bankDepositsRecord: ask(({ client }) => ({
    deposits: [{ ...deposit, description: '', key: 'key', clientId: client, shares: [] }],
  })),
  refundRecord: once(({ client }) => ({ clientId: client, amount: 100 })),
  creditApply: once(({ invoice }) => ({ invoiceId: invoice }), {}),
  invoiceWriteOff: once(({ invoice }) => ({ invoiceId: invoice, amount: 100, reason: 'Another' })),
  creditNoteIssue: once(({ earlyInvoice }) => ({
    invoiceId: earlyInvoice,
    reason: 'Another',
    lines: [{ description: 'Another', unitPrice: 1 }],
  })),
  ledgerEntryReverse: ask(({ entry }) => ({ id: entry, reason: 'Another' })),
  invoiceDraftSave: ask(({ client, invoiceDraft }) => ({
    id: invoiceDraft,
    content: { clientId: client, invoiceAmount: 2 },
  })),
  invoiceDraftDelete: ask(({ invoiceDraft }) => ({ id: invoiceDraft })),
  invoiceScheduleSave: ask(({ client, invoiceSchedule }) => ({
    id: invoiceSchedule,
    ...timing,
    content: { clientId: client, invoiceAmount: 2 },
  })),
  invoiceSchedulePause: ask(({ invoiceSchedule }) => ({ id: invoiceSchedule, paused: true })),
  invoiceScheduleDelete: ask(({ invoiceSchedule }) => ({ id: invoiceSchedule })),
};
