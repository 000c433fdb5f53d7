import { mkdir, mkdtemp, readFile, rm, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { build, type Plugin, type PluginOption, type ResolvedConfig } from 'vite';
import type * as Renderer from '../src/prerender.tsx';
import { robots, rss, sitemap } from './discovery.ts';
import { assetTags, VITE_TAGS } from './page-assets.ts';
import { sharingImage } from './sharing-image.ts';

/** Builds src/prerender.tsx for Node, inside node_modules so that it finds its packages. */
async function renderPages(config: ResolvedConfig, plugins: PluginOption): Promise<Renderer.RenderedPage[]> {
  await mkdir(config.cacheDir, { recursive: true });
  const outDir = await mkdtemp(join(config.cacheDir, 'prerender-'));
  try {
    await build({
      configFile: false,
      root: config.root,
      logLevel: 'warn',
      plugins: [plugins],
      build: {
        ssr: 'src/prerender.tsx',
        outDir,
        emptyOutDir: true,
        copyPublicDir: false,
        assetsInlineLimit: 0,
        rolldownOptions: { output: { entryFileNames: '[name].mjs', chunkFileNames: '[name]-[hash].mjs' } },
      },
    });
    const renderer: typeof Renderer = await import(pathToFileURL(join(outDir, 'prerender.mjs')).href);
    return await renderer.renderPages();
  } finally {
    await rm(outDir, { recursive: true, force: true });
  }
}

/** Writes every public page as HTML, with what crawlers and feeds read, before the service worker lists the files to keep offline. */
export function prerender(sourcePlugins: () => PluginOption): Plugin {
  let config: ResolvedConfig;
  return {
    name: 'prerender',
    apply: 'build',
    configResolved(resolved) {
      config = resolved;
    },
    async writeBundle({ dir = config.build.outDir }, bundle) {
      async function write(path: string, content: string | Buffer): Promise<void> {
        await mkdir(dirname(join(dir, path)), { recursive: true });
        await writeFile(join(dir, path), content);
      }

      const template = (await readFile(join(dir, 'index.html'), 'utf8')).replace(VITE_TAGS, '');
      const pages = await renderPages(config, sourcePlugins());
      for (const { path, routeFile, head, body } of pages) {
        // Replacer functions, because "$" in a replacement string has a meaning and these pages are full of prices.
        const html = template
          .replace('</head>', () => `${head}\n${assetTags(bundle, routeFile)}\n</head>`)
          .replace('<div id="root"></div>', () => `<div id="root" data-path="${path}">${body}</div>`);
        await write(path === '/' ? 'index.html' : `${path}.html`, html);
      }

      const metas = pages.map(({ meta }) => meta);
      await write('robots.txt', robots());
      await write('sitemap.xml', sitemap(metas));
      await write('rss.xml', rss(metas));
      const canonical = pages.filter(({ path, meta }) => path === meta.path);
      await Promise.all(
        canonical.map(async ({ meta, sharing }) =>
          write(sharing.path, await sharingImage(meta.title, sharing.backdrop)),
        ),
      );
    },
  };
}
