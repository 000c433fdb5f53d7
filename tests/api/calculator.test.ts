import { describe, expect, test } from 'vitest';
import { firm } from '#common/firm';
import { DAY_MS, MINUTE_MS } from '#common/limits';
import { AccessCodeService } from '../../server/src/modules/website/calculator/access-code.service';
import type { ApiClient } from '../support/api-client';
import { proofFor } from '../support/human';
import { newEmail } from '../support/people';
import { useTestApp } from '../support/test-app';

const app = useTestApp();

const REQUEST = 'id email isWaiting code expiresAt revokedAt lastUsedAt';
const REFUSED = {
  expiresAt: null,
  userErrors: [{ code: 'ACCESS_CODE_INVALID', message: 'Invalid or expired access code.' }],
};
const ACCEPTED = { expiresAt: expect.any(String), userErrors: [] };

const ask = async (email: string, visitor = app.visitor()) =>
  visitor.mutate('calculatorAccessRequest', { email, proof: await proofFor(visitor, 'calculator_access') });
const verify = (code: string, visitor = app.visitor()) => visitor.mutate('calculatorCodeVerify', { code }, 'expiresAt');
const issue = async (admin: ApiClient, email = newEmail()) =>
  (await admin.mutate('calculatorCodeIssue', { email }, `request { ${REQUEST} }`)).request;
const mailsAbout = async (email: string) =>
  (await app.sql('select subject from mail where recipient = $1 or reply_to = $1', [email])).length;

async function list(admin: ApiClient, filter: object) {
  const query = `query ($filter: CalculatorRequestFilter) { calculatorRequests(filter: $filter) { nodes { ${REQUEST} } } }`;
  return (await admin.query(query, { filter })).calculatorRequests.nodes;
}

describe('a request', () => {
  test('is stored, mailed to the firm once, and answered with a mailed code', async () => {
    const [admin, email] = [await app.admin(), newEmail()];
    expect((await ask(` ${email.toUpperCase()} `)).userErrors).toEqual([]);
    await ask(email);
    const notice = await app.mailbox.waitFor(firm.email, new RegExp(`Calculator access request from ${email}`));
    expect(notice.text).toContain('panel=calculator');
    expect(await mailsAbout(email)).toBe(1);
    expect(await list(admin, { search: email, waiting: true })).toMatchObject([{ email, code: null }]);

    const { code } = await issue(admin, email);
    expect(code).toMatch(/^[2-9A-HJKMNP-Z]{6}$/);
    expect((await app.mailbox.waitFor(email, /access code/)).text).toContain(code);
    expect(await verify(code)).toEqual(ACCEPTED);
    expect(await list(admin, { search: email })).toMatchObject([
      { isWaiting: false, code, lastUsedAt: expect.any(String) },
    ]);
    expect(await app.sql('select id from enquiry where email = $1 and handled_at is null', [email])).toEqual([]);
  });

  test('made again after a code was sent tells the firm again, and leaves the code working', async () => {
    const admin = await app.admin();
    const { email, code } = await issue(admin);
    await ask(email);
    expect(await mailsAbout(email)).toBe(2);
    expect(await list(admin, { search: email })).toMatchObject([{ isWaiting: true, code }]);
  });

  test('needs a valid address and human verification', async () => {
    const send = async (email: string) => (await app.visitor().mutate('calculatorAccessRequest', { email })).userErrors;
    expect(await send('owner@')).toMatchObject([{ field: 'email', message: 'Please enter a valid email address.' }]);
    const email = newEmail();
    expect(await send(email)).toMatchObject([{ code: 'VERIFICATION_FAILED' }]);
    expect(await list(await app.admin(), { search: email })).toEqual([]);
  });

  test('is limited to five from one place', async () => {
    const client = await app.client();
    for (let count = 0; count < 5; count++) expect((await ask(newEmail(), client)).userErrors).toEqual([]);
    expect((await ask(newEmail(), client)).userErrors).toMatchObject([{ code: 'RATE_LIMITED' }]);
  });
});

describe('a code', () => {
  test('ignores case and spaces, and is not stored', async () => {
    const { id, code } = await issue(await app.admin());
    expect(await verify(` ${code.slice(0, 3).toLowerCase()}\u00a0${code.slice(3)}\u200b\n`)).toEqual(ACCEPTED);
    expect(await verify(`${code}2`)).toMatchObject(REFUSED);
    expect((await verify('  ')).userErrors).toMatchObject([{ message: 'Please enter the access code.' }]);
    expect(JSON.stringify(await app.sql('select * from calculator_request where id = $1', [id]))).not.toContain(code);
  });

  test('is sent once on a double click, and replaced by a later one', async () => {
    const [admin, email] = [await app.admin(), newEmail()];
    const [first, second] = await Promise.all([issue(admin, email), issue(admin, email)]);
    expect(second.code).toBe(first.code);
    expect(await mailsAbout(email)).toBe(1);

    app.advance(MINUTE_MS);
    const later = await issue(admin, email);
    expect(await verify(first.code)).toMatchObject(REFUSED);
    expect(await verify(later.code)).toEqual(ACCEPTED);
  });

  test('stops when revoked, and a new one can follow at once', async () => {
    const admin = await app.admin();
    const { id, email, code } = await issue(admin);
    const { request } = await admin.mutate('calculatorCodeRevoke', { id }, `request { ${REQUEST} }`);
    expect(request).toMatchObject({ code: null, revokedAt: expect.any(String) });
    expect(await verify(code)).toMatchObject(REFUSED);
    expect(await verify((await issue(admin, email)).code)).toEqual(ACCEPTED);
    expect((await admin.mutate('calculatorCodeRevoke', { id: 'none' })).userErrors).toMatchObject([
      { code: 'NOT_FOUND' },
    ]);
  });

  test('allows ten wrong guesses from one place, however many right ones', async () => {
    const [{ code }, visitor] = [await issue(await app.admin()), app.visitor()];
    for (let count = 0; count < 12; count++) expect(await verify(code, visitor)).toEqual(ACCEPTED);
    const guesses = await Promise.all(Array.from({ length: 12 }, () => verify('000000', visitor)));
    expect(guesses.filter(({ userErrors }) => userErrors[0].code === 'ACCESS_CODE_INVALID')).toHaveLength(10);
    expect((await verify(code, visitor)).userErrors).toMatchObject([
      { code: 'RATE_LIMITED', message: 'Too many wrong codes were tried. Please try again in 30 minutes.' },
    ]);
    expect(await verify(code)).toEqual(ACCEPTED);
    app.advance(31 * MINUTE_MS);
    expect(await verify(code, visitor)).toEqual(ACCEPTED);
  });

  test('works for 30 days', async () => {
    const { email, code } = await issue(await app.admin());
    app.advance(30 * DAY_MS - MINUTE_MS);
    expect(await verify(code)).toEqual(ACCEPTED);
    app.advance(MINUTE_MS);
    expect(await verify(code)).toMatchObject(REFUSED);
    expect(await list(await app.admin(), { search: email })).toMatchObject([{ code: null, revokedAt: null }]);
  });

  test('printed by trial mode stays the same, and production refuses it', async () => {
    const { platform, services } = app.server;
    const code = await services.accessCodes.trialCode();
    expect(await services.accessCodes.trialCode()).toBe(code);
    expect(await verify(code)).toEqual(ACCEPTED);

    const production = { ...platform, config: { ...platform.config, mode: 'production' as const } };
    const codes = new AccessCodeService(production, services.calculatorLeads, services.mail, services.audit);
    await expect(codes.verify(code, 'anywhere')).rejects.toThrow('Invalid or expired access code.');
    await expect(codes.verify((await issue(await app.admin())).code, 'anywhere')).resolves.toBeInstanceOf(Date);
  });
});

test('with the feature off, the server refuses requests and codes', async () => {
  const { code } = await issue(await app.admin());
  await app.restart({ ENABLE_CALCULATOR: 'false' });
  const off = { userErrors: [{ code: 'FEATURE_DISABLED' }] };
  expect(await verify(code)).toMatchObject(off);
  expect(await ask(newEmail())).toMatchObject(off);
  expect(await (await app.admin()).mutate('calculatorCodeIssue', { email: newEmail() })).toMatchObject(off);
});
