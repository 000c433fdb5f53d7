import type { ReactNode } from 'react';
import type { MailStateFragment, MailStatus } from '../../gql/graphql';
import { Detail } from './detail';
import { Status, type Tone } from './status';

export const MAIL_LOOKS: Record<MailStatus, { label: string; tone: Tone }> = {
  WAITING: { label: 'Waiting', tone: 'waiting' },
  HELD: { label: 'Held', tone: 'waiting' },
  SENT: { label: 'Sent', tone: 'success' },
  FAILED: { label: 'Failed', tone: 'error' },
  CANCELLED: { label: 'Cancelled', tone: 'neutral' },
};

/** How a mail has fared, with the reason if it has not gone. */
export function MailState({ mail: { status, lastError } }: { mail: MailStateFragment }): ReactNode {
  return (
    <>
      <Status tone={MAIL_LOOKS[status].tone}>{MAIL_LOOKS[status].label}</Status>
      <Detail>{lastError}</Detail>
    </>
  );
}

/** For beside the record that a mail is about. It says nothing once the mail has gone. */
export function UnsentMail({ mail }: { mail: MailStateFragment | null | undefined }): ReactNode {
  if (!mail || mail.status === 'SENT') return null;
  return <Detail>{[`Email ${MAIL_LOOKS[mail.status].label.toLowerCase()}.`, mail.lastError].join(' ')}</Detail>;
}
