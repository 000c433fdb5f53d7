import type { ReactNode } from 'react';
import { listed, plural } from '#common/text';
import { ClientPurgeDocument, type RetentionFragment } from '../../gql/graphql';
import { useAction } from '../../lib/apollo/use-action';
import { ConfirmPassword } from '../../ui/portal/confirm-password';
import { Detail } from '../../ui/portal/detail';
import { Dialog } from '../../ui/portal/dialog';
import { Row, Rows } from '../../ui/portal/rows';

export interface Purged {
  erased: number;
  skipped: string[];
}

interface PurgeDialogProps {
  clients: RetentionFragment[];
  onDone: (purged: Purged) => void;
  onClose: () => void;
}

export function PurgeDialog({ clients, onDone, onClose }: PurgeDialogProps): ReactNode {
  const purge = useAction(ClientPurgeDocument);
  const clientIds = clients.map(({ id }) => id);
  return (
    <Dialog title={`Erase ${plural(clients.length, 'client')} for good?`} onClose={onClose}>
      <Rows label="To be erased">
        {clients.map(({ id, name, contents }) => (
          <Row key={id}>
            <strong>{name}</strong>
            <Detail>{listed(contents) || 'Only their details'}</Detail>
          </Row>
        ))}
      </Rows>
      <ConfirmPassword
        button="Erase for good"
        destructive
        send={(confirmation) => purge.run({ input: { clientIds, ...confirmation } })}
        onDone={({ erased, skipped }) => onDone({ erased: erased?.length ?? 0, skipped: skipped ?? [] })}
      >
        This cannot be undone. Their mail goes too, and any login that has no other client. A record of the destruction
        stays. Earlier backups hold them until those are thinned away.
      </ConfirmPassword>
    </Dialog>
  );
}
