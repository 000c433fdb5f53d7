import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:net';
import { TLSSocket } from 'node:tls';
import { fileURLToPath } from 'node:url';
import { expect, onTestFinished, test } from 'vitest';
import { openDatabase } from '../../server/src/db/connection';
import { Operation } from '../../server/src/platform/operations/operation.entity';

const certificate = fileURLToPath(new URL('../support/sample-certificate.pem', import.meta.url));

test("a database whose certificate is its provider's own names sslrootcert, which then gets past it", async () => {
  const pem = readFileSync(certificate);
  const heard: string[] = [];
  // It agrees to TLS as PostgreSQL does, and hangs up once it has been greeted.
  const server = createServer((socket) => {
    socket.once('data', () => {
      socket.write('S');
      const secure = new TLSSocket(socket, { isServer: true, key: pem, cert: pem }).on('error', () => undefined);
      secure.once('data', (greeting) => secure.end(() => heard.push(String(greeting))));
    });
  }).listen(0, '127.0.0.1');
  await once(server, 'listening');
  onTestFinished(() => void server.close());
  const url = `postgresql://sample:secret@127.0.0.1:${server.address().port}/sample?sslmode=require`;
  const failureOf = (more: string) => openDatabase({ url: url + more }, [Operation]).catch((error) => error.message);

  expect(await failureOf('')).toMatch(/^Cannot connect to the database in DATABASE_URL: .* add sslrootcert=/);
  expect(heard).toEqual([]);
  expect(await failureOf(`&sslrootcert=${certificate}`)).toMatch(/^Cannot connect to .*: Connection terminated/);
  expect(heard[0]).toContain('sample');
  expect(await failureOf('&sslrootcert=/no/such/ca.pem')).toMatch(/^Cannot connect to .*no\/such\/ca\.pem/);
});
