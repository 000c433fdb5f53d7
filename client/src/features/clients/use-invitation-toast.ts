import type { MailStateFragment } from '../../gql/graphql';
import { toast } from '../../ui/portal/toast';
import { useMailReport } from '../../ui/portal/use-mail-report';

export type Invitee = { invitationMail: MailStateFragment | null } | null | undefined;

/** Says what became of an invitation. */
export function useInvitationToast(): (invitee: Invitee) => void {
  const report = useMailReport();
  return (invitee) => {
    const [done, mail] = ['Invitation created', invitee?.invitationMail];
    // A login that has accepted needs none.
    if (!mail) return toast.success('Access given', 'They sign in as they do now.');
    report(mail, { done, sent: [done, `It was mailed to ${mail.recipient}.`] });
  };
}
