import './ui/theme/base.css';
import { startTransition } from 'react';
import { createRoot, hydrateRoot } from 'react-dom/client';
import { BrowserRouter } from 'react-router';
import { loadContent } from './app/site/fresh-content';
import { routeAt } from './app/site/routes';
import { Site } from './app/site/site';
import { startServiceWorker } from './lib/pwa/updates';

async function start(root: HTMLElement): Promise<void> {
  await loadContent();
  // If the page's code cannot be fetched, React never starts, and the prerendered page stays readable.
  await routeAt(location.pathname).load();
  const site = (
    <BrowserRouter>
      <Site />
    </BrowserRouter>
  );
  startTransition(() => {
    // The not-found page was rendered for another address, and in development nothing was rendered.
    if (root.dataset.path === location.pathname) hydrateRoot(root, site);
    else createRoot(root).render(site);
  });
}

// Installing fetches the whole site, which would compete with this page for the processor as it starts.
startServiceWorker(1000);
const root = document.getElementById('root');
if (root) void start(root);
