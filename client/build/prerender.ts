import { readdir, readFile, rm, writeFile } from 'node:fs/promises';
import { basename, join } from 'node:path';
import { build, type Plugin, type PluginOption, type ResolvedConfig } from 'vite';
import type { PageShell } from '../../server/common/published.ts';
import { assetTags, chunkOf, VITE_TAGS } from './page-assets.ts';

/** Leaves in dist/pages what the server draws the public pages with. React is bundled, since a package installs none. */
export function prerender(sourcePlugins: () => PluginOption): Plugin {
  let config: ResolvedConfig;
  return {
    name: 'prerender',
    apply: 'build',
    configResolved(resolved) {
      config = resolved;
    },
    async writeBundle({ dir = config.build.outDir }, bundle) {
      const outDir = join(dir, '../pages');
      await build({
        configFile: false,
        root: config.root,
        logLevel: 'warn',
        plugins: [sourcePlugins()],
        define: { 'process.env.NODE_ENV': '"production"' },
        ssr: { noExternal: true },
        build: {
          ssr: 'src/prerender.tsx',
          outDir,
          emptyOutDir: true,
          copyPublicDir: false,
          assetsInlineLimit: 0,
          rolldownOptions: { output: { entryFileNames: '[name].mjs', chunkFileNames: '[name]-[hash].mjs' } },
        },
      });

      const routeFiles = (await readdir(join(config.root, 'src/app/routes'))).map((name) => basename(name, '.tsx'));
      const shell: PageShell = {
        template: (await readFile(join(dir, 'index.html'), 'utf8')).replace(VITE_TAGS, ''),
        script: `/${chunkOf(bundle, 'main.tsx').fileName}`,
        assets: Object.fromEntries(routeFiles.map((file) => [file, assetTags(bundle, file)])),
      };
      await writeFile(join(outDir, 'shell.json'), JSON.stringify(shell));
      await rm(join(dir, 'index.html'));
    },
  };
}
