import { notifications, useNotifications } from '@mantine/notifications';
import { type ReactNode, useState } from 'react';
import { later } from './on-demand';

const ToastStack = later(async () => (await import('./toast-stack')).ToastStack, null);

/** Nothing is drawn before the first toast. */
export function Toasts(): ReactNode {
  const [used, setUsed] = useState(false);
  if (useNotifications().notifications.length > 0 && !used) setUsed(true);
  return used && <ToastStack />;
}

function show(title: string, message: string | undefined, color: string, autoClose: number | false): string {
  const closeButtonProps = { 'aria-label': 'Dismiss', size: 44 };
  return notifications.show({ id: `${title} ${message}`, title, message, color, autoClose, closeButtonProps });
}

export const toast = {
  success: (title: string, message?: string): void => void show(title, message, 'var(--success)', 5000),
  error: (title: string, message?: string): void => void show(title, message, 'var(--error)', 10_000),
  waiting: (title: string, message?: string): void => void show(title, message, 'var(--ochre)', 10_000),
  clear: (): void => notifications.clean(),
  /** Stays until the function that it returns is called. */
  progress(title: string, message: string): () => void {
    const id = show(title, message, 'var(--river)', false);
    return () => void notifications.hide(id);
  },
};
