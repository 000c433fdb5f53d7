import { Button } from '@mantine/core';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import type { DashboardQuery } from '../../gql/graphql';
import type { LiveQuery } from '../../lib/apollo/use-live-query';
import { usePending } from '../../lib/outbox/use-outbox';
import { tabPath } from '../../lib/portal-paths';
import { useSettings } from '../../lib/settings';
import { EmptyState } from '../../ui/portal/empty-state';
import { Loaded } from '../../ui/portal/loaded';
import { Panel } from '../../ui/portal/panel';
import { DeviceFileRow } from './device-file-row';
import { FileRows } from './file-rows';
import { missingFrom } from './with-outbox';

const MOST_FROM_DEVICE = 5;

export function RecentFiles({ query }: { query: LiveQuery<DashboardQuery> }): ReactNode {
  const pending = usePending();
  const upload = useSettings().features.fileUpload && (
    <Button component={Link} to={tabPath('files')}>
      Upload Your First File
    </Button>
  );
  return (
    <Panel title="Recent Files" actions={<Link to={tabPath('files')}>View All</Link>}>
      <Loaded query={query} what="your files">
        {({ files: { nodes } }) => {
          const newer = missingFrom(nodes, pending).slice(-MOST_FROM_DEVICE).toReversed();
          if (nodes.length + newer.length === 0) return <EmptyState title="No files uploaded yet" action={upload} />;
          return (
            <FileRows label="Recent files" sayWhose quiet files={nodes}>
              {newer.map((file) => (
                <DeviceFileRow key={file.id} file={file} />
              ))}
            </FileRows>
          );
        }}
      </Loaded>
    </Panel>
  );
}
