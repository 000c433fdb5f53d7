import { Group } from '@mantine/core';
import { Fragment, type ReactNode } from 'react';
import { Link } from 'react-router';
import { inSections } from '#common/returns/questions';
import { displayName } from '#common/text';
import { formatDate, formatShortDay } from '#common/time';
import { ChosenClientDocument, RequestReviewDocument, type ReviewFragment } from '../../../gql/graphql';
import { useLiveQuery } from '../../../lib/apollo/use-live-query';
import { useListPath } from '../../../lib/last-list';
import { adminPath } from '../../../lib/portal-paths';
import { useParam } from '../../../lib/use-param';
import { EmptyState } from '../../../ui/portal/empty-state';
import { Loaded } from '../../../ui/portal/loaded';
import { Panel } from '../../../ui/portal/panel';
import type { FileParts } from '../file-parts';
import { RequestStatus, Tally } from '../request-status';
import classes from '../requests.module.css';
import { BoardPanel } from './board-panel';
import { NewRequest } from './new-request';
import { ReviewActions } from './review-actions';
import { ReviewItem } from './review-item';
import { Summary } from './summary';

function dates({ createdAt, dueOn, finishedAt, followedUpOn, followUpOn }: ReviewFragment): string {
  const facts = [
    `Sent ${formatDate(createdAt)}`,
    `Due ${formatShortDay(dueOn)}`,
    finishedAt && `Client finished ${formatDate(finishedAt)}`,
    followedUpOn && `Followed up ${formatShortDay(followedUpOn)}`,
    followUpOn && `Next follow-up ${formatShortDay(followUpOn)}`,
  ];
  return facts.filter(Boolean).join(' · ');
}

function Review({ request, parts }: { request: ReviewFragment; parts: FileParts }): ReactNode {
  const { id, title, client, clientId, returnId, note, state } = request;
  const items = request.items.filter(({ hidden }) => !hidden);
  const sections = inSections(items);
  return (
    <Panel title={title} description={dates(request)} actions={<ReviewActions request={request} />}>
      <Group gap="4px 20px">
        <Link to={adminPath('clients', { client: client.id })}>{displayName(client)}</Link>
        {returnId && <Link to={adminPath('returns', { return: returnId })}>Its return</Link>}
        <Link to={adminPath('requests', { request: id, summary: 'yes' })}>Printable summary</Link>
        <RequestStatus request={request} forStaff />
        <Tally items={items} />
      </Group>
      {note && <p className={classes.note}>{note}</p>}
      {sections.map(({ name, items: some }) => (
        <Fragment key={name}>
          {sections.length > 1 && <h3 className={classes.sectionName}>{name}</h3>}
          <ol className={classes.items} aria-label={sections.length > 1 ? name : 'Checklist'}>
            {some.map((item) => (
              <ReviewItem
                key={item.id}
                item={item}
                clientId={clientId}
                requestId={id}
                closed={state === 'CLOSED'}
                parts={parts}
              />
            ))}
          </ol>
        </Fragment>
      ))}
    </Panel>
  );
}

function OneRequest({ id, parts }: { id: string; parts: FileParts }): ReactNode {
  const list = useListPath('requests');
  const query = useLiveQuery(RequestReviewDocument, { id });
  const [summary] = useParam('summary');
  return (
    <div className={classes.page}>
      <Link className={classes.back} to={summary ? adminPath('requests', { request: id }) : list}>
        {summary ? 'Back to the request' : 'All requests'}
      </Link>
      <Loaded query={query} what="the request">
        {({ request }) => {
          if (!request) return <EmptyState title="Request not found" />;
          return summary ? <Summary request={request} /> : <Review request={request} parts={parts} />;
        }}
      </Loaded>
    </div>
  );
}

function NewRequestFor({ clientId }: { clientId: string }): ReactNode {
  const query = useLiveQuery(ChosenClientDocument, { id: clientId });
  return (
    <Loaded query={query} what="the client">
      {({ client }) => <NewRequest client={client?.account} />}
    </Loaded>
  );
}

/** The board, the form for a new request, or one request under review, as the address says. */
export function RequestsScreen({ parts }: { parts: FileParts }): ReactNode {
  const [id] = useParam('request');
  const [clientId] = useParam('client');
  if (id === 'new') return clientId ? <NewRequestFor key={clientId} clientId={clientId} /> : <NewRequest />;
  return id ? <OneRequest key={id} id={id} parts={parts} /> : <BoardPanel />;
}
