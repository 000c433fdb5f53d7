import './ui/theme/base.css';
import { createRoot } from 'react-dom/client';
import { BrowserRouter } from 'react-router';
import { watchForInstallPrompt } from './app/portal/install/install';
import { Portal } from './app/portal/portal';
import { startServiceWorker } from './lib/pwa/updates';
import { startSession } from './lib/session/session';
import { followFirm } from './lib/settings';

followFirm();
startSession();
startServiceWorker();
watchForInstallPrompt();

const root = document.getElementById('root');
if (root) {
  createRoot(root).render(
    // Filters are controlled by the address, so it must change in the same render as the field.
    <BrowserRouter useTransitions={false}>
      <Portal />
    </BrowserRouter>,
  );
}
