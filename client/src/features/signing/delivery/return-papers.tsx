import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { formatCents } from '#common/money';
import { formatDate } from '#common/time';
import { ReturnPapersDocument } from '../../../gql/graphql';
import { useLiveQuery } from '../../../lib/apollo/use-live-query';
import { adminPath } from '../../../lib/portal-paths';
import { Detail } from '../../../ui/portal/detail';
import { Panel } from '../../../ui/portal/panel';
import { Row, Rows } from '../../../ui/portal/rows';
import { Signature } from './delivered-panel';

/** What a return's stage waits on: its delivered files and its invoices. Not there until it has one. */
export function ReturnPapers({ returnId }: { returnId: string }): ReactNode {
  const { data } = useLiveQuery(ReturnPapersDocument, { returnId });
  if (!data || data.deliveries.nodes.length + data.invoices.nodes.length === 0) return null;
  return (
    <Panel title="Sent to the Client">
      <Rows label="Sent to the client">
        {data.deliveries.nodes.map((delivery) => (
          <Row key={delivery.id}>
            <span>{delivery.fileName}</span>
            <Detail>Delivered {formatDate(delivery.sentAt)}</Detail>
            <Signature delivery={delivery} />
          </Row>
        ))}
        {data.invoices.nodes.map(({ id, number, status, total, balance }) => (
          <Row key={id}>
            <Link to={adminPath('invoices', { search: number, invoice: id })}>Invoice {number}</Link>
            <Detail>
              {formatCents(total)} · {status === 'VOID' ? 'Void' : `${formatCents(balance)} owing`}
            </Detail>
          </Row>
        ))}
      </Rows>
    </Panel>
  );
}
