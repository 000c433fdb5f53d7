import type { ApolloClient } from '@apollo/client';
import { useApolloClient } from '@apollo/client/react';
import { plural } from '#common/text';
import { MailProgressDocument, type MailStateFragment } from '../../gql/graphql';
import { refreshQueries } from '../../lib/apollo/refresh';
import { toast } from './toast';

const PAUSES_MS = [100, 200, 400, 800, 1500, 2000, 3000];

interface Wording {
  /** What has happened whether or not the mail goes, such as "Invoice saved". */
  done: string;
  /** The title and message for once the mail server has accepted it. */
  sent: [string, string?];
  /** How many more mails were written with this one. */
  others?: number;
}

/** Resolves to null once the mail has gone, or else to why it has not. */
async function follow(apollo: ApolloClient, { id, recipient }: MailStateFragment): Promise<string | null> {
  const waits = `The email to ${recipient} has not gone yet`;
  for (const pause of PAUSES_MS) {
    await new Promise((resolve) => setTimeout(resolve, pause));
    const asked = apollo.query({ query: MailProgressDocument, variables: { id }, fetchPolicy: 'no-cache' });
    const { data } = await asked.catch(() => ({ data: undefined }));
    if (!data?.mail) break;
    const { status, lastError } = data.mail;
    if (status === 'SENT') return null;
    if (status !== 'WAITING') return `The email to ${recipient} did not go. ${lastError ?? ''}`;
    if (!data.mailDelivery) return `${waits}, because no mail server is set up. You can read it under Mail.`;
    const setback = lastError ?? data.mailQueue.pausedBecause;
    if (setback) return `${waits}, and will be tried again. ${setback}`;
  }
  return `${waits}. Mail shows when it has.`;
}

/** Tells staff what became of a mail that they have just caused. It says "sent" only once it has been. */
export function useMailReport(): (mail: MailStateFragment | null | undefined, wording: Wording) => void {
  const apollo = useApolloClient();
  async function report(mail: MailStateFragment, { done, sent, others }: Wording): Promise<void> {
    const close = toast.progress(done, `Emailing ${mail.recipient}...`);
    const setback = await follow(apollo, mail);
    close();
    if (setback)
      toast.waiting(done, others ? `${setback} Mail shows how the ${plural(others, 'other')} fared.` : setback);
    else toast.success(...sent);
    await refreshQueries(apollo);
  }
  return (mail, wording) => (mail ? void report(mail, wording) : toast.success(wording.done));
}
