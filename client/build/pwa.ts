import type { PluginOption } from 'vite';
import { VitePWA } from 'vite-plugin-pwa';
import { acceptedExtensions, acceptedMediaTypes } from '../../server/common/file-types.ts';
import { firm } from '../../server/common/firm/current.ts';
import { icons } from './icons.ts';

/** The manifest, the icons and the service worker, which precaches the files in the build when the bundle closes. */
export function pwa(): PluginOption {
  return [
    icons(),
    VitePWA({
      strategies: 'injectManifest',
      srcDir: 'src',
      filename: 'service-worker.ts',
      injectRegister: false,
      injectManifest: {
        rollupFormat: 'iife',
        globPatterns: ['**/*.{html,js,css,svg}', 'assets/*-latin-wght-*.woff2', 'icons/icon-192.png'],
        globIgnores: ['pdf/**', 'assets/pdf*'],
      },
      manifest: {
        id: '/client-portal',
        name: firm.name,
        short_name: firm.shortName,
        description: `Send documents to ${firm.name}, with or without a signal.`,
        lang: 'en-CA',
        start_url: '/client-portal',
        scope: '/',
        display: 'standalone',
        theme_color: '#17453b',
        background_color: '#faf8f2',
        share_target: {
          action: '/client-portal/share',
          method: 'POST',
          enctype: 'multipart/form-data',
          params: { files: [{ name: 'files', accept: [...acceptedMediaTypes, ...acceptedExtensions] }] },
        },
        icons: [
          { src: '/icons/icon-192.png', sizes: '192x192', type: 'image/png' },
          { src: '/icons/icon-512.png', sizes: '512x512', type: 'image/png' },
          { src: '/icons/maskable-512.png', sizes: '512x512', type: 'image/png', purpose: 'maskable' },
        ],
      },
    }),
  ];
}
