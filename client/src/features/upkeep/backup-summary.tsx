import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { may } from '#common/permissions';
import { BackupsDocument } from '../../gql/graphql';
import { useLiveQuery } from '../../lib/apollo/use-live-query';
import { adminPath } from '../../lib/portal-paths';
import { useViewer } from '../../lib/session/use-session';
import { Facts } from '../../ui/portal/facts';
import { Loaded } from '../../ui/portal/loaded';
import { Panel } from '../../ui/portal/panel';
import { BackupNotices, whenOf } from './backup-notices';

/** For Today. Only owners see it. */
export function BackupSummary(): ReactNode {
  const isOwner = may(useViewer(), 'settings');
  const query = useLiveQuery(BackupsDocument, {}, { skip: !isOwner });
  if (!isOwner) return null;
  return (
    <Panel title="Backups" actions={<Link to={adminPath('backups')}>Open Backups</Link>}>
      <Loaded query={query} what="backups">
        {({ backups }) => (
          <>
            <Facts
              facts={{
                'Last good backup': whenOf(backups.lastGood) ?? 'None yet',
                'Last verified': whenOf(backups.lastVerified),
              }}
            />
            <BackupNotices status={backups} />
          </>
        )}
      </Loaded>
    </Panel>
  );
}
