import type { Plugin, PluginOption, Rolldown } from 'vite';
import { VitePWA } from 'vite-plugin-pwa';
import { chunkOf } from './page-assets.ts';

/** The `import()`s that only staff follow. Whatever can be reached without them is kept on every device. */
const STAFF_DOORS = [
  'app/portal/staff-shell.tsx',
  'features/documents/filing/filing-dialog.tsx',
  'features/signing/in-person.tsx',
];

function staffFilesIn(bundle: Rolldown.OutputBundle): Set<string> {
  const chunks = Object.values(bundle).filter((file) => file.type === 'chunk');
  const doors = STAFF_DOORS.map((source) => chunkOf(bundle, source).fileName);
  const reached = new Set(chunks.filter(({ isEntry }) => isEntry));
  for (const { imports, dynamicImports } of reached) {
    const next = [...imports, ...dynamicImports.filter((name) => !doors.includes(name))];
    for (const chunk of chunks) if (next.includes(chunk.fileName)) reached.add(chunk);
  }
  const filesOf = (chunk: Rolldown.OutputChunk): string[] => [
    chunk.fileName,
    ...(chunk.viteMetadata?.importedCss ?? []),
  ];
  const everyones = new Set([...reached].flatMap(filesOf));
  return new Set(chunks.flatMap(filesOf).filter((name) => !everyones.has(name)));
}

/** The service worker, which precaches the site and the client's portal. The server makes the manifest. */
export function pwa(): PluginOption {
  let staffFiles = new Set<string>();
  const findStaffFiles: Plugin = {
    name: 'staff-files',
    writeBundle(_options, bundle) {
      staffFiles = staffFilesIn(bundle);
    },
  };
  const worker = VitePWA({
    strategies: 'injectManifest',
    srcDir: 'src',
    filename: 'service-worker.ts',
    injectRegister: false,
    injectManifest: {
      rollupFormat: 'iife',
      globPatterns: ['**/*.{html,js,css,svg}', 'assets/*-latin-wght-*.woff2'],
      globIgnores: ['pdf/**', 'assets/pdf*', 'icon.svg'],
      manifestTransforms: [(files) => ({ manifest: files.filter(({ url }) => !staffFiles.has(url)) })],
    },
    manifest: false,
  });
  return [findStaffFiles, worker];
}
