import { execFileSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { parse } from 'yaml';
import { readConfig } from '../../server/src/platform/config';

const read = (path: string) => readFileSync(new URL(`../../${path}`, import.meta.url), 'utf8');
const { services } = parse(read('docker-compose.yml'), { merge: true });

test.each(['https://www.example.com', 'https://www.example.com/', 'https://example.com:8443/'])(
  'Caddy is given the same site as the app for APP_URL=%s',
  (APP_URL) => {
    const folder = mkdtempSync(join(tmpdir(), 'qs-caddy-'));
    onTestFinished(() => rmSync(folder, { recursive: true }));
    writeFileSync(join(folder, 'caddy'), '#!/bin/sh\nprintf %s "$APP_URL"', { mode: 0o700 });
    // Compose turns $$ into $.
    const [program, ...args] = services.caddy.command.map((word: string) => word.replaceAll('$$', () => '$'));
    const env = { APP_URL, PATH: `${folder}:${process.env.PATH}` };
    expect(String(execFileSync(program, args, { env }))).toBe(readConfig({ APP_URL }).appUrl);
  },
);

test("clamd's copies of documents are kept in memory", () => {
  const [, folder] = /^TemporaryDirectory (.+)$/m.exec(read('server/deploy/clamd.conf')) ?? [];
  expect(services.clamav.tmpfs.map((mount: string) => mount.split(':')[0])).toContain(folder);
});
