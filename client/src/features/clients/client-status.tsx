import type { ReactNode } from 'react';
import { standingOf } from '#common/clients';
import { formatDate } from '#common/time';
import type { ClientStatus, ClientSummaryFragment } from '../../gql/graphql';
import { Detail } from '../../ui/portal/detail';
import { Status, type Tone } from '../../ui/portal/status';

const TONES: Record<ClientStatus, Tone> = {
  ACTIVE: 'success',
  NOT_INVITED: 'neutral',
  INVITED: 'waiting',
  INVITATION_EXPIRED: 'error',
  INVITATION_REVOKED: 'neutral',
  DEACTIVATED: 'neutral',
};

interface StatusOfProps {
  client: Pick<ClientSummaryFragment, 'status' | 'invitationExpiresAt' | 'invitationMail'>;
  /** The one shown beside it. An invitation that went to another says so. */
  address?: string;
}

export function StatusOf({ client, address }: StatusOfProps): ReactNode {
  const { status, invitationExpiresAt, invitationMail: mail } = client;
  const isStopped = status === 'INVITED' && mail && mail.status !== 'SENT' && mail.status !== 'WAITING';
  const until = invitationExpiresAt && `Until ${formatDate(invitationExpiresAt)}`;
  return (
    <>
      <Status tone={isStopped ? 'error' : TONES[status]}>{standingOf(client)}</Status>
      <Detail>{address !== undefined && mail && mail.recipient !== address && `To ${mail.recipient}`}</Detail>
      <Detail>{status === 'INVITED' && (mail?.lastError ?? until)}</Detail>
    </>
  );
}
