import { fileURLToPath } from 'node:url';
import react from '@vitejs/plugin-react';
import { defineConfig } from 'vite';
import { compileHints } from './build/compile-hints.ts';
import { compress } from './build/compress.ts';
import { development } from './build/development.ts';
import { operations } from './build/operations.ts';
import { pdfAssets } from './build/pdf-assets.ts';
import { prerender } from './build/prerender.ts';
import { pwa } from './build/pwa.ts';
import { warmUp } from './build/warm-up.ts';

const here = (path: string): string => fileURLToPath(new URL(path, import.meta.url));

export default defineConfig({
  root: here('.'),
  plugins: [
    react(),
    operations(),
    prerender(react),
    pdfAssets(),
    compileHints(),
    warmUp(),
    pwa(),
    compress(),
    development(),
  ],
  build: {
    outDir: here('../dist/client'),
    emptyOutDir: true,
    // A data: URL would need a looser content security policy.
    assetsInlineLimit: 0,
    reportCompressedSize: false,
    // The portal is its own page, so no script that a public page loads ever shares a document with tax records.
    rolldownOptions: {
      input: {
        site: here('index.html'),
        portal: here('portal.html'),
        boot: here('src/boot.ts'),
        'warm-up': here('src/warm-up.ts'),
      },
    },
  },
});
