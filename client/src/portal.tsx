import './ui/theme/base.css';
import { createRoot } from 'react-dom/client';
import { BrowserRouter } from 'react-router';
import { watchForInstallPrompt } from './app/portal/install/install';
import { Portal } from './app/portal/portal';
import { openFor } from './app/portal/signed-in';
import { readOutbox } from './lib/outbox/use-outbox';
import { PORTAL } from './lib/portal-paths';
import { startServiceWorker } from './lib/pwa/updates';
import { session, startSession } from './lib/session/session';
import { followFirm } from './lib/settings';
import { loadTheRest } from './ui/portal/on-demand';

/** How long the page stays blank while the device is read, before it says that it is loading. */
const PATIENCE_MS = 400;

followFirm();
startSession();
void readOutbox();
startServiceWorker();
watchForInstallPrompt();

// Left to the first layout, they would arrive after it and cause a second.
for (const family of ['Public Sans Variable', 'Source Serif 4 Variable']) {
  document.fonts.load(`1em "${family}"`).catch(() => undefined);
}

// Only a client's dashboard can be drawn without the rest.
if (location.pathname + location.search !== PORTAL) void loadTheRest();

const ready = new Promise<void>((resolve) => {
  setTimeout(resolve, PATIENCE_MS);
  const stop = session.subscribe(() => {
    stop();
    const now = session.get();
    const viewer = now.status === 'signed-in' ? now.viewer : undefined;
    if (!viewer || viewer.isAdmin) void loadTheRest();
    if (viewer) void openFor(viewer).finally(resolve);
    else resolve();
  });
});

void ready.then(() => {
  const root = document.getElementById('root');
  if (!root) return;
  createRoot(root).render(
    // Filters are controlled by the address, so it must change in the same render as the field.
    <BrowserRouter useTransitions={false}>
      <Portal />
    </BrowserRouter>,
  );
});
