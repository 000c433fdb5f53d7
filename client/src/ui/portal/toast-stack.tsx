import '@mantine/notifications/styles.layer.css';
import { Notifications } from '@mantine/notifications';
import type { ReactNode } from 'react';

export function ToastStack(): ReactNode {
  // At the top, because a phone's tab bar is at the bottom.
  return <Notifications position="top-center" limit={3} portalProps={{ reuseTargetNode: false }} />;
}
