import type { ReactNode } from 'react';
import { plural } from '#common/text';
import type { ChecklistFragment } from '../../gql/graphql';
import { usePending } from '../../lib/outbox/use-outbox';
import { tabPath } from '../../lib/portal-paths';
import { useSeveralClients } from '../../lib/session/my-clients';
import { Rows } from '../../ui/portal/rows';
import { Status } from '../../ui/portal/status';
import { StepRow } from '../../ui/portal/step-row';
import { Whose } from '../../ui/portal/whose';
import { RequestStatus, Tally } from './request-status';
import { type ShownRequest, withOutbox } from './with-outbox';

export function RequestRow({ request, leads = true }: { request: ShownRequest; leads?: boolean }): ReactNode {
  const { id, clientId, title, state, items, waiting } = request;
  const whose = useSeveralClients().find((client) => client.id === clientId);
  const sentBack = state === 'OPEN' ? items.filter((item) => item.state === 'SENT_BACK').length : 0;
  const verb = state !== 'OPEN' ? 'View' : items.every((item) => item.state === 'NEEDED') ? 'Start' : 'Continue';
  return (
    <StepRow
      to={tabPath('requests', { request: id })}
      verb={verb}
      label={`${verb} ${title}${whose ? ` for ${whose.name}` : ''}`}
      leads={leads && state === 'OPEN'}
    >
      <Whose clientId={clientId} />
      <strong>{title}</strong>
      <RequestStatus request={request} unsent={waiting.length > 0} />
      {state === 'OPEN' && waiting.length > 0 && <Status tone="waiting">{waiting.length} not sent yet</Status>}
      {sentBack > 0 && <Status tone="error">{plural(sentBack, 'item')} sent back</Status>}
      <Tally items={items} />
    </StepRow>
  );
}

export function RequestRows({ label, requests }: { label: string; requests: ChecklistFragment[] }): ReactNode {
  const pending = usePending();
  return (
    <Rows label={label}>
      {requests.map((request) => (
        <RequestRow key={request.id} request={withOutbox(request, pending)} />
      ))}
    </Rows>
  );
}
