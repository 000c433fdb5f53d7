import { NativeSelect, Text } from '@mantine/core';
import { type ReactNode, useState } from 'react';
import { formatSize } from '#common/files/size';
import { MIB } from '#common/limits';
import { foldForSearch, searchWords } from '#common/text';
import { type FileFilter, type FileSummaryFragment, MyFilesDocument, StorageDocument } from '../../gql/graphql';
import { useLiveQuery } from '../../lib/apollo/use-live-query';
import { useOnline } from '../../lib/connection';
import { useMyClients } from '../../lib/session/my-clients';
import { useViewer } from '../../lib/session/use-session';
import { EmptyState } from '../../ui/portal/empty-state';
import { Loaded } from '../../ui/portal/loaded';
import { Pager, usePaging } from '../../ui/portal/pager';
import { FieldRow, Panel } from '../../ui/portal/panel';
import { SearchBox } from '../../ui/portal/search-box';
import { FileRows } from './file-rows';
import { type LabelFilter, LabelFilters } from './label-filters';
import { FIRST_PAGE } from './sending/file-kind';

function matches(file: FileSummaryFragment, { search, ...labels }: FileFilter): boolean {
  const text = foldForSearch(`${file.name} ${file.originalName} ${file.notes ?? ''}`);
  const hasLabels = Object.entries(labels).every(
    ([key, value]) => file[key as keyof LabelFilter | 'clientId'] === value,
  );
  return hasLabels && searchWords(search ?? '').every((word) => text.includes(word));
}

function QuotaUsed({ clientId }: { clientId?: string }): ReactNode {
  const storage = useLiveQuery(StorageDocument, { clientId }).data?.storage;
  return (
    storage && (
      <Text size="sm" c="dimmed">
        {formatSize(storage.usedBytes)} of {storage.quotaBytes / MIB / 1024} GB used
      </Text>
    )
  );
}

export function MyFiles(): ReactNode {
  const { id, isAdmin } = useViewer();
  const clients = useMyClients();
  const online = useOnline();
  const [search, setSearch] = useState('');
  const [whose, setWhose] = useState('');
  const [labels, setLabels] = useState<LabelFilter>({});
  const paging = usePaging([search, whose, labels, online]);
  const narrowed = { ...labels, ...(search && { search }), ...(whose && { clientId: whose }) };
  // Offline, the files that were last seen are narrowed here.
  const filter = { ...(online && narrowed), ...(isAdmin && { clientId: id }) };
  const query = useLiveQuery(MyFilesDocument, { ...FIRST_PAGE, filter, after: paging.variables.after });
  const one =
    clients.length > 1 ? clients.find((client) => client.id === whose) : (clients[0] ?? { clientId: undefined });

  return (
    <Panel title="Your Files" actions={one && <QuotaUsed clientId={one.clientId} />}>
      <FieldRow>
        <SearchBox label="Search your files" value={search} onChange={setSearch} />
        {clients.length > 1 && (
          <NativeSelect
            aria-label="Whose files"
            data={[
              { value: '', label: 'Everyone’s' },
              ...clients.map((client) => ({ value: client.id, label: client.name })),
            ]}
            value={whose}
            onChange={({ currentTarget }) => setWhose(currentTarget.value)}
          />
        )}
        <LabelFilters value={labels} onChange={setLabels} />
      </FieldRow>
      <Loaded query={query} what="your files">
        {({ files }) => {
          const shown = files.nodes.filter((file) => online || matches(file, narrowed));
          return (
            <>
              {shown.length > 0 ? (
                <FileRows label="Your files" sayWhose files={shown} />
              ) : (
                <EmptyState
                  title={Object.keys(narrowed).length > 0 ? 'No file matches that search' : 'No files uploaded yet'}
                />
              )}
              {online ? (
                <Pager paging={paging} page={files} />
              ) : (
                files.pageInfo.hasNextPage && <Text size="sm">Older files show when you are back online.</Text>
              )}
            </>
          );
        }}
      </Loaded>
    </Panel>
  );
}
