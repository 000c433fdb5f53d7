import type { ReactNode } from 'react';
import { useSeveralClients } from '../../lib/session/my-clients';
import classes from './whose.module.css';

interface WhoseProps {
  /** Left out, the login's own client. */
  clientId?: string | null;
  /** For a client that the login may no longer have. */
  knownAs?: string;
  /** As a band that stays in view while its screen scrolls. */
  pinned?: boolean;
}

/** Names the client that something belongs to, for someone who acts for several. */
export function Whose({ clientId, knownAs, pinned }: WhoseProps): ReactNode {
  const client = useSeveralClients().find((each) => (clientId ? each.id === clientId : !each.clientId));
  const name = client?.name ?? knownAs;
  return name && <span className={pinned ? classes.pinned : classes.whose}>For {name}</span>;
}
