import { randomUUID } from 'node:crypto';
import { isEnumType, isInputObjectType, isListType, isNonNullType } from 'graphql';
import { beforeAll, expect, test } from 'vitest';
import { createApp } from '../../server/src/app';
import type { ApiClient } from '../support/api-client';
import { addAuthenticator, confirmed } from '../support/two-step';
import { newEmail, PASSWORD } from '../support/people';
import { callField, rootFields } from '../support/root-fields';
import { useTestApp } from '../support/test-app';
import { type Access, fields, routes } from './access-table';

const app = useTestApp();

// This is the gate alone, tried with made-up ids. What each person then gets of real records is in access-leaks.test.ts.
const ROLES = ['client', 'limited', 'staff', 'owner'];
const FIRST_LET_IN = { public: 0, enrolling: 0, 'signed-in': 0, admin: 1, staff: 2, owner: 3 };

const outcomes = (access: Access) => ({
  visitor: access === 'public' ? 'let in' : 'UNAUTHENTICATED',
  ...Object.fromEntries(ROLES.map((role, rank) => [role, rank >= FIRST_LET_IN[access] ? 'let in' : 'FORBIDDEN'])),
});

const SCALARS = {
  Boolean: false,
  Int: 1,
  Float: 1,
  ByteCount: 1,
  Cents: 1,
  Date: '2026-01-01',
  Upload: Buffer.from('sample'),
};

/** The least that GraphQL accepts for a type, so that the request gets as far as the access check. */
function sample(type: any): unknown {
  if (!isNonNullType(type)) return undefined;
  const inner = type.ofType;
  if (isListType(inner)) return [];
  if (isEnumType(inner)) return inner.getValues()[0]!.name;
  if (isInputObjectType(inner)) return samples(Object.values(inner.getFields()));
  return { ...SCALARS, ID: randomUUID(), DateTime: new Date(), String: 'sample' }[inner.name];
}

const samples = (inputs: readonly any[]) => Object.fromEntries(inputs.map(({ name, type }) => [name, sample(type)]));

async function tryField(name: string, person: ApiClient) {
  // Totals over every client are the owners' alone, which roles.test.ts checks.
  const narrowed = name === 'invoiceTotals' && { filter: { clientId: randomUUID() } };
  const { errors } = await callField(person, name, { ...samples(rootFields.get(name)!.field.args), ...narrowed });
  // An error with a path came from the field itself, which may well dislike the sample.
  const pastTheCheck = !errors || (errors[0].path && errors[0].extensions.code === 'BAD_USER_INPUT');
  return pastTheCheck ? 'let in' : errors[0].extensions.code;
}

async function tryRoute(route: string, person: ApiClient) {
  const [method = '', path = ''] = route.split(' ');
  const { status } = await person.fetch(path.replace(/:\w+/g, randomUUID()), { method: method.replace('ALL', 'GET') });
  return { 401: 'UNAUTHENTICATED', 403: 'FORBIDDEN' }[status] ?? (status < 500 ? 'let in' : status);
}

function routesOf(router: any): string[] {
  return router.stack.flatMap(({ route, handle }: any) => {
    if (!route) return handle.stack ? routesOf(handle) : [];
    const methods = Object.keys(route.methods).map((method) => method.replace('_', '').toUpperCase());
    return [route.path].flat().flatMap((path) => methods.map((method) => `${method} ${path}`));
  });
}

let people: ApiClient[];
beforeAll(async () => {
  people = [await app.client(), await app.staff('LIMITED'), await app.staff('STAFF'), await app.admin()];
});

async function asEachRole(attempt: (person: ApiClient) => Promise<unknown>) {
  const got = { visitor: await attempt(app.visitor()) };
  for (const [rank, person] of people.entries()) {
    got[ROLES[rank]] = await attempt(person);
    // Some fields end the session that calls them.
    if (got[ROLES[rank]] === 'UNAUTHENTICATED') got[ROLES[rank]] = await attempt(await person.signIn());
  }
  return got;
}

test('the table names every root field, and no other', () => {
  expect(Object.keys(fields).toSorted()).toEqual([...rootFields.keys()].toSorted());
});

test('the table names every HTTP route, and no other', async () => {
  const { router } = await createApp(app.server);
  expect(Object.keys(routes).toSorted()).toEqual([...new Set(routesOf(router))].toSorted());
});

test.each(Object.entries(fields))('%s is %s', async (name, access) => {
  expect(await asEachRole((person) => tryField(name, person))).toEqual(outcomes(access));
});

test.each(Object.entries(routes))('%s is %s', async (route, access) => {
  expect(await asEachRole((person) => tryRoute(route, person))).toEqual(outcomes(access));
});

test('a cookie alone opens no field, so another site cannot act through it', async () => {
  const browser = Object.assign(app.visitor(), { cookie: (await app.admin()).cookie });
  for (const [name, access] of Object.entries(fields)) {
    if (access !== 'public') expect([name, await tryField(name, browser)]).toEqual([name, 'UNAUTHENTICATED']);
    browser.address = app.visitor().address;
  }
});

test('in production, staff without two-step sign-in can only set it up, and cannot then turn it off', async () => {
  await app.restart({}, { mode: 'production', secrets: app.server.platform.secrets });
  const { url } = await app.server.services.invitations.inviteAdmin(newEmail('owner'));
  const owner = app.visitor();
  await owner.begin('invitationAccept', { token: url.split('=')[1], password: PASSWORD });
  const mustEnrol = async () => (await owner.query('{ viewer { mustEnrol } }')).viewer.mustEnrol;
  expect(await mustEnrol()).toBe(true);

  for (const [name, access] of Object.entries(fields)) {
    if (access === 'public') continue;
    expect([name, await tryField(name, owner)]).toEqual([name, access === 'enrolling' ? 'let in' : 'FORBIDDEN']);
  }
  const byCookie = Object.assign(app.visitor(), { cookie: owner.cookie });
  for (const [route, access] of Object.entries(routes)) {
    if (access === 'public') continue;
    for (const person of [owner, byCookie])
      expect([route, await tryRoute(route, person)]).toEqual([route, 'UNAUTHENTICATED']);
  }

  await addAuthenticator(owner);
  expect([await mustEnrol(), await tryField('clients', owner)]).toEqual([false, 'let in']);
  expect(await tryRoute('GET /exports/audit.csv', byCookie)).toBe('let in');
  expect((await confirmed(owner, 'authenticatorRemove')).userErrors).toMatchObject([{ code: 'LAST_FACTOR' }]);
});
