import { clientKindLabels } from '#common/clients';
import { categoryLabels } from '#common/files/categories';
import { formatCents } from '#common/money';
import { answerInWords } from '#common/returns/questions';
import { displayName, plural } from '#common/text';
import { formatDate, formatDateTime, formatDay } from '#common/time';
import { everyPage } from '../../../graphql/pagination';
import { writeCsv } from '../../../platform/csv';
import { CreditNote, Invoice } from '../../billing';
import { ClientAccess, HISTORY_COLUMNS, historyOf } from '../../clients';
import { Message, Reminder } from '../../messages';
import { AcceptedAs, DocumentRequest, ItemState, RequestItem } from '../../returns';
import { returns } from './returns-section';
import { type Entry, type Section, textOf } from './section';
import { deliveries, signatures } from './signatures';

const details: Section = async ({ em, client, reader }) => {
  const logins = reader.isAdmin ? await em.find(ClientAccess, { client }, { populate: ['account'] }) : [];
  const facts = {
    Kind: clientKindLabels[client.kind],
    'First name': client.firstName,
    'Last name': client.lastName,
    Company: client.companyName,
    Email: client.email,
    Phone: client.phone,
    Address: [client.street, client.city, client.province, client.postalCode].filter(Boolean).join(', '),
    'Year end': client.yearEnd,
    'Client since': formatDate(client.createdAt),
    Closed: client.deactivatedAt && formatDate(client.deactivatedAt),
    ...(reader.isAdmin && {
      Code: client.code,
      'Former addresses': client.formerEmails.join(', '),
      Logins: logins.map(({ account, revokedAt }) => account.email + (revokedAt ? ' (revoked)' : '')).join(', '),
      Tags: client.tags.join(', '),
      "Staff's notes": client.notes,
    }),
  };
  const text = textOf(Object.entries(facts).map(([label, value]) => (value ? `${label}: ${value}` : null)));
  return [{ folder: [], name: 'Details.txt', about: 'Name and contact details', text }];
};

const documents: Section = async ({ platform, use: { downloads }, client, reader }) =>
  (await downloads.select(reader, { clientId: client.id })).map((file) => {
    const leftOut = downloads.whyHeld(file);
    const from = file.fromFirm ? 'From the firm' : 'From the client';
    return {
      folder: ['Documents', file.taxYear ? String(file.taxYear) : 'No year'],
      name: file.name,
      about: [
        from,
        categoryLabels[file.category],
        !file.fromFirm && file.originalName && `Sent as ${file.originalName}`,
        file.notes,
      ]
        .filter(Boolean)
        .join('. '),
      date: file.receivedAt ?? file.createdAt,
      sha256: file.sha256,
      ...(leftOut ? { leftOut } : { open: () => platform.blobs.read(file.id) }),
    };
  });

const messages: Section = async ({ em, client }) => {
  const rows = await em.find(Message, { client }, { populate: ['author'], orderBy: { createdAt: 'asc', id: 'asc' } });
  if (rows.length === 0) return [];
  const lines = rows.flatMap(({ author, fromFirm, createdAt, body }) => [
    `${displayName(author)}${fromFirm ? ', for the firm' : ''}, ${formatDateTime(createdAt)}`,
    body,
    '',
  ]);
  return [{ folder: ['Messages'], name: 'Messages.txt', about: plural(rows.length, 'message'), text: textOf(lines) }];
};

const reminders: Section = async ({ em, client }) => {
  const rows = await em.find(Reminder, { client }, { orderBy: { sentAt: 'asc', id: 'asc' } });
  if (rows.length === 0) return [];
  const text = textOf(rows.flatMap(({ sentAt, message }) => [formatDateTime(sentAt), message, '']));
  return [{ folder: ['Messages'], name: 'Reminders.txt', about: plural(rows.length, 'reminder'), text }];
};

const ANSWERS: Record<ItemState | AcceptedAs, string> = {
  [AcceptedAs.ON_PAPER]: 'Received on paper',
  [AcceptedAs.NOT_NEEDED]: 'No longer needed',
  [ItemState.NEEDED]: 'Not answered',
  [ItemState.PROVIDED]: 'Provided',
  [ItemState.NOT_APPLICABLE]: 'Does not apply',
  [ItemState.SENT_BACK]: 'Sent back',
  [ItemState.ACCEPTED]: 'Accepted',
};

const requests: Section = async ({ em, use, client, reader }) => {
  const rows = await em.find(DocumentRequest, { client }, { orderBy: { dueOn: 'asc', id: 'asc' } });
  const items = await em.find(
    RequestItem,
    { request: rows, $or: [{ hidden: false }, { answer: { $ne: null } }] },
    { orderBy: { position: 'asc' } },
  );
  const files = await use.downloads.select(reader, { clientId: client.id });
  return rows.map((request) => {
    const own = items.filter((item) => item.request === request);
    const answers = own.flatMap(({ id, label, hint, rules, answer, state, acceptedAs, clientNote, staffNote }, at) => [
      '',
      `${at + 1}. ${label}: ${ANSWERS[acceptedAs ?? state]}`,
      hint && `   ${hint}`,
      answer && `   Answer: ${answerInWords({ rules }, answer)}`,
      clientNote && `   The client's note: ${clientNote}`,
      staffNote && `   The firm's note: ${staffNote}`,
      ...files.filter(({ requestItemIds }) => requestItemIds.includes(id)).map(({ name }) => `   Document: ${name}`),
    ]);
    return {
      folder: ['Requests and answers'],
      name: `${request.dueOn} ${request.title}.txt`,
      about: plural(own.length, 'item'),
      date: request.createdAt,
      text: textOf([request.title, `Due ${formatDay(request.dueOn)}`, request.note, ...answers]),
    };
  });
};

function pdfOf(copy: { pdf: Buffer } | null): Buffer {
  if (!copy) throw new Error('An invoice changed while it was being exported.');
  return copy.pdf;
}

const invoices: Section = async ({ platform, use, em, client, reader }) => {
  const entries: Entry[] = [];
  const folder = ['Invoices'];
  for await (const page of everyPage((paging) => use.invoices.list(reader, { clientId: client.id }, paging))) {
    const stored = await em.find(Invoice, { id: page.map(({ id }) => id) });
    const notes = await em.find(CreditNote, { invoice: stored, reversedOn: null });
    for (const { id, number, total, status, paidOn, issuedOn, note } of page) {
      const pdf = (kind: 'issued' | 'receipt') => async (): Promise<Buffer> =>
        pdfOf(await use.invoices.copy(reader, id, kind));
      const about = [`${formatCents(total)}, ${status.toLowerCase()}, issued ${formatDay(issuedOn)}`, note];
      entries.push({
        folder,
        name: `Invoice ${number}.pdf`,
        about: about.filter(Boolean).join('. '),
        open: pdf('issued'),
      });
      if (paidOn && status === 'PAID') {
        entries.push({
          folder,
          name: `Receipt ${number}.pdf`,
          about: `Paid ${formatDay(paidOn)}`,
          open: pdf('receipt'),
        });
      }
      for (const { id: noteId, document } of notes.filter(({ invoice }) => invoice.id === id)) {
        const open = async (): Promise<Buffer> => pdfOf(await use.invoices.creditNote(reader, noteId));
        entries.push({ folder, name: `Credit note ${document.number}.pdf`, about: formatCents(document.total), open });
      }
      const { attachment, attachmentName } = stored.find((each) => each.id === id) ?? {};
      if (!attachment || status === 'VOID') continue;
      const open = (): AsyncIterable<Buffer> => platform.blobs.read(attachment.id);
      entries.push({ folder, name: `${number} ${attachmentName}`, about: `Sent with ${number}`, open });
    }
  }
  const paid = await use.clientAccounts.entries(reader, { clientId: client.id }, { first: 1 });
  if (entries.length + paid.nodes.length === 0) return [];
  const open = async (): Promise<Buffer> => pdfOf(await use.clientAccounts.statement(reader, client.id, '2000-01-01'));
  return [...entries, { folder, name: 'Statement.pdf', about: 'Every invoice, payment and credit', open }];
};

const history: Section = async ({ use: { audit }, client, reader }) => {
  if (!reader.isAdmin) return [];
  const open = (): AsyncIterable<string> =>
    writeCsv(
      HISTORY_COLUMNS,
      everyPage((page) => audit.list(historyOf(reader, client.id), null, page)),
    );
  return [{ folder: [], name: 'History.csv', about: 'Who did what, from the audit log', open }];
};

/** In the index's order. tables.ts says which tables each one holds. */
export const sections: Record<string, Section> = {
  details,
  history,
  signatures,
  deliveries,
  returns,
  documents,
  messages,
  reminders,
  requests,
  invoices,
};
