import { request } from 'node:http';
import { getIntrospectionQuery } from 'graphql';
import { describe, expect, test } from 'vitest';
import { HOUR_MS, MIB } from '#common/limits';
import { describeUpload, FILE_UPLOAD } from '../support/api-client';
import { pdfBytes } from '../support/sample-files';
import { useTestApp } from '../support/test-app';
import { routes } from './access-table';

const app = useTestApp();

const calls = (count: number, field: string) =>
  Array.from({ length: count }, (_, index) => `a${index}: ${field}`).join(' ');

describe('GraphQL', () => {
  test('each top-level field is one call, and an operation that passes the rate limit runs none of them', async () => {
    const visitor = app.visitor();
    const ask = (count: number) => visitor.request(`{ ${calls(count, '__typename')} }`);
    for (const count of [15, 15, 15, 14]) expect((await ask(count)).status).toBe(200);
    expect(await ask(2)).toEqual({
      status: 429,
      errors: [{ message: expect.any(String), extensions: { code: 'RATE_LIMITED', retryAfterSeconds: 300 } }],
    });
  });

  test('the addresses of one IPv6 network share a limit', async () => {
    const from = (address: string) =>
      Object.assign(app.visitor(), { address }).request(`{ ${calls(15, '__typename')} }`);
    for (const host of ['::1', '::2', ':0:3:0:0:3', ':0000:ffff::'])
      expect((await from(`2001:DB8:1${host}`)).status).toBe(200);
    expect([(await from('2001:db8:1::5')).status, (await from('2001:db8:1:1::5')).status]).toEqual([429, 200]);
  });

  test('an operation past a limit is refused by name, as JSON or beside a chunk', async () => {
    const errors = [
      { message: 'This operation has 16 aliases. The limit is 15.', extensions: { code: 'OPERATION_TOO_LARGE' } },
    ];
    expect(await app.visitor().request(`{ ${calls(16, '__typename')} }`)).toEqual({ status: 400, errors });
    const bytes = pdfBytes(MIB);
    const query = FILE_UPLOAD.replace('receivedBytes', calls(16, 'receivedBytes'));
    const response = await (await app.admin()).multipart(query, { ...describeUpload(bytes), offset: 0 }, bytes);
    expect([response.status, await response.json()]).toEqual([400, { errors }]);
  });

  test('a batch and a query in a URL are refused', async () => {
    const body = JSON.stringify([{ query: '{ __typename }' }]);
    const headers = { 'content-type': 'application/json' };
    expect((await app.visitor().fetch('/graphql', { method: 'POST', headers, body })).status).toBe(400);
    const response = await app.visitor().fetch('/graphql?query={__typename}', { headers });
    expect([response.status, response.headers.get('allow')]).toEqual([405, 'POST']);
  });

  test('a multipart body that is too large is refused by its stated length, or cut off if it states none', async () => {
    const { token } = await app.admin();
    const send = (more: object, body: Buffer) =>
      new Promise((resolve) => {
        const headers = {
          authorization: `Bearer ${token}`,
          'apollo-require-preflight': 'true',
          'content-type': 'multipart/form-data; boundary=sample',
          ...more,
        };
        const sending = request(`${app.server.url}/graphql`, { method: 'POST', headers, agent: false });
        sending.on('error', () => resolve('cut off')).write(body);
        sending.on('response', ({ statusCode }) => resolve([statusCode, void sending.destroy()][0]));
      });
    expect(await send({ 'content-length': 100 * MIB }, Buffer.alloc(10))).toBe(413);
    expect(await send({}, Buffer.alloc(18 * MIB))).toBe('cut off');
  });

  test('trial mode answers the standard introspection query', async () => {
    expect((await app.visitor().query(getIntrospectionQuery()))['__schema'].queryType.name).toBe('Query');
  });
});

describe('policy reports', () => {
  const send = (type: string, body: unknown, from = app.visitor()) =>
    from.fetch('/csp-report', {
      method: 'POST',
      headers: { 'content-type': type, 'user-agent': 'Sender' },
      body: JSON.stringify(body),
    });
  const recorded = async (address: string) =>
    (await app.sql("select detail from security_event where kind = 'csp_violation' and address = $1", [address])).map(
      (row) => row.detail,
    );
  const listed = (blockedURL: string, more = {}) => ({
    type: 'csp-violation',
    body: { effectiveDirective: 'img-src', blockedURL, sourceFile: null, ...more },
  });
  const [blocked, page] = ['https://user:secret@example.com/a.png?key=secret', 'https://example.org/reset#secret'];
  const line = 'img-src blocked https://example.com/a.png';
  const policy = "default-src 'self'; ".repeat(35).trim();

  test.each([
    [
      'application/csp-report',
      {
        'csp-report': {
          'violated-directive': "img-src 'self'",
          'blocked-uri': blocked,
          'document-uri': page,
          'source-file': page,
          'line-number': 7,
          'column-number': 2,
          'original-policy': 'report-uri /r?key=secret; img-src a',
        },
      },
      `${line} on https://example.org/reset from https://example.org/reset:7:2 in Sender under the policy report-uri /r; img-src a`,
    ],
    [
      'application/reports+json',
      [
        ...Array(2).fill({ ...listed(blocked, { originalPolicy: policy }), user_agent: 'Sample' }),
        { type: 'deprecation', body: {} },
        listed('inline', { sourceFile: 'chrome-extension' }),
      ],
      `${line} in Sample under the policy ${policy}`,
    ],
    [
      'application/json',
      {
        blockedURI: blocked,
        violatedDirective: 'img-src',
        originalPolicy: "default-src 'self'",
        sourceFile: page,
        lineNumber: 7,
        columnNumber: 2,
        timestamp: '2026-01-01T00:00:00Z',
        userAgent: 'Sample',
      },
      `${line} from https://example.org/reset:7:2 at 2026-01-01T00:00:00.000Z in Sample under the policy default-src 'self'`,
    ],
    ['application/json', { blockedURI: blocked, violatedDirective: 'img-src', timestamp: 'soon' }, `${line} in Sender`],
  ])('%s is recorded, without the secrets in its addresses', async (type, body, detail) => {
    const browser = app.visitor();
    expect((await send(type, body, browser)).status).toBe(204);
    expect(await recorded(browser.address)).toEqual([detail]);
  });

  test('what is no report, too large or too frequent is refused', async () => {
    const browser = app.visitor();
    expect((await send('application/json', { other: 1 }, browser)).status).toBe(400);
    expect((await send('text/plain', [listed(blocked)], browser)).status).toBe(400);
    expect((await send('application/json', [listed('x'.repeat(70_000))], browser)).status).toBe(413);
    for (let sent = 3; sent < 10; sent++) expect((await send('application/json', [], browser)).status).toBe(204);
    const refused = await send('application/json', [listed(blocked)], browser);
    expect([refused.status, refused.headers.get('retry-after')]).toEqual([429, '300']);
    expect(await recorded(browser.address)).toEqual([]);
  });

  test('many senders together add at most 60 lines an hour to the security log', async () => {
    app.advance(HOUR_MS);
    const since = app.now();
    const report = Array.from({ length: 20 }, (_, index) => listed(`https://example.com/${index}`));
    const statuses = [];
    for (let sender = 0; sender < 13; sender++) statuses.push((await send('application/json', report)).status);
    expect(statuses).toEqual([...Array(12).fill(204), 429]);
    const kept = "select from security_event where kind = 'csp_violation' and created_at >= $1";
    expect(await app.sql(kept, [since])).toHaveLength(60);
  });
});

test('no route may be cached, sniffed, framed or read from another origin, whoever asks', async () => {
  for (const person of [app.visitor(), await app.admin()]) {
    for (const route of Object.keys(routes)) {
      const [method = '', path = ''] = route.replace('ALL', 'POST').split(' ');
      const response = await person.fetch(path, { method, headers: { origin: 'https://example.org' } });
      await response.arrayBuffer();
      expect(Object.fromEntries(response.headers), route).toMatchObject({
        'cache-control': path === '/settings.json' ? 'no-cache' : 'no-store',
        'content-security-policy': expect.stringContaining("frame-ancestors 'none'"),
        'x-content-type-options': 'nosniff',
        'cross-origin-resource-policy': 'same-origin',
        'referrer-policy': 'no-referrer',
      });
      expect(['access-control-allow-origin', 'x-powered-by'].filter((name) => response.headers.has(name))).toEqual([]);
    }
  }
});

test('without clamd a file is not held, and says that it was not scanned', async () => {
  const admin = await app.admin();
  const { file } = await admin.upload();
  expect(await admin.query(`{ file(id: "${file.id}") { scanState } scanStatus { enabled } }`)).toEqual({
    file: { scanState: 'NOT_SCANNED' },
    scanStatus: { enabled: false },
  });
  expect(await admin.download(file.id)).toHaveLength(file.size);
});

test('production enforces and reports its policy, insists on HTTPS, and gives no hint of the schema', async () => {
  await app.restart({ APP_URL: 'https://portal.example.com' }, { mode: 'production' });
  const { headers } = await app.visitor().fetch('/healthz');
  expect(headers.get('strict-transport-security')).toBe('max-age=31536000; includeSubDomains');
  expect(headers.get('reporting-endpoints')).toBe('csp="/csp-report"');
  expect(headers.get('content-security-policy')?.split(';')).toEqual(
    expect.arrayContaining([
      "default-src 'self'",
      "script-src 'self' 'wasm-unsafe-eval'",
      "object-src 'none'",
      "base-uri 'none'",
      'report-uri /csp-report',
      'report-to csp',
    ]),
  );
  const mistakes: [string, object?][] = [
    [getIntrospectionQuery()],
    ['{ __type(name: "Query") { name } }'],
    ['{ viewr { id } }'],
    ['query ($filter: FileFilter) { files(filter: $filter) { totalCount } }', { filter: { serch: '' } }],
    ['query ($filter: FileFilter) { files(filter: $filter) { totalCount } }', { filter: { category: 'GENERL' } }],
  ];
  for (const mistake of mistakes) {
    const reply = await app.visitor().request(...mistake);
    expect(reply.status).toBe(400);
    expect(JSON.stringify(reply)).not.toMatch(/Did you mean|stacktrace|node_modules/);
  }
});
