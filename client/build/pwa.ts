import type { PluginOption } from 'vite';
import { VitePWA } from 'vite-plugin-pwa';

/** The service worker, which precaches the files in the build when the bundle closes. The server makes the manifest. */
export function pwa(): PluginOption {
  return VitePWA({
    strategies: 'injectManifest',
    srcDir: 'src',
    filename: 'service-worker.ts',
    injectRegister: false,
    injectManifest: {
      rollupFormat: 'iife',
      globPatterns: ['**/*.{html,js,css,svg}', 'assets/*-latin-wght-*.woff2'],
      globIgnores: ['pdf/**', 'assets/pdf*', 'icon.svg'],
    },
    manifest: false,
  });
}
