#!/usr/bin/env node
import { existsSync } from 'node:fs';

// A checkout builds what has changed. A package or an image comes built, without the source or these tools.
if (existsSync(new URL('../src', import.meta.url))) {
  const { buildClient, buildServer, install } = await import('./prepare.mjs');
  install();
  buildServer();
  if (process.argv[2] === 'start') buildClient();
}
// In this same process, so that signals reach the server and its exit code is ours.
await import(new URL('../../dist/server/cli.js', import.meta.url).href);
