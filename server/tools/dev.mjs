// The server, restarted on each change, behind Vite's development server. There is no service worker here.
import { spawn } from 'node:child_process';
import { buildServer, install } from './prepare.mjs';
import { bin, root } from './steps.mjs';

install();
// For the reader, which always runs as it was built.
buildServer();
const env = { ...process.env, PORT: process.env.PORT ?? '3000', APP_URL: 'http://localhost:5173' };
const children = [
  [bin('tsx'), 'watch', '--clear-screen=false', '--tsconfig', 'server/tsconfig.json', 'server/src/cli.ts', 'start'],
  [bin('vite'), '-c', 'client/vite.config.ts', '--strictPort', '--clearScreen', 'false'],
].map(([command = '', ...args]) => spawn(command, args, { cwd: root, env, stdio: ['ignore', 'inherit', 'inherit'] }));

const stop = () => children.forEach((child) => child.kill());
process.on('SIGINT', stop).on('SIGTERM', stop);
for (const child of children) child.on('exit', stop);
