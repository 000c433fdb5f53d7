import { Group } from '@mantine/core';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { displayName } from '#common/text';
import { formatDate, formatShortDay } from '#common/time';
import { ChosenClientDocument, RequestReviewDocument, type ReviewFragment } from '../../../gql/graphql';
import { useLiveQuery } from '../../../lib/apollo/use-live-query';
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

function Review({ id, parts }: { id: string; parts: FileParts }): ReactNode {
  const query = useLiveQuery(RequestReviewDocument, { id });
  return (
    <div className={classes.page}>
      <Link className={classes.back} to={adminPath('requests')}>
        All requests
      </Link>
      <Loaded query={query} what="the request">
        {({ request }) =>
          request ? (
            <Panel title={request.title} description={dates(request)} actions={<ReviewActions request={request} />}>
              <Group gap="4px 20px">
                <Link to={adminPath('clients', { client: request.client.id })}>{displayName(request.client)}</Link>
                <RequestStatus request={request} forStaff />
                <Tally items={request.items} />
              </Group>
              {request.note && <p className={classes.note}>{request.note}</p>}
              <ol className={classes.items} aria-label="Checklist">
                {request.items.map((item) => (
                  <ReviewItem
                    key={item.id}
                    item={item}
                    clientId={request.clientId}
                    closed={request.state === 'CLOSED'}
                    parts={parts}
                  />
                ))}
              </ol>
            </Panel>
          ) : (
            <EmptyState title="Request not found" />
          )
        }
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
  return id ? <Review key={id} id={id} parts={parts} /> : <BoardPanel />;
}
