import { type ReactNode, useEffect } from 'react';
import { Route, Routes } from 'react-router';
import { useFreshContent } from './fresh-content';
import { Layout } from './layout';
import { shownRoutes } from './routes';

/** There is no Suspense boundary on purpose: the current page stays on screen until the next one's code is here. */
export function Site(): ReactNode {
  // Tells a browser test that the prerendered controls now answer.
  useEffect(() => document.documentElement.setAttribute('data-started', ''), []);
  useFreshContent();
  return (
    <Layout>
      <Routes>
        {shownRoutes().map(({ pattern, Page }) => (
          <Route key={pattern} path={pattern} caseSensitive element={<Page />} />
        ))}
      </Routes>
    </Layout>
  );
}
