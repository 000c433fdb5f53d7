import { Button } from '@mantine/core';
import type { ReactNode } from 'react';
import { Notice } from './notice';

/** In place of a screen that failed to load or draw. */
export function NotShown(): ReactNode {
  const reload = <Button onClick={() => location.reload()}>Reload</Button>;
  return (
    <Notice tone="error" title="This screen could not be shown" action={reload}>
      Files saved on this device are safe. Check your connection, then reload.
    </Notice>
  );
}
