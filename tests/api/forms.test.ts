import { randomUUID } from 'node:crypto';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { firm } from '#common/firm';
import { HOUR_MS, MINUTE_MS } from '#common/limits';
import { EnquiryKind } from '../../server/src/modules/website/enquiries/enquiry.entity';
import type { ApiClient } from '../support/api-client';
import { readCsv } from '../support/csv';
import { proofFor } from '../support/human';
import { newEmail } from '../support/people';
import { startRecaptcha } from '../support/recaptcha';
import { useTestApp } from '../support/test-app';
import { waitFor } from '../support/wait';

const app = useTestApp();

const message = (details: object = {}) => ({
  submissionId: randomUUID(),
  firstName: 'Sample',
  lastName: 'Visitor',
  email: newEmail('visitor'),
  ...details,
});

async function send(visitor: ApiClient, input: object) {
  const proof = 'proof' in input ? input.proof : await proofFor(visitor, 'contact_form');
  return (await visitor.mutate('contactSend', { ...input, proof })).userErrors;
}

const outcome = async (proof: unknown, visitor = app.visitor()) =>
  (await send(visitor, message({ proof })))[0]?.code ?? 'accepted';
const stored = (email: string) => app.sql('select * from enquiry where email = $1', [email]);
const queued = (email: string) => app.sql('select * from mail where reply_to = $1', [email]);
const mailFrom = (email: string) =>
  waitFor('the firm’s copy', () => app.mailbox.to(firm.email).find((mail) => mail.replyTo?.text === email));

describe('the contact form', () => {
  test('is stored, then mailed to the firm with Reply-To, and subscribes no one', async () => {
    const details = { phone: '306 555 0100', company: 'Sample Farms', service: 'Tax Preparation', message: 'A\r\nB' };
    const input = message({ ...details, email: '  Visitor.One@Example.com ' });
    expect(await send(app.visitor(), input)).toEqual([]);
    expect(await stored('visitor.one@example.com')).toMatchObject([{ ...details, message: 'A\nB', kind: 'contact' }]);
    const mail = await mailFrom('visitor.one@example.com');
    expect(mail.subject).toBe('New message from Sample Visitor');
    for (const text of ['306 555 0100', 'Sample Farms', 'Tax Preparation', 'A\nB']) expect(mail.text).toContain(text);
    expect(await app.sql('select * from subscriber')).toEqual([]);
  });

  test('is kept when the mail server refuses it', async () => {
    app.mailbox.refusals.set(firm.email, 550);
    const input = message();
    expect(await send(app.visitor(), input)).toEqual([]);
    await waitFor('the refusal', async () => (await queued(input.email))[0].status === 'failed');
    app.mailbox.refusals.clear();
    app.takeErrors();
    expect(await stored(input.email)).toHaveLength(1);
  });

  test('stores and mails a repeat once, but keeps a changed message as well', async () => {
    const visitor = app.visitor();
    const input = message({ proof: await proofFor(visitor, 'contact_form') });
    expect(await Promise.all([1, 2, 3, 4].map(() => send(visitor, input)))).toEqual([[], [], [], []]);
    expect([(await stored(input.email)).length, (await queued(input.email)).length]).toEqual([1, 1]);
    const changed = { ...input, message: 'One more thing', proof: await proofFor(visitor, 'contact_form') };
    expect(await send(visitor, changed)).toEqual([]);
    expect(await stored(input.email)).toHaveLength(2);
  });

  test('names each field at fault, and takes text right up to the limits', async () => {
    const faults = { firstName: ' ', lastName: 'x'.repeat(101), email: 'a@example.com, b@example.com' };
    const errors = await send(app.visitor(), message({ ...faults, service: 'Juggling', message: 'x'.repeat(10_001) }));
    expect(errors.map((error: any) => [error.field, error.message])).toEqual([
      ['firstName', 'First name is required.'],
      ['lastName', 'Last name can have at most 100 characters.'],
      ['email', 'Please enter a valid email address.'],
      ['service', 'Please choose a service from the list.'],
      ['message', 'Message can have at most 10,000 characters.'],
    ]);
    const longest = message({ lastName: '李'.repeat(100), service: '', message: '税'.repeat(10_000) });
    expect(await send(app.visitor(), longest)).toEqual([]);
    expect((await stored(longest.email))[0].message).toHaveLength(10_000);
  });

  test('accepts two a minute, counting only those accepted, then waits 15 minutes', async () => {
    const visitor = app.visitor();
    await send(visitor, message({ email: 'mistyped', proof: null }));
    await send(visitor, message({ proof: null }));
    expect([await send(visitor, message()), await send(visitor, message())]).toEqual([[], []]);
    const third = message();
    expect(await send(visitor, third)).toMatchObject([{ code: 'RATE_LIMITED', retryAfterSeconds: 900 }]);
    expect(await stored(third.email)).toEqual([]);
    app.advance(15 * MINUTE_MS + 1000);
    expect(await send(visitor, third)).toEqual([]);
  });

  test('keeps typed text as text in headers, mail and the export', async () => {
    const text = `Is <b>this</b> & "that" deductible?\n'); select 1 -- $1 ? \\ 100%`;
    const names = { firstName: '=SUM(A1)', lastName: 'O’Neil\r\nBcc: other@example.com' };
    const input = message({ ...names, phone: '+1 306 555 0100', company: '@Farm\0', message: text });
    expect(await send(app.visitor(), input)).toEqual([]);
    const mail = await mailFrom(input.email);
    expect(mail.recipients).toEqual([firm.email]);
    expect(mail.subject).toBe('New message from =SUM(A1) O’Neil Bcc: other@example.com');
    expect(mail.text).toContain(text);
    expect(mail.html).toContain('Is &lt;b&gt;this&lt;/b&gt; &amp;');
    const rows = await readCsv(await app.admin(), '/exports/enquiries.csv');
    const cells = { 'First name': "'=SUM(A1)", Phone: "'+1 306 555 0100", Company: "'@Farm", Message: text };
    expect(rows.find((row) => row.Email === input.email)).toMatchObject(cells);
  });
});

describe('enquiries', () => {
  const chat = (email: string, repeatKey = email) => ({ kind: EnquiryKind.CHAT, repeatKey, email, message: 'Relevé' });

  test('another module’s enquiry and its mail roll back with its transaction', async () => {
    const { platform, services } = app.server;
    const email = newEmail();
    const failing = platform.db.transaction(async (tx) => {
      await services.enquiries.record(tx, chat(email));
      await tx.flush();
      throw new Error('Later work failed');
    });
    await expect(failing).rejects.toThrow('Later work failed');
    expect([await stored(email), await queued(email)]).toEqual([[], []]);
    await Promise.all([1, 2, 3].map(() => platform.db.transaction((tx) => services.enquiries.record(tx, chat(email)))));
    expect(await queued(email)).toMatchObject([{ subject: `Chat transcript from ${email}` }]);
  });

  test('staff find one, mark it handled or new, and delete it', async () => {
    const email = newEmail();
    const { id } = (await app.server.platform.db.transaction((tx) =>
      app.server.services.enquiries.record(tx, chat(email)),
    ))!;
    const admin = await app.admin();
    const query = 'query ($filter: EnquiryFilter) { enquiries(filter: $filter) { totalCount } }';
    const count = async (handled: boolean) =>
      (await admin.query(query, { filter: { handled, search: `RELEVE ${email}` } })).enquiries.totalCount;
    expect([await count(false), await count(true)]).toEqual([1, 0]);
    await admin.mutate('enquiryMark', { id, handled: true });
    expect([await count(false), await count(true)]).toEqual([0, 1]);
    await admin.mutate('enquiryMark', { id, handled: false });
    expect([await count(false), await count(true)]).toEqual([1, 0]);
    await admin.mutate('enquiryDelete', { id });
    expect((await admin.mutate('enquiryMark', { id, handled: true })).userErrors[0].code).toBe('NOT_FOUND');
  });

  test('the export holds every row once, across pages', async () => {
    await app.sql(`insert into enquiry (id, kind, repeat_key, email, search_text, created_at)
      select gen_random_uuid(), 'chat', n, n || '@many.example.com', '', '2026-01-01' from generate_series(1, 250) n`);
    const rows = await readCsv(await app.admin(), '/exports/enquiries.csv');
    const many = rows.map((row) => row.Email!).filter((email) => email.includes('@many.'));
    expect([many.length, new Set(many).size]).toEqual([250, 250]);
  });
});

describe('ALTCHA', () => {
  const fresh = async () => (await proofFor(app.visitor(), 'contact_form'))!;

  test('a proof works once, even when several race or cleanup runs', async () => {
    const proof = await fresh();
    const outcomes = await Promise.all([1, 2, 3].map(() => outcome(proof)));
    expect(outcomes.toSorted()).toEqual(['VERIFICATION_FAILED', 'VERIFICATION_FAILED', 'accepted']);
    await app.server.services.verification.removeExpired();
    expect(await outcome(proof.replace('altcha:', 'altcha: '))).toBe('VERIFICATION_FAILED');
  });

  test('a missing, garbled, unsolved or misdirected proof is refused', async () => {
    const other = (await proofFor(app.visitor(), 'footer_newsletter'))!;
    const unsolved = (await fresh()).replace(/"derivedKey":"\w+"/, '"derivedKey":"00"');
    const relabelled = other.replace('footer_newsletter', 'contact_form');
    for (const proof of [null, '', 'altcha:{', 'altcha:null', 'recaptcha:x', other, relabelled, unsolved]) {
      expect([proof, await outcome(proof)]).toEqual([proof, 'VERIFICATION_FAILED']);
    }
  });

  test('a proof expires, and its record is then cleared away', async () => {
    const proof = await fresh();
    app.advance(10 * MINUTE_MS);
    expect(await outcome(proof)).toBe('VERIFICATION_FAILED');
    app.advance(HOUR_MS + MINUTE_MS);
    await app.server.services.verification.removeExpired();
    expect(await app.sql('select * from spent_proof')).toEqual([]);
  });

  test('a portal session stands in for it, until the session ends', async () => {
    const browser = Object.assign(app.visitor(), { cookie: (await app.client()).cookie });
    expect(await proofFor(browser, 'contact_form')).toBeNull();
    expect(await outcome(null, browser)).toBe('accepted');
    await app.sql('delete from session');
    expect(await outcome(null, browser)).toBe('VERIFICATION_FAILED');
  });
});

describe('reCAPTCHA', () => {
  let standIn: Awaited<ReturnType<typeof startRecaptcha>>;
  const policy = async (path: string) => (await app.visitor().fetch(path)).headers.get('content-security-policy');
  const answering = (reply: object) => outcome(standIn.proof({ action: 'contact_form', ...reply }));

  beforeAll(async () => {
    expect(await policy('/healthz')).not.toContain('recaptcha');
    standIn = await startRecaptcha();
    await app.restart(standIn.settings);
  });
  afterAll(() => standIn.stop());

  test('browsers learn the site key but not the secret, and may load the script', async () => {
    const settings = await (await app.visitor().fetch('/settings.json')).text();
    expect(settings).toContain('sample-site-key');
    expect(settings).not.toContain('sample-secret');
    expect(await policy('/healthz')).toContain(standIn.settings.RECAPTCHA_URL);
  });

  test.each([
    [{ score: 0.5 }, 'accepted'],
    [{ score: 0.4 }, 'VERIFICATION_FAILED'],
    [{ success: false }, 'VERIFICATION_FAILED'],
    [{ action: 'footer_newsletter' }, 'VERIFICATION_FAILED'],
    [{ hostname: 'other.example.com' }, 'VERIFICATION_FAILED'],
    [{ 'error-codes': ['timeout-or-duplicate'] }, 'VERIFICATION_FAILED'],
  ])('a reply of %j is %s', async (reply, expected) => {
    expect(await answering(reply)).toBe(expected);
  });

  test.each([{ status: 503 }, { 'error-codes': ['Over free quota.'] }])('%j refuses, and is logged', async (reply) => {
    expect(await answering(reply)).toBe('VERIFICATION_UNAVAILABLE');
    expect(app.takeErrors()).toMatchObject([{ msg: 'human verification could not run' }]);
  });

  test('a token works once', async () => {
    const proof = standIn.proof({ action: 'contact_form' });
    expect([await outcome(proof), await outcome(proof)]).toEqual(['accepted', 'VERIFICATION_FAILED']);
  });

  test('a device that may not load it can use ALTCHA, five times an hour', async () => {
    const visitor = app.visitor();
    const outcomes = [];
    for (let count = 0; count < 6; count++) {
      outcomes.push(await outcome(await proofFor(visitor, 'contact_form'), visitor));
      app.advance(2 * MINUTE_MS);
    }
    expect(outcomes).toEqual([...Array(5).fill('accepted'), 'RATE_LIMITED']);
  });
});
