import { useState } from 'react';
import { useNavigate, useSearchParams } from 'react-router';
import { serviceLabels, serviceTypes } from '#common/invoices/document';
import { unpriced } from '#common/invoices/lines';
import type { Frequency } from '#common/invoices/recurrence';
import { displayName } from '#common/text';
import {
  ChosenClientDocument,
  type ContentFragment,
  InvoiceDraftsDocument,
  InvoiceSchedulesDocument,
  OneInvoiceDocument,
  type WholeInvoiceFragment,
} from '../../../gql/graphql';
import { type LiveQuery, useLiveQuery } from '../../../lib/apollo/use-live-query';
import { amountText } from '../amounts';
import { typedLine } from './line-values';
import { blankValues, type Values } from './values';

const NAMES = ['compose', 'client', 'return', 'draft', 'schedule', 'copy'] as const;

/** What the address asks the form to open on. */
export type Source = Record<(typeof NAMES)[number], string> & {
  /** Each source keeps its own typing. */
  key: string;
  isRecurring: boolean;
  /** Closes the form, on this list if one is named. */
  close: (list?: string) => void;
};

export interface Timing {
  frequency: Frequency;
  startsOn: string;
  atMonthEnd: boolean;
  endsOn: string;
  sends: boolean;
  draftPast: boolean;
}

export type Start = Values & Timing & { revision: number | null };

export function useSource(): Source | null {
  const [params] = useSearchParams();
  const navigate = useNavigate();
  const asked = Object.fromEntries(NAMES.map((name) => [name, params.get(name) ?? ''])) as Record<
    (typeof NAMES)[number],
    string
  >;
  function close(list?: string): void {
    const next = new URLSearchParams([...params].filter(([name]) => !NAMES.some((each) => each === name)));
    if (list) next.set('list', list);
    void navigate({ search: next.toString() }, { replace: true });
  }
  const key = Object.values(asked).filter(Boolean).join(':');
  return key ? { ...asked, key, isRecurring: asked.compose === 'recurring' || asked.schedule !== '', close } : null;
}

const text = (cents: number | null | undefined): string => (cents == null ? '' : amountText(cents));

function fromContent(content: ContentFragment): Values {
  const words = [
    'clientId',
    'clientName',
    'clientEmail',
    'clientAddress',
    'invoiceNumber',
    'issuedOn',
    'dueDate',
    'description',
    'returnId',
    'termsDays',
    'discountPercent',
  ] as const;
  const ticks = ['gst', 'pst', 'includeDescription', 'useCredit'] as const;
  return {
    ...blankValues(),
    ...Object.fromEntries(words.map((name) => [name, String(content[name] ?? '')])),
    ...Object.fromEntries(ticks.map((name) => [name, Boolean(content[name])])),
    status: content.status === 'PAID' ? 'PAID' : 'OPEN',
    serviceType: content.serviceType ?? 'GENERAL',
    lines: content.lines?.map(typedLine) ?? [],
    invoiceAmount: text(content.invoiceAmount),
    amountDue: content.invoiceAmount == null && content.amountDue != null ? text(content.amountDue) : null,
    deposit: text(content.deposit),
  };
}

/** Its number, dates, return and payments were its own. */
function fromInvoice(invoice: WholeInvoiceFragment): Values {
  const { lines, itemised, description, note } = invoice;
  const { items, discountPercent = '' } = unpriced(lines);
  return {
    ...blankValues(),
    clientId: invoice.clientId ?? '',
    clientName: invoice.clientName,
    clientEmail: invoice.currentEmail,
    serviceType: serviceTypes.find((type) => serviceLabels[type] === invoice.service) ?? 'GENERAL',
    description: description ?? note ?? '',
    includeDescription: Boolean(description),
    termsDays: String(invoice.termsDays ?? ''),
    ...(itemised
      ? { lines: items.map(typedLine), discountPercent: String(discountPercent) }
      : { invoiceAmount: text(invoice.subtotal), gst: Boolean(lines[0]?.gst), pst: Boolean(lines[0]?.pst) }),
  };
}

/** `data.start` is null if the source is not there. One that goes while the form is open stays as it was last seen. */
export function useStart(source: Source): LiveQuery<{ start: Start | null }> {
  const queries = {
    draft: useLiveQuery(InvoiceDraftsDocument, { filter: { id: source.draft } }, { skip: !source.draft }),
    schedule: useLiveQuery(InvoiceSchedulesDocument, { filter: { id: source.schedule } }, { skip: !source.schedule }),
    copy: useLiveQuery(OneInvoiceDocument, { id: source.copy }, { skip: !source.copy }),
    client: useLiveQuery(ChosenClientDocument, { id: source.client }, { skip: !source.client }),
  };
  const [draft, schedule] = [
    queries.draft.data?.invoiceDrafts.nodes[0],
    queries.schedule.data?.invoiceSchedules.nodes[0],
  ];
  const [invoice, client] = [queries.copy.data?.invoice, queries.client.data?.client?.account];
  const used = (['draft', 'schedule', 'copy', 'client'] as const).find((name) => source[name]);

  const timing = {
    frequency: 'MONTHLY',
    startsOn: '',
    atMonthEnd: false,
    endsOn: '',
    sends: true,
    draftPast: false,
  } as const;
  const blank: Start = { ...blankValues(), ...timing, revision: null };
  function startOf(): Start | null {
    if (draft) return { ...blank, ...fromContent(draft.content), revision: draft.revision };
    if (schedule) {
      const { frequency, startsOn, atMonthEnd, endsOn, sends, revision } = schedule;
      return {
        ...blank,
        ...fromContent(schedule.content),
        frequency,
        startsOn,
        atMonthEnd,
        endsOn: endsOn ?? '',
        sends,
        revision,
      };
    }
    if (invoice) return { ...blank, ...fromInvoice(invoice) };
    if (client)
      return {
        ...blank,
        clientId: client.id,
        clientName: displayName(client),
        clientEmail: client.email,
        returnId: source.return,
      };
    return used ? null : blank;
  }
  const now = startOf();
  const [last, setLast] = useState(now);
  if (now && (!last || now.revision !== last.revision)) setLast(now);
  const query = used ? queries[used] : { data: {}, error: undefined, retry: () => undefined };
  return { ...query, data: query.data || last ? { start: now ?? last } : undefined };
}
