import type { ReactNode } from 'react';
import { LogosDocument } from '../../../gql/graphql';
import { useLiveQuery } from '../../../lib/apollo/use-live-query';
import { Panel, Split } from '../../../ui/portal/panel';
import { LogoUpload } from './logo-upload';
import { SavedLogos } from './saved-logos';

export function LogosPanel(): ReactNode {
  const query = useLiveQuery(LogosDocument, {});
  return (
    <Split>
      <Panel title="Upload New Logo" description="The default heads each new invoice. It is set on white.">
        <LogoUpload />
      </Panel>
      <SavedLogos query={query} />
    </Split>
  );
}
