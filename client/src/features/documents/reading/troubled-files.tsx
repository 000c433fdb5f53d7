import type { ReactNode } from 'react';
import type { FileSummaryFragment } from '../../../gql/graphql';
import { Panel } from '../../../ui/portal/panel';
import { FileRows } from '../file-rows';

/** For a client's home: the files that we cannot open, or that seem to be the wrong ones. */
export function TroubledFiles({ files = [] }: { files?: FileSummaryFragment[] }): ReactNode {
  return (
    files.length > 0 && (
      <Panel title="Please Check These Files">
        <FileRows label="Files to check" sayWhose files={files} />
      </Panel>
    )
  );
}
