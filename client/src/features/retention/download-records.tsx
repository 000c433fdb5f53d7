import { Button } from '@mantine/core';
import type { ReactNode } from 'react';
import { useOnline } from '../../lib/connection';

interface DownloadRecordsProps {
  clientId: string;
  /** With staff's notes and the history. */
  forStaff?: boolean;
  label?: string;
  children: string;
}

export function DownloadRecords({ clientId, forStaff, label, children }: DownloadRecordsProps): ReactNode {
  const online = useOnline();
  const href = `/exports/client.zip?client=${clientId}${forStaff ? '' : '&for=client'}`;
  return (
    <Button
      variant="outline"
      component="a"
      href={online ? href : undefined}
      download
      disabled={!online}
      aria-label={label}
    >
      {children}
    </Button>
  );
}
