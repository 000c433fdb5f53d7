import { ActionIcon } from '@mantine/core';
import { Download } from 'lucide-react';
import type { ReactNode } from 'react';
import { whyHeld } from '#common/files/scan-states';
import type { FileSummaryFragment } from '../../gql/graphql';
import { useOnline } from '../../lib/connection';
import { canDownload } from '../../lib/pwa/platform';

export function DownloadButton({ file, onPreview }: { file: FileSummaryFragment; onPreview: () => void }): ReactNode {
  const online = useOnline();
  const shared = { 'aria-label': `Download ${file.name}`, title: 'Download', children: <Download size={18} /> };
  if (!online || !canDownload() || whyHeld(file.scanState)) return <ActionIcon {...shared} onClick={onPreview} />;
  return <ActionIcon {...shared} component="a" href={`/files/${file.id}`} download />;
}
