import type { ReactNode } from 'react';
import { ClientsPanel } from '../../features/clients/clients-panel';
import { ImportPanel } from '../../features/clients/import/import-panel';
import { useMay } from '../../lib/session/use-session';
import { useParam } from '../../lib/use-param';
import { ClientPage } from './client-page';

export function ClientsScreen(): ReactNode {
  const [clientId] = useParam('client');
  const [view] = useParam('view');
  if (useMay('everyClient') && view === 'import') return <ImportPanel />;
  // The key keeps what was typed or picked for one client from being sent to the next.
  return clientId ? <ClientPage key={clientId} clientId={clientId} /> : <ClientsPanel />;
}
