import { Button, Group } from '@mantine/core';
import { type ReactNode, useState } from 'react';
import { displayName, listed, plural } from '#common/text';
import type { PersonFragment } from '../../../gql/graphql';
import { useViewer } from '../../../lib/session/use-session';
import { ClientPicker } from '../../../ui/portal/client-picker';
import { type Column, DataTable } from '../../../ui/portal/data-table';
import { Detail } from '../../../ui/portal/detail';
import { Notice } from '../../../ui/portal/notice';
import { Status } from '../../../ui/portal/status';
import { startRun } from './folder-run';
import type { Tree, TreeFile } from './read-tree';

interface FolderRow {
  id: string;
  files: TreeFile[];
  client: PersonFragment | null;
}

interface FolderMatchesProps {
  tree: Tree;
  /** In the order of the tree's folders. */
  matches: (PersonFragment | null)[];
  onLeave: () => void;
}

const yearsOf = (files: TreeFile[]): string =>
  [...new Set(files.map(({ taxYear }) => String(taxYear ?? 'No year')))].sort().join(', ');

/** Each folder beside the client that it will go to. Nothing is sent until staff say so. */
export function FolderMatches({ tree, matches, onLeave }: FolderMatchesProps): ReactNode {
  const viewer = useViewer();
  const [chosen, setChosen] = useState(new Map<string, PersonFragment | null>());
  const [changing, setChanging] = useState<string>();
  const rows = [...tree.folders]
    .map(([id, files], at) => ({
      id,
      files,
      isMatched: Boolean(matches[at]),
      client: (chosen.has(id) ? chosen.get(id) : matches[at]) ?? null,
    }))
    .sort((a, b) => Number(a.isMatched) - Number(b.isMatched) || a.id.localeCompare(b.id));
  const planned = rows.flatMap(({ client, files }) =>
    client ? files.map((file) => ({ ...file, clientId: client.id })) : [],
  );
  const unmatched = rows.filter(({ client }) => !client).length;

  function clientCell({ id, client }: FolderRow): ReactNode {
    if (changing === id) {
      const choose = (person: PersonFragment | null): void => setChosen(new Map(chosen).set(id, person));
      return (
        <ClientPicker
          aria-label={`Client for ${id}`}
          placeholder="Leave it out"
          value={client?.id ?? ''}
          onChange={choose}
        />
      );
    }
    if (!client) return <Status tone="waiting">No client, so it is left out</Status>;
    return (
      <>
        {displayName(client)}
        <Detail>{client.email}</Detail>
      </>
    );
  }

  const columns: Column<FolderRow>[] = [
    { heading: 'Folder', cell: ({ id }) => <strong>{id}</strong> },
    { heading: 'Years', cell: ({ files }) => yearsOf(files) },
    { heading: 'Files', kind: 'figure', cell: ({ files }) => files.length },
    { heading: 'Client', cell: clientCell },
    {
      heading: 'Actions',
      kind: 'actions',
      cell: ({ id, client }) =>
        changing !== id && (
          <Button variant="subtle" size="sm" aria-label={`Choose the client for ${id}`} onClick={() => setChanging(id)}>
            {client ? 'Change' : 'Choose'}
          </Button>
        ),
    },
  ];

  function start(): void {
    void startRun(viewer.id, planned);
    onLeave();
  }

  const { loose } = tree;
  return (
    <>
      {loose.length > 0 && (
        <Notice tone="waiting" title={`${plural(loose.length, 'file')} in no client’s folder, and left out`}>
          {listed(loose.length > 5 ? [...loose.slice(0, 5), 'more'] : loose)}
        </Notice>
      )}
      <Group gap={8}>
        <Button disabled={planned.length === 0} onClick={start}>
          Bring in {plural(planned.length, 'file')}
        </Button>
        <Button variant="outline" onClick={onLeave}>
          Cancel
        </Button>
        {unmatched > 0 && <Status tone="waiting">{plural(unmatched, 'folder')} with no client</Status>}
      </Group>
      <DataTable label="Folders" columns={columns} rows={rows} />
    </>
  );
}
