import { Client, toContact } from '../clients';
import { Account, toPerson } from '../identity';
import { type MailCase, type MailKind, mailKind, MailPriority, type Verdict } from '../mail';
import { Invoice, InvoiceStatus } from './invoice.entity';
import { CreditNote } from './ledger/entry.entity';
import { reminderDays } from './setup/settings';

type Setting = Pick<MailCase, 'em' | 'production'>;

const VOIDED = { moot: 'The invoice was voided before this went out.' };

/** An address stands for the account that has it, whose standing then decides. */
export async function toAddress(setting: Setting, email: string): Promise<Verdict> {
  const account = await setting.em.findOne(Account, { email, role: null });
  return account ? toPerson({ ...setting, personId: account.id }) : { to: email };
}

/** Where an invoice's own client is written to now. */
export async function toClientOf(setting: Setting, invoice: Invoice): Promise<Verdict> {
  const { client, clientEmail, addressInDoubt } = invoice;
  if (addressInDoubt) {
    return { blocked: `${clientEmail} was corrected on a client's page. Resend this invoice to the right address.` };
  }
  return client
    ? toContact(setting, await setting.em.findOneOrFail(Client, client.id))
    : toAddress(setting, clientEmail);
}

function aboutInvoice(judge: (mail: MailCase, invoice: Invoice) => Verdict | Promise<Verdict>): MailKind['judge'] {
  return async (mail: MailCase): Promise<Verdict> => {
    const invoice = await mail.em.findOne(Invoice, { id: mail.aboutId });
    return invoice && invoice.status !== InvoiceStatus.VOID ? judge(mail, invoice) : VOIDED;
  };
}

const priority = MailPriority.PROMPT;

export const INVOICE = mailKind({ name: 'invoice', priority, byAddress: true, judge: aboutInvoice(toClientOf) });

export const RECEIPT = mailKind({
  name: 'receipt',
  priority,
  byAddress: true,
  judge: aboutInvoice((mail, invoice) =>
    invoice.paidOn ? toClientOf(mail, invoice) : { moot: 'The invoice was reopened before this went out.' },
  ),
});

/** To someone beside the client, such as their bookkeeper. */
export const INVOICE_COPY = mailKind({
  name: 'invoice-copy',
  priority,
  byAddress: true,
  judge: aboutInvoice((mail) => (mail.personId ? toPerson(mail) : toAddress(mail, mail.recipient))),
});

export const CREDIT_NOTE = mailKind({
  name: 'credit-note',
  priority,
  byAddress: true,
  async judge(mail) {
    const note = await mail.em.findOne(CreditNote, { id: mail.aboutId, reversedOn: null }, { populate: ['invoice'] });
    return note ? toClientOf(mail, note.invoice) : { moot: 'The credit note was reversed before this went out.' };
  },
});

export const OVERDUE = mailKind({
  name: 'invoice-overdue',
  byAddress: true,
  judge: aboutInvoice(async (mail, invoice) => {
    if (invoice.balance === 0) return { moot: 'The invoice was settled before this went out.' };
    const isOff = invoice.remindersOff || (await reminderDays(mail.em)).length === 0;
    return isOff ? { moot: 'Reminders were turned off before this went out.' } : toClientOf(mail, invoice);
  }),
});
