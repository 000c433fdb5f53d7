import { Button } from '@mantine/core';
import { useWindowEvent } from '@mantine/hooks';
import { type FileWithPath, fromEvent } from 'file-selector';
import { FolderOpen } from 'lucide-react';
import { type ReactNode, useRef, useState, useSyncExternalStore } from 'react';
import { folderLimits } from '#common/limits';
import { formatCount } from '#common/text';
import { FolderClientsDocument } from '../../../gql/graphql';
import { useLiveQuery } from '../../../lib/apollo/use-live-query';
import { useViewer } from '../../../lib/session/use-session';
import { Loaded, Loading } from '../../../ui/portal/loaded';
import { Notice } from '../../../ui/portal/notice';
import { Panel } from '../../../ui/portal/panel';
import classes from '../files.module.css';
import { FolderMatches } from './folder-matches';
import { folderRun } from './folder-run';
import { readTree, type Tree } from './read-tree';
import { RunProgress } from './run-progress';

const TOO_MANY = `Bring in up to ${formatCount(folderLimits.clients)} clients and ${formatCount(folderLimits.files)} files at a time.`;
const NO_FOLDERS = 'No client’s folder with files in it was found. Choose the folder that holds the clients’ folders.';

function TreePicker({ onPick }: { onPick: (tree: Tree) => void }): ReactNode {
  const input = useRef<HTMLInputElement>(null);
  const [{ reading, refusal }, setState] = useState<{ reading?: boolean; refusal?: string }>({});

  async function take(event: Event): Promise<void> {
    event.preventDefault();
    setState({ reading: true });
    const files = (await fromEvent(event).catch(() => [])) as FileWithPath[];
    if (input.current) input.current.value = '';
    if (files.length > folderLimits.files) return setState({ refusal: TOO_MANY });
    const tree = readTree(files.map((file) => ({ file, path: file.path ?? file.name })));
    const { size } = tree.folders;
    if (size === 0 || size > folderLimits.clients) setState({ refusal: size === 0 ? NO_FOLDERS : TOO_MANY });
    else onPick(tree);
  }
  useWindowEvent('dragover', (event) => event.preventDefault());
  useWindowEvent('drop', take);

  return (
    <>
      <div className={classes.picker}>
        <input
          ref={input}
          hidden
          type="file"
          aria-label="Folder to bring in"
          {...{ webkitdirectory: '' }}
          onChange={(event) => take(event.nativeEvent)}
        />
        <Button variant="outline" leftSection={<FolderOpen size={18} />} onClick={() => input.current?.click()}>
          Choose a folder
        </Button>
        <p>Or drop it here. You see where each folder will go before anything is sent.</p>
      </div>
      {reading && <Loading what="the folders" />}
      {refusal && <Notice tone="error">{refusal}</Notice>}
    </>
  );
}

function Matched({ tree, onLeave }: { tree: Tree; onLeave: () => void }): ReactNode {
  const query = useLiveQuery(FolderClientsDocument, { names: [...tree.folders.keys()] });
  return (
    <Loaded query={query} what="the matches">
      {({ folderClients }) => <FolderMatches tree={tree} matches={folderClients} onLeave={onLeave} />}
    </Loaded>
  );
}

export function FoldersPanel(): ReactNode {
  const { id } = useViewer();
  const run = useSyncExternalStore(folderRun.subscribe, folderRun.get);
  const [tree, setTree] = useState<Tree>();
  return (
    <Panel
      title="Bring In Folders"
      description="For earlier years’ documents, kept as Client/Year/… with each client’s name or code on its folder. They come in as staff-only, and nobody is mailed. A file that a client already has is not added again."
    >
      {run?.ownerId === id ? (
        <RunProgress run={run} />
      ) : tree ? (
        <Matched tree={tree} onLeave={() => setTree(undefined)} />
      ) : (
        <TreePicker onPick={setTree} />
      )}
    </Panel>
  );
}
