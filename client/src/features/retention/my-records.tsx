import type { ReactNode } from 'react';
import { displayName } from '#common/text';
import { MyRecordsDocument } from '../../gql/graphql';
import { useLiveQuery } from '../../lib/apollo/use-live-query';
import { useOnline } from '../../lib/connection';
import { useViewer } from '../../lib/session/use-session';
import { Panel } from '../../ui/portal/panel';
import { Row, Rows } from '../../ui/portal/rows';
import { DownloadRecords } from './download-records';

/** For a client's own profile. */
export function MyRecords(): ReactNode {
  const online = useOnline();
  const { data } = useLiveQuery(MyRecordsDocument, {}, { skip: useViewer().isAdmin });
  if (!data?.myClients.length) return null;
  const description = `Your documents, messages, answers and invoices, in one ZIP file.${online ? '' : ' Downloading needs a connection.'}`;
  return (
    <Panel title="Your Records" description={description}>
      <Rows label="Your records">
        {data.myClients.map(({ id, account }) => (
          <Row
            key={id}
            actions={
              <DownloadRecords clientId={id} label={`Download all records of ${displayName(account)}`}>
                Download all
              </DownloadRecords>
            }
          >
            {displayName(account)}
          </Row>
        ))}
      </Rows>
    </Panel>
  );
}
