import { Button } from '@mantine/core';
import type { ComponentType, ReactNode } from 'react';
import { Link } from 'react-router';
import { firm } from '#common/firm/current';
import { formatCents } from '#common/money';
import { displayName } from '#common/text';
import type { MyDeliveryFragment, ToSignFragment } from '../../../gql/graphql';
import { tabPath } from '../../../lib/portal-paths';
import { useParam } from '../../../lib/use-param';
import { Detail } from '../../../ui/portal/detail';
import { Notice } from '../../../ui/portal/notice';
import { Panel } from '../../../ui/portal/panel';
import { Row, Rows } from '../../../ui/portal/rows';
import { Whose } from '../../../ui/portal/whose';
import { DocumentView, DownloadLink } from '../document-view';
import { owedOn } from '../my-request';
import { MyRows } from '../my-rows';
import classes from './delivery.module.css';

/** Shows how to pay what is open on one return. Billing supplies it. */
export type PayReturn = ComponentType<{ returnId: string }>;

const STEPS = { review: 'Review', sign: 'Sign', pay: 'Pay' };

type Step = keyof typeof STEPS;

const stepPath = (step: Step, more: Record<string, string> = {}): string => tabPath('sign', { step, ...more });

/** The full copy or, while that is held, the pages to review and sign. */
const pathOf = ({ fileId, request }: MyDeliveryFragment): string | null =>
  fileId ? `/files/${fileId}` : request && `/files/signing/${request.id}`;

const HELD = 'The full copy follows once our invoice is paid.';

function Next({ to, children, quiet }: { to: string; children: ReactNode; quiet?: boolean }): ReactNode {
  return (
    <div>
      <Button component={Link} to={to} variant={quiet ? 'outline' : 'filled'}>
        {children}
      </Button>
    </div>
  );
}

function Reading({ delivery, path }: { delivery: MyDeliveryFragment; path: string }): ReactNode {
  const { title, client, fileId } = delivery;
  return (
    <Panel title={title} description={`For ${displayName(client)}`}>
      {!fileId && <Notice tone="neutral">These are the pages to review and sign. {HELD}</Notice>}
      <DocumentView path={fileId ? `${path}?preview` : path}>
        <DownloadLink path={path} />
      </DocumentView>
      <Next to={stepPath('review')}>Done Reading</Next>
    </Panel>
  );
}

function Review({ deliveries }: { deliveries: MyDeliveryFragment[] }): ReactNode {
  const [readId] = useParam('read');
  const read = deliveries.find(({ id }) => id === readId);
  const path = read && pathOf(read);
  if (read && path) return <Reading delivery={read} path={path} />;
  const open = ({ id, title, client }: MyDeliveryFragment): ReactNode => (
    <Button
      component={Link}
      to={stepPath('review', { read: id })}
      variant="outline"
      aria-label={`Read ${title} for ${displayName(client)}`}
    >
      Read
    </Button>
  );
  return (
    <Panel
      title="Review"
      description={`Read ${deliveries.length > 1 ? 'each one' : 'it'} through. If anything looks wrong, call us at ${firm.phone.display} before you sign.`}
    >
      <Rows label="Returns to review">
        {deliveries.map((delivery) => (
          <Row key={delivery.id} actions={pathOf(delivery) && open(delivery)}>
            <Whose clientId={delivery.client.id} />
            <strong>{delivery.title}</strong>
            <Detail>{delivery.isHeld ? HELD : delivery.fileName}</Detail>
          </Row>
        ))}
      </Rows>
      <Next to={stepPath('sign')}>Next: Sign</Next>
    </Panel>
  );
}

function Sign({ requests, isBilled }: { requests: ToSignFragment[]; isBilled: boolean }): ReactNode {
  const isOwed = requests.some(owedOn);
  return (
    <Panel
      title="Sign"
      description={isOwed ? 'We cannot file a return until it is signed.' : 'Nothing is waiting for your signature.'}
    >
      {requests.length > 0 && <MyRows requests={requests} />}
      <Next to={isBilled ? stepPath('pay') : tabPath('dashboard')} quiet={isOwed}>
        {isBilled ? 'Next: Pay' : 'Back to the Dashboard'}
      </Next>
    </Panel>
  );
}

function Pay({ deliveries, PayReturn }: { deliveries: MyDeliveryFragment[]; PayReturn: PayReturn }): ReactNode {
  const unpaid = [...new Map(deliveries.filter(({ owing }) => owing).map((each) => [each.returnId, each])).values()];
  const total = unpaid.reduce((sum, { owing }) => sum + (owing ?? 0), 0);
  const isUnsigned = deliveries.some(({ request }) => request && !['SIGNED', 'SEALING'].includes(request.status));
  const settled = `There is nothing to pay us. ${isUnsigned ? 'We will file once everything is signed.' : 'Nothing more is needed from you.'}`;
  return (
    <>
      <Panel
        title="Pay"
        description={
          total > 0
            ? `${formatCents(total)} of our fee is still to pay. This is separate from any tax that you owe. A payment shows here once we have recorded it.`
            : settled
        }
      />
      {unpaid.map(({ returnId, title, client }) => (
        <Panel key={returnId} title={title} description={`For ${displayName(client)}`}>
          <PayReturn returnId={returnId} />
        </Panel>
      ))}
      <Next to={tabPath('dashboard')} quiet={total > 0}>
        Back to the Dashboard
      </Next>
    </>
  );
}

interface MyStepsProps {
  deliveries: MyDeliveryFragment[];
  /** Everything of the viewer's clients that has been sent for signing, letters included. */
  requests: ToSignFragment[];
  PayReturn: PayReturn;
}

/** Review, sign and pay, for all of a household's returns. It opens at the first step that has something left in it. */
export function MySteps({ deliveries, requests, PayReturn }: MyStepsProps): ReactNode {
  const [asked] = useParam('step');
  const ours = deliveries.flatMap(({ request }) => request ?? []);
  const all = [
    ...ours,
    ...requests.filter((request) => request.status === 'WAITING' && !ours.some(({ id }) => id === request.id)),
  ];
  const first = ours.some(owedOn)
    ? 'review'
    : all.some(owedOn)
      ? 'sign'
      : ours.length > 0 && ours.every(({ status }) => status === 'SIGNED') && deliveries.some(({ owing }) => owing)
        ? 'pay'
        : 'review';
  // With no invoice here, the firm may bill some other way, so it would be wrong to say that there is nothing to pay.
  const isBilled = deliveries.some(({ owing }) => typeof owing === 'number');
  const steps = Object.entries(STEPS).filter(([name]) => name !== 'pay' || isBilled);
  const step = steps.some(([name]) => name === asked) ? asked : first;
  return (
    <>
      <nav aria-label="Steps">
        <ol className={classes.steps}>
          {steps.map(([name, label], at) => (
            <li key={name}>
              <Link to={stepPath(name as Step)} aria-current={name === step ? 'step' : undefined}>
                {at + 1}. {label}
              </Link>
            </li>
          ))}
        </ol>
      </nav>
      {step === 'review' && <Review deliveries={deliveries} />}
      {step === 'sign' && <Sign requests={all} isBilled={isBilled} />}
      {step === 'pay' && <Pay deliveries={deliveries} PayReturn={PayReturn} />}
    </>
  );
}
