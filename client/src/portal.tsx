import './ui/theme/base.css';
import { createRoot } from 'react-dom/client';
import { BrowserRouter } from 'react-router';
import { watchForInstallPrompt } from './app/portal/install/install';
import { Portal } from './app/portal/portal';
import { PORTAL } from './lib/portal-paths';
import { startServiceWorker } from './lib/pwa/updates';
import { session, startSession } from './lib/session/session';
import { followFirm } from './lib/settings';
import { loadTheRest } from './ui/portal/on-demand';

followFirm();
startSession();
startServiceWorker();
watchForInstallPrompt();
// Only a client's dashboard can be drawn without the rest.
if (location.pathname + location.search !== PORTAL) void loadTheRest();
session.subscribe(() => {
  const now = session.get();
  if (now.status === 'signed-out' || (now.status === 'signed-in' && now.viewer.isAdmin)) void loadTheRest();
});

const root = document.getElementById('root');
if (root) {
  createRoot(root).render(
    // Filters are controlled by the address, so it must change in the same render as the field.
    <BrowserRouter useTransitions={false}>
      <Portal />
    </BrowserRouter>,
  );
}
