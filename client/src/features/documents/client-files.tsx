import { type ReactNode, useState } from 'react';
import { Link } from 'react-router';
import { displayName } from '#common/text';
import { MyFilesDocument, type PersonFragment } from '../../gql/graphql';
import { useLiveQuery } from '../../lib/apollo/use-live-query';
import { adminPath } from '../../lib/portal-paths';
import { useSettings } from '../../lib/settings';
import { EmptyState } from '../../ui/portal/empty-state';
import { Loaded } from '../../ui/portal/loaded';
import { Pager, usePaging } from '../../ui/portal/pager';
import { FieldRow, Panel, Panels, Split } from '../../ui/portal/panel';
import { SearchBox } from '../../ui/portal/search-box';
import { FileRows } from './file-rows';
import { DeviceFiles } from './device-files';
import { ClientDownloads, DownloadMenu } from './download-menu';
import { type LabelFilter, LabelFilters } from './label-filters';
import { UploadForm } from './upload-form';

/** One client's files as staff see them, and the form that returns finished work. */
export function ClientFiles({ client, getsMail }: { client: PersonFragment; getsMail: boolean }): ReactNode {
  const [search, setSearch] = useState('');
  const [labels, setLabels] = useState<LabelFilter>({});
  const paging = usePaging([search, labels], 20);
  const query = useLiveQuery(MyFilesDocument, {
    filter: { clientId: client.id, search, ...labels },
    ...paging.variables,
  });
  const canUpload = useSettings().features.fileUpload;
  const actions = (
    <>
      <Link to={adminPath('inbox', { client: client.id })}>Review in the inbox</Link>
      <DownloadMenu>
        <ClientDownloads clientId={client.id} taxYear={labels.taxYear} />
      </DownloadMenu>
    </>
  );
  return (
    <Split wide="first">
      <Panel title="Files" actions={actions}>
        <FieldRow>
          <SearchBox label="Search this client’s files" value={search} onChange={setSearch} />
          <LabelFilters value={labels} onChange={setLabels} />
        </FieldRow>
        <Loaded query={query} what="files">
          {({ files }) => (
            <>
              {files.nodes.length > 0 ? (
                <FileRows label="This client’s files" files={files.nodes} asFirm />
              ) : (
                <EmptyState
                  title={search || Object.keys(labels).length > 0 ? 'No file matches that search' : 'No files yet'}
                />
              )}
              <Pager paging={paging} page={files} />
            </>
          )}
        </Loaded>
      </Panel>
      <Panels>
        {canUpload && (
          <Panel
            title="Send Files"
            description={
              getsMail
                ? `${displayName(client)} is told by mail, and finds them in the portal.`
                : `${displayName(client)} cannot sign in at present, and is not told. The files are kept for them.`
            }
          >
            <UploadForm key={client.id} clientId={client.id} />
          </Panel>
        )}
        <DeviceFiles clientId={client.id} />
      </Panels>
    </Split>
  );
}
