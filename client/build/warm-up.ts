import type { Plugin } from 'vite';
import { chunkOf } from './page-assets.ts';

/** Puts src/warm-up.ts first in the portal's page. Named in the page's source, it would be bundled with the rest. */
export function warmUp(): Plugin {
  return {
    name: 'warm-up',
    transformIndexHtml: {
      order: 'post',
      handler(html, { path, bundle }) {
        if (!bundle || path !== '/portal.html') return html;
        const script = `<script async src="/${chunkOf(bundle, 'warm-up.ts').fileName}"></script>`;
        return html.replace('<script type="module"', `${script}\n    $&`);
      },
    },
  };
}
