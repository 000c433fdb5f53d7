import { expect, test } from 'vitest';
import { firm, mailingAddress } from '#common/firm/current';
import { newsletterConsent } from '#common/forms';
import { DAY_MS } from '#common/limits';
import { readCsv } from '../support/csv';
import { proofFor } from '../support/human';
import { newEmail } from '../support/people';
import { useTestApp } from '../support/test-app';

const app = useTestApp();

async function subscribe(email: string, details: object = {}, visitor = app.visitor()) {
  const input = { name: 'Sample Reader', email, source: 'newsletter_signup' as const, ...details };
  const proof = await proofFor(visitor, input.source);
  return (await visitor.mutate('newsletterSubscribe', { proof, ...input })).userErrors;
}

async function find(email: string) {
  const query = `query ($search: String) { subscribers(filter: { search: $search }) {
    nodes { id name source consentText consentAddress subscribedAt unsubscribedAt } } }`;
  return (await (await app.admin()).query(query, { search: email })).subscribers.nodes;
}

const queued = (email: string) => app.sql('select subject from mail where $1 in (recipient, reply_to)', [email]);
const exported = async (file: string, email: string) =>
  (await readCsv(await app.admin(), `/exports/${file}.csv`)).find((row) => row.Email === email);

async function unsubscribePath(email: string) {
  const { headerLines } = await app.mailbox.waitFor(email, /Welcome/);
  const header = headerLines.find(({ key }) => key === 'list-unsubscribe')!.line;
  return /<(.+)>/.exec(header)![1]!.replace(app.server.url, '');
}

const oneClick = (path: string) =>
  app.visitor().fetch(path, { method: 'POST', body: new URLSearchParams({ 'List-Unsubscribe': 'One-Click' }) });

test('subscribing keeps proof of consent, welcomes the reader and tells the firm', async () => {
  const [email, visitor] = [newEmail(), app.visitor()];
  expect(await subscribe(email, { name: '=Zoë <i>', source: 'footer_newsletter' }, visitor)).toEqual([]);
  expect(await find(email)).toMatchObject([
    { source: 'footer_newsletter', consentText: newsletterConsent(), consentAddress: visitor.address },
  ]);

  const welcome = await app.mailbox.waitFor(email, /Welcome/);
  const path = await unsubscribePath(email);
  for (const text of [firm.name, mailingAddress(), path]) expect(welcome.text).toContain(text);
  expect(welcome.text).not.toContain('Zoë');
  expect(welcome.headerLines.map(({ line }) => line)).toContain('List-Unsubscribe-Post: List-Unsubscribe=One-Click');

  const notice = await app.mailbox.waitFor(firm.email, /New subscriber: =Zoë <i>/);
  expect(notice.replyTo?.text).toBe(email);
  expect(notice.html).not.toContain('<i>');
  expect(await exported('subscribers', email)).toMatchObject({
    Name: "'=Zoë <i>",
    'Unsubscribe link': app.server.url + path,
  });
});

test('subscribing again, even at the same moment, changes nothing and sends nothing', async () => {
  const email = newEmail();
  const inputs = [];
  for (const visitor of [app.visitor(), app.visitor(), app.visitor()]) {
    inputs.push({
      name: 'First',
      email,
      source: 'newsletter_signup',
      proof: await proofFor(visitor, 'newsletter_signup'),
    });
  }
  const payloads = await Promise.all(inputs.map((input) => app.visitor().mutate('newsletterSubscribe', input)));
  expect(payloads.flatMap((payload) => payload.userErrors)).toEqual([]);
  const before = await find(email);
  expect(await subscribe(` ${email.toUpperCase()}`, { name: 'Second' })).toEqual([]);
  expect(await find(email)).toEqual([before[0]]);
  expect(await queued(email)).toHaveLength(2);
});

test('opening the link only asks, and a bare POST unsubscribes, months later too', async () => {
  const email = newEmail();
  await subscribe(email);
  const path = await unsubscribePath(email);
  app.advance(90 * DAY_MS);
  expect(await (await app.visitor().fetch(path)).text()).toContain('<form method="post">');
  expect((await find(email))[0].unsubscribedAt).toBeNull();

  const response = await oneClick(path);
  expect([response.status, response.headers.get('set-cookie')]).toEqual([200, null]);
  expect(await response.text()).toContain('You are unsubscribed');
  const left = await find(email);
  expect((await oneClick(path)).status).toBe(200);
  expect(await find(email)).toEqual(left);
  expect(await exported('subscribers', email)).toBeUndefined();
  expect((await exported('unsubscribed', email))?.Unsubscribed).toMatch(/^\d{4}-\d\d-\d\d \d\d:\d\d:\d\d$/);
});

test('someone who left can return, with both consents on record and the first link still working', async () => {
  const [email, first] = [newEmail(), app.visitor()];
  await subscribe(email, {}, first);
  const path = await unsubscribePath(email);
  await (await app.admin()).mutate('subscriberUnsubscribe', { id: (await find(email))[0].id });
  expect(await subscribe(email, { source: 'footer_newsletter' })).toEqual([]);
  await app.mailbox.waitFor(email, /Welcome/, 2);
  const row = await exported('subscribers', email);
  expect(row).toMatchObject({ Form: 'Footer form', Unsubscribed: '' });
  expect(row?.['Earlier consents']).toContain(`Home page form, ${first.address}: ${newsletterConsent()}`);

  // RFC 8058 prefers a multipart body.
  const body = new FormData();
  body.set('List-Unsubscribe', 'One-Click');
  await app.visitor().fetch(path, { method: 'POST', body });
  expect(await exported('subscribers', email)).toBeUndefined();
});

test.each(['', '?token=cut-short', '?token=%00', '?token=a&token=b'])(
  'a link ending %j says what to do',
  async (query) => {
    const response = await oneClick(`/newsletter/unsubscribe${query}`);
    expect(response.status).toBe(404);
    expect(await response.text()).toContain(firm.email);
  },
);

test('it needs a name, an address and its own form’s proof', async () => {
  const errors = await subscribe('reader', { name: 'x'.repeat(201) });
  expect(errors.map((error: any) => error.message)).toEqual([
    'Name can have at most 200 characters.',
    'Please enter a valid email address.',
  ]);
  const email = newEmail();
  const proof = await proofFor(app.visitor(), 'footer_newsletter');
  expect(await subscribe(email, { proof })).toMatchObject([{ code: 'VERIFICATION_FAILED' }]);
  expect(await find(email)).toEqual([]);
});

test('one network address cannot send welcomes without end', async () => {
  const client = await app.client();
  for (let count = 0; count < 5; count++) expect(await subscribe(newEmail(), {}, client)).toEqual([]);
  expect(await subscribe(newEmail(), {}, client)).toMatchObject([{ code: 'RATE_LIMITED' }]);
});
