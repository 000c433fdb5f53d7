import { Button, Group, NativeSelect } from '@mantine/core';
import type { ReactNode } from 'react';
import { plural } from '#common/text';
import { formatDateTime } from '#common/time';
import { BooksDocument, BooksExportDocument } from '../../../gql/graphql';
import { useAction } from '../../../lib/apollo/use-action';
import { useLiveQuery } from '../../../lib/apollo/use-live-query';
import { useParam } from '../../../lib/use-param';
import { Detail } from '../../../ui/portal/detail';
import { Loaded } from '../../../ui/portal/loaded';
import { Panel, Panels } from '../../../ui/portal/panel';
import { Row, Rows } from '../../../ui/portal/rows';
import { toast } from '../../../ui/portal/toast';
import { DownloadLink } from '../download-link';
import { usePeriod } from './period';
import { BooksSettings } from './settings-forms';

const LAYOUTS = [
  { value: 'quickbooks', label: 'QuickBooks Online' },
  { value: 'xero', label: 'Xero' },
];

function Files({ of }: { of: Record<string, string> }): ReactNode {
  return (
    <Group gap={8}>
      {['Invoices', 'Credits', 'Payments'].map((part) => (
        <DownloadLink
          key={part}
          href={`/exports/books.csv?${new URLSearchParams({ ...of, part: part.toLowerCase() })}`}
        >
          {part}
        </DownloadLink>
      ))}
    </Group>
  );
}

export function Exports(): ReactNode {
  const [asked, setLayout] = useParam('layout');
  const layout = asked === 'xero' ? asked : 'quickbooks';
  const query = useLiveQuery(BooksDocument, {});
  const gather = useAction(BooksExportDocument);
  const { days, fields } = usePeriod();
  async function exportNew(): Promise<void> {
    const outcome = await gather.run({});
    if (outcome.ok) toast.success('The export is ready', 'Download its three files from the top of the list.');
    else toast.error('Nothing was exported', outcome.message);
  }
  return (
    <Panels>
      <NativeSelect
        label="Lay the files out for"
        maw={280}
        data={LAYOUTS}
        value={layout}
        onChange={({ currentTarget }) => setLayout(currentTarget.value)}
      />
      <Panel
        title="Since the Last Export"
        description="Everything that no earlier export held, whatever its date. An export’s files can be downloaded again."
      >
        <Loaded query={query} what="exports">
          {({ books: { unexported, exports } }) => (
            <>
              <div>
                <Button disabled={unexported === 0} loading={gather.busy} onClick={exportNew}>
                  {unexported > 0 ? `Export ${plural(unexported, 'new record')}` : 'Nothing is new'}
                </Button>
              </div>
              {exports.length > 0 && (
                <Rows label="Exports">
                  {exports.map(({ id, createdAt, madeBy }) => (
                    <Row key={id}>
                      <Group gap="8px 32px">
                        <div>
                          {formatDateTime(createdAt)}
                          <Detail>{madeBy}</Detail>
                        </div>
                        <Files of={{ layout, export: id }} />
                      </Group>
                    </Row>
                  ))}
                </Rows>
              )}
            </>
          )}
        </Loaded>
      </Panel>
      <Panel title="A Range of Dates" description="This does not count as an export above.">
        {fields}
        {days && <Files of={{ layout, ...days }} />}
      </Panel>
      <BooksSettings />
    </Panels>
  );
}
