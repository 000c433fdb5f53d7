import { Button } from '@mantine/core';
import type { ReactNode } from 'react';
import { useOnline } from '../../lib/connection';
import { useMay } from '../../lib/session/use-session';

/** Downloads a file from /exports, which the session cookie opens. */
export function ExportButton({ file, ofOneClient }: { file: string; ofOneClient?: boolean }): ReactNode {
  const online = useOnline();
  if (!useMay('wholeFirm') && !ofOneClient) return null;
  return (
    <Button
      variant="outline"
      size="sm"
      component="a"
      href={online ? `/exports/${file}` : undefined}
      download
      disabled={!online}
    >
      Export CSV
    </Button>
  );
}
