import { Button, Menu } from '@mantine/core';
import type { ReactNode } from 'react';
import { Link, useSearchParams } from 'react-router';
import { SECOND_MS } from '#common/limits';
import { formatCount } from '#common/text';
import { formatDateTime } from '#common/time';
import { type FileFilter, InboxWorkDocument } from '../../../gql/graphql';
import { useLiveQuery } from '../../../lib/apollo/use-live-query';
import { adminPath } from '../../../lib/portal-paths';
import { ClientDownloads, DownloadItem, DownloadMenu } from '../download-menu';

export function InboxActions({ filter }: { filter: FileFilter }): ReactNode {
  const { data, retry } = useLiveQuery(InboxWorkDocument, { filter: { ...filter, reviewed: false } });
  const { count = 0, lastDownloadAt } = data?.filesToDownload ?? {};
  const { panel: _, ...narrowed } = Object.fromEntries(useSearchParams()[0]);
  const what = lastDownloadAt ? 'New since my last download' : 'New in the last 30 days';
  return (
    <>
      <Link to={adminPath('folders')}>Bring in folders</Link>
      <DownloadMenu>
        {count > 0 ? (
          <DownloadItem href="/files/new.zip" onClick={() => void setTimeout(retry, 3 * SECOND_MS)}>
            {what}, from all clients ({formatCount(count)})
          </DownloadItem>
        ) : (
          <Menu.Item disabled>{what} (none)</Menu.Item>
        )}
        {lastDownloadAt && (
          <DownloadItem href="/files/new.zip?again">
            My download of {formatDateTime(lastDownloadAt)}, again
          </DownloadItem>
        )}
        {filter.clientId && <ClientDownloads clientId={String(filter.clientId)} taxYear={filter.taxYear} />}
      </DownloadMenu>
      {Boolean(data?.files.totalCount) && (
        <Button size="sm" component={Link} to={adminPath('review', narrowed)}>
          Review new files
        </Button>
      )}
    </>
  );
}
