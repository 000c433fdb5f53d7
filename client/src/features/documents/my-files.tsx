import { Text } from '@mantine/core';
import { type ReactNode, useState } from 'react';
import { formatSize } from '#common/files/size';
import { MIB } from '#common/limits';
import { foldForSearch, searchWords } from '#common/text';
import { type FileSummaryFragment, MyFilesDocument, StorageDocument } from '../../gql/graphql';
import { useKept } from '../../lib/apollo/use-kept';
import { useLiveQuery } from '../../lib/apollo/use-live-query';
import { useOnline } from '../../lib/connection';
import { useViewer } from '../../lib/session/use-session';
import { EmptyState } from '../../ui/portal/empty-state';
import { Loaded } from '../../ui/portal/loaded';
import { Pager, usePaging } from '../../ui/portal/pager';
import { FieldRow, Panel } from '../../ui/portal/panel';
import { SearchBox } from '../../ui/portal/search-box';
import { FileRows } from './file-rows';
import { firstPage } from './sending/file-kind';

export function useKeptFileList(total: number | undefined): void {
  useKept(MyFilesDocument, firstPage(useViewer().id), total);
}

function matches({ name, notes }: FileSummaryFragment, search: string): boolean {
  const text = foldForSearch(`${name} ${notes ?? ''}`);
  return searchWords(search).every((word) => text.includes(word));
}

function QuotaUsed(): ReactNode {
  const storage = useLiveQuery(StorageDocument, {}).data?.storage;
  return (
    storage && (
      <Text size="sm" c="dimmed">
        {formatSize(storage.usedBytes)} of {storage.quotaBytes / MIB / 1024} GB used
      </Text>
    )
  );
}

export function MyFiles(): ReactNode {
  const { id } = useViewer();
  const online = useOnline();
  const [search, setSearch] = useState('');
  const paging = usePaging([search, online]);
  // Offline, the search runs over the files that were last seen.
  const filter = online && search ? { clientId: id, search } : { clientId: id };
  const query = useLiveQuery(MyFilesDocument, { ...firstPage(id), filter, after: paging.variables.after });

  return (
    <Panel title="Your Files" actions={<QuotaUsed />}>
      <FieldRow>
        <SearchBox label="Search your files" value={search} onChange={setSearch} />
      </FieldRow>
      <Loaded query={query} what="your files">
        {({ files }) => {
          const shown = files.nodes.filter((file) => online || matches(file, search));
          return (
            <>
              {shown.length > 0 ? (
                <FileRows label="Your files" files={shown} />
              ) : (
                <EmptyState title={search ? 'No file matches that search' : 'No files uploaded yet'} />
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
