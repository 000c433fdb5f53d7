import type { ReactNode } from 'react';
import { HowToPay } from '../../features/billing/how-to-pay';
import { MySigning } from '../../features/signing/my-signing';
import { ReturnInvoicesDocument } from '../../gql/graphql';
import { useLiveQuery } from '../../lib/apollo/use-live-query';
import { Loaded } from '../../ui/portal/loaded';

function PayReturn({ returnId }: { returnId: string }): ReactNode {
  const query = useLiveQuery(ReturnInvoicesDocument, { returnId });
  return (
    <Loaded query={query} what="the invoice">
      {({ invoices }) =>
        invoices.nodes.map((invoice) => (
          <div key={invoice.id}>
            <HowToPay invoice={invoice} />
            <a href={`/files/invoices/${invoice.id}`} download style={{ display: 'inline-block', paddingBlock: 10 }}>
              Download invoice {invoice.number}
            </a>
          </div>
        ))
      }
    </Loaded>
  );
}

export function SignTab(): ReactNode {
  return <MySigning PayReturn={PayReturn} />;
}
