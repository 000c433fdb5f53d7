import { Button } from '@mantine/core';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { displayName } from '#common/text';
import { formatDate } from '#common/time';
import type { ToSignFragment } from '../../gql/graphql';
import { tabPath } from '../../lib/portal-paths';
import { Detail } from '../../ui/portal/detail';
import { Row, Rows } from '../../ui/portal/rows';
import { Status } from '../../ui/portal/status';
import { Whose } from '../../ui/portal/whose';
import { owedOn, standingOf } from './my-request';

function RequestRow({ request }: { request: ToSignFragment }): ReactNode {
  const { id, title, client, expiresAt } = request;
  const isOwed = Boolean(owedOn(request));
  const { tone, mark, detail } = standingOf(request);
  const verb = isOwed ? 'Sign' : 'View';
  const open = (
    <Button
      component={Link}
      to={tabPath('sign', { request: id })}
      variant={isOwed ? 'filled' : 'outline'}
      aria-label={`${verb} ${title} for ${displayName(client)}`}
    >
      {verb}
    </Button>
  );
  return (
    <Row actions={open}>
      <Whose clientId={client.id} />
      <strong>{title}</strong>
      <Status tone={tone}>{isOwed ? 'Yours to sign' : mark}</Status>
      <Detail>{isOwed ? `By ${formatDate(expiresAt)}` : detail}</Detail>
    </Row>
  );
}

/** Those that the viewer can sign come first, and then those that wait for someone else. */
export function MyRows({ requests }: { requests: ToSignFragment[] }): ReactNode {
  const rank = (request: ToSignFragment): number => (owedOn(request) ? 0 : request.status === 'SIGNED' ? 2 : 1);
  return (
    <Rows label="Documents to sign">
      {requests
        .toSorted((a, b) => rank(a) - rank(b))
        .map((request) => (
          <RequestRow key={request.id} request={request} />
        ))}
    </Rows>
  );
}
