import { Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { formatDateTime } from '#common/time';
import { type MailSummaryFragment, MailTextDocument } from '../../gql/graphql';
import { useLiveQuery } from '../../lib/apollo/use-live-query';
import { Dialog } from '../../ui/portal/dialog';
import { Facts } from '../../ui/portal/facts';
import { Loaded } from '../../ui/portal/loaded';
import { Notice } from '../../ui/portal/notice';

/** Only links to this site can be followed. Any other address in a mail was typed by someone outside the firm. */
function withOwnLinks(text: string): ReactNode[] {
  return text.split(/(https?:\/\/\S+)/).map((part, index) =>
    part.startsWith(`${location.origin}/`) ? (
      <a key={index} href={part} target="_blank" rel="noreferrer">
        {part}
      </a>
    ) : (
      part
    ),
  );
}

export function MailDialog({ mail, onClose }: { mail: MailSummaryFragment; onClose: () => void }): ReactNode {
  const query = useLiveQuery(MailTextDocument, { id: mail.id });
  const sent = mail.sentAt ? formatDateTime(mail.sentAt) : 'Not sent';
  return (
    <Dialog large title={mail.subject} onClose={onClose}>
      <Facts facts={{ To: mail.recipient, Sent: sent, Attempts: mail.attempts, Reason: mail.lastError }} />
      <Loaded query={query} what="the message">
        {(data) =>
          data.mail?.body ? (
            <Text style={{ whiteSpace: 'pre-wrap' }}>{withOwnLinks(data.mail.body.text)}</Text>
          ) : (
            <Notice tone="neutral">
              Its text is not kept: it was cancelled, went over 30 days ago, or holds a link or code that only its
              recipient can read.
            </Notice>
          )
        }
      </Loaded>
    </Dialog>
  );
}
