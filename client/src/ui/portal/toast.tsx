import '@mantine/notifications/styles.layer.css';
import { Notifications, notifications } from '@mantine/notifications';
import type { ReactNode } from 'react';

export function Toasts(): ReactNode {
  // At the top, because a phone's tab bar is at the bottom.
  return <Notifications position="top-center" limit={3} portalProps={{ reuseTargetNode: false }} />;
}

function show(title: string, message: string | undefined, color: string, autoClose: number | false): string {
  const closeButtonProps = { 'aria-label': 'Dismiss', size: 44 };
  return notifications.show({ id: `${title} ${message}`, title, message, color, autoClose, closeButtonProps });
}

export const toast = {
  success: (title: string, message?: string): void => void show(title, message, 'var(--success)', 5000),
  error: (title: string, message?: string): void => void show(title, message, 'var(--error)', 10_000),
  waiting: (title: string, message?: string): void => void show(title, message, 'var(--ochre)', 10_000),
  /** Stays until the function that it returns is called. */
  progress(title: string, message: string): () => void {
    const id = show(title, message, 'var(--river)', false);
    return () => void notifications.hide(id);
  },
};
