import type { ReactNode } from 'react';
import { formatCents } from '#common/money';
import { returnTitle } from '#common/returns/kinds';
import { displayName, listed } from '#common/text';
import { BilledReturnDocument } from '../../../gql/graphql';
import { useLiveQuery } from '../../../lib/apollo/use-live-query';
import { Notice } from '../../../ui/portal/notice';

/** Names the return that an invoice is for, and what has been billed for it, so that it is not billed twice unawares. */
export function ReturnNotice({ id }: { id: string }): ReactNode {
  const { taxReturn, invoices } = useLiveQuery(BilledReturnDocument, { id }).data ?? {};
  const what = taxReturn
    ? `${displayName(taxReturn.client)}: ${returnTitle(taxReturn)}`
    : 'one of the client’s returns';
  const earlier = (invoices?.nodes ?? [])
    .filter(({ status }) => status !== 'VOID')
    .map(({ number, total }) => `${number} for ${formatCents(total)}`);
  return (
    <Notice tone={earlier.length > 0 ? 'waiting' : 'neutral'}>
      This invoice is for {what}.{earlier.length > 0 && ` That return already has ${listed(earlier)}.`}
    </Notice>
  );
}
