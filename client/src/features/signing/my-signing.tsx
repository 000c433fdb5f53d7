import type { ReactNode } from 'react';
import { Link, Navigate, useLocation, useNavigate } from 'react-router';
import { MySignatureRequestDocument, MySigningDocument } from '../../gql/graphql';
import { useLiveQuery } from '../../lib/apollo/use-live-query';
import { tabPath } from '../../lib/portal-paths';
import { useParam } from '../../lib/use-param';
import { EmptyState } from '../../ui/portal/empty-state';
import { Loaded } from '../../ui/portal/loaded';
import { Panel } from '../../ui/portal/panel';
import { MySteps, type PayReturn } from './delivery/my-steps';
import { MyRequest, owedOn } from './my-request';
import { MyRows } from './my-rows';
import classes from './signing.module.css';
import { useArrival } from './use-arrival';

function One({ id }: { id: string }): ReactNode {
  const navigate = useNavigate();
  const query = useLiveQuery(MySignatureRequestDocument, { id });
  return (
    <>
      <Link className={classes.back} to={tabPath('sign', { step: 'sign' })}>
        All documents
      </Link>
      <Loaded query={query} what="the document">
        {({ signatureRequest }) =>
          signatureRequest ? (
            <MyRequest request={signatureRequest} onSigned={() => navigate(tabPath('sign', { step: 'sign' }))} />
          ) : (
            <EmptyState title="Document not found" />
          )
        }
      </Loaded>
    </>
  );
}

function All({ PayReturn }: { PayReturn: PayReturn }): ReactNode {
  const query = useLiveQuery(MySigningDocument, {});
  // Someone who arrives for one document is taken to it. The way back from it names a step.
  const [step] = useParam('step');
  const requests = query.data?.signatureRequests.nodes ?? [];
  const deliveries = query.data?.deliveries.nodes ?? [];
  if (deliveries.length > 0) return <MySteps deliveries={deliveries} requests={requests} PayReturn={PayReturn} />;
  const [only, another] = requests.filter(owedOn);
  if (only && !another && !step) return <Navigate replace to={tabPath('sign', { request: only.id })} />;
  const isDone = requests.length > 0 && !requests.some(owedOn);
  return (
    <Panel
      title="Documents to Sign"
      description={isDone && 'Nothing is waiting for your signature. Signed copies stay in your files.'}
    >
      <Loaded query={query} what="your documents">
        {() =>
          requests.length > 0 ? (
            <MyRows requests={requests} />
          ) : (
            <EmptyState title="Nothing to sign">We will email you when there is.</EmptyState>
          )
        }
      </Loaded>
    </Panel>
  );
}

/** Where the link in a mail leads. */
export function MySigning({ PayReturn }: { PayReturn: PayReturn }): ReactNode {
  const [[id], { search }] = [useParam('request'), useLocation()];
  return (
    <div ref={useArrival(search)} tabIndex={-1} className={classes.column}>
      {id ? <One key={id} id={id} /> : <All PayReturn={PayReturn} />}
    </div>
  );
}
