import type { ReactNode } from 'react';
import { standingOf } from '#common/clients';
import { formatDate } from '#common/time';
import type { ClientStatus, ClientSummaryFragment } from '../../gql/graphql';
import { Detail } from '../../ui/portal/data-table';
import { Status, type Tone } from '../../ui/portal/status';

const TONES: Record<ClientStatus, Tone> = {
  ACTIVE: 'success',
  NOT_INVITED: 'neutral',
  INVITED: 'waiting',
  INVITATION_EXPIRED: 'error',
  INVITATION_REVOKED: 'neutral',
  DEACTIVATED: 'neutral',
};

export function StatusOf({
  client,
}: {
  client: Pick<ClientSummaryFragment, 'status' | 'invitationExpiresAt' | 'invitationMail'>;
}): ReactNode {
  const { status, invitationExpiresAt, invitationMail: mail } = client;
  const isStopped = status === 'INVITED' && mail && mail.status !== 'SENT' && mail.status !== 'WAITING';
  const until = invitationExpiresAt && `Until ${formatDate(invitationExpiresAt)}`;
  return (
    <>
      <Status tone={isStopped ? 'error' : TONES[status]}>{standingOf(client)}</Status>
      <Detail>{status === 'INVITED' && (mail?.lastError ?? until)}</Detail>
    </>
  );
}
