import { Stack } from '@mantine/core';
import type { ReactNode } from 'react';
import { formatDateTime } from '#common/time';
import type { InvoiceRecordFragment, MailStatus } from '../../../gql/graphql';
import { Detail } from '../../../ui/portal/detail';
import { MailState } from '../../../ui/portal/mail-state';
import { Status } from '../../../ui/portal/status';

const MOST_PRESSING: MailStatus[] = ['FAILED', 'HELD', 'WAITING'];

/** For a row. A copy that went must not hide the client's own, which did not. */
export function Delivery({
  invoice: { mails, addressInDoubt, status },
}: {
  invoice: InvoiceRecordFragment;
}): ReactNode {
  if (addressInDoubt && status !== 'VOID') {
    return (
      <>
        <Status tone="error">Check the address</Status>
        <Detail>It was corrected on a client’s page. Resend this invoice to the right one.</Detail>
      </>
    );
  }
  const mail = MOST_PRESSING.flatMap((wanted) => mails.filter((each) => each.status === wanted))[0];
  const shown = mail ?? mails.find((each) => each.status === 'SENT') ?? mails[0];
  return shown && <MailState mail={shown} />;
}

export function Deliveries({ invoice: { mails } }: { invoice: InvoiceRecordFragment }): ReactNode {
  return (
    <Stack gap={10}>
      {mails.map((mail) => (
        <div key={mail.id}>
          <MailState mail={mail} />
          <Detail>
            {mail.subject.split(/[ :]/)[0]} to {mail.recipient}, {formatDateTime(mail.sentAt ?? mail.createdAt)}
          </Detail>
        </div>
      ))}
    </Stack>
  );
}
