import type { MailStateFragment } from '../../gql/graphql';
import { useMailReport } from '../../ui/portal/use-mail-report';

export type Invitee = { invitationMail: MailStateFragment | null } | null | undefined;

/** Says what became of an invitation. */
export function useInvitationToast(): (invitee: Invitee) => void {
  const report = useMailReport();
  return (invitee) => {
    const [done, mail] = ['Invitation created', invitee?.invitationMail];
    report(mail, { done, sent: [done, `It was mailed to ${mail?.recipient}.`] });
  };
}
