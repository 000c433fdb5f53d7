import { randomUUID } from 'node:crypto';
import { beforeAll, describe, expect, test } from 'vitest';
import { DAY_MS } from '#common/limits';
import type { ApiClient } from '../support/api-client';
import { newEmail, PASSWORD } from '../support/people';
import { dueIn, requestsOf, sendRequest } from '../support/requests';
import { passwordLinkIn } from '../support/smtp';
import { useTestApp } from '../support/test-app';

const app = useTestApp();
let [me, colleague]: ApiClient[] = [];
beforeAll(async () => {
  const email = newEmail('staff');
  [me, colleague] = [await app.admin(), app.visitor()];
  await me.mutate('staffInvite', { email, role: 'OWNER' });
  await colleague.begin('invitationAccept', {
    token: passwordLinkIn(await app.mailbox.waitFor(email)).token,
    password: PASSWORD,
  });
});

const SAVED = { userErrors: [] };
const conflictAt = (field: string, theirs: string) => ({
  userErrors: [{ code: 'EDIT_CONFLICT', field, message: expect.stringContaining(theirs) }],
});

// Each sends a whole form. Only today's app adds what the form started from.
const APPS = [
  ['this app', (was: object) => ({ was })],
  ['a 0.1.0 app', () => ({})],
] as const;

async function openDetails() {
  const client = await app.client({ lastName: 'Smyth' });
  const read = async () => (await client.query('{ viewer { firstName lastName companyName phone } }')).viewer;
  return { client, read, form: await read() };
}

async function openRequest() {
  const client = await app.client();
  await sendRequest(me, [client.id]);
  const read = async () => (await requestsOf(client))[0];
  const { id, title, dueOn, items } = await read();
  const form = { title, dueOn, items: items.map(({ id, label }) => ({ id, label })) };
  return { client, id, read, form, labels: async () => (await read()).items.map(({ label }) => label) };
}

async function openTemplate() {
  const [id, form] = [randomUUID(), { name: 'Farm', items: [{ label: 'Grain tickets' }, { label: 'Fuel' }] }];
  await me.mutate('requestTemplateSave', { id, ...form });
  const read = async () =>
    (await me.query('{ requestTemplates { id name items { label } } }')).requestTemplates.find(
      (each) => each.id === id,
    );
  return { id, form, read };
}

describe.each(APPS)('a stale form from %s', (_app, from) => {
  test("keeps a colleague's item, its answer and their date", async () => {
    const { client, id, form, read } = await openRequest();
    const theirs = { dueOn: dueIn(500), items: [form.items[0], { label: 'Donations' }] };
    await colleague.mutate('requestUpdate', { id, ...form, ...theirs, ...from(form) });
    await client.mutate('requestItemSkip', { id: (await read()).items[1].id, note: 'None this year' });

    const mine = { id, ...form, title: 'Retitled', items: [...form.items, { label: 'Tuition' }], ...from(form) };
    expect(await me.mutate('requestUpdate', mine)).toEqual(SAVED);
    const saved = await read();
    expect(saved).toMatchObject({
      title: 'Retitled',
      dueOn: theirs.dueOn,
      items: [{ label: 'T4' }, { label: 'Donations', clientNote: 'None this year' }, { label: 'Tuition' }],
    });
    await me.mutate('requestUpdate', mine);
    expect((await read()).items.map((item) => item.id).toSorted()).toEqual(
      saved.items.map((item) => item.id).toSorted(),
    );
  });

  test("keeps staff's correction to a profile", async () => {
    const { client, form, read } = await openDetails();
    await me.mutate('clientUpdate', { id: client.id, lastName: 'Smith', companyName: 'Smith Farms' });
    expect(await client.mutate('profileUpdate', { ...form, phone: '306 555 0101', ...from(form) })).toEqual(SAVED);
    expect(await read()).toMatchObject({ lastName: 'Smith', companyName: 'Smith Farms', phone: '306 555 0101' });
  });

  test("keeps a client's change to their own details", async () => {
    const { client, form, read } = await openDetails();
    await client.mutate('profileUpdate', { ...form, phone: '306 555 0101' });
    expect(await me.mutate('clientUpdate', { id: client.id, ...form, lastName: 'Smith', ...from(form) })).toEqual(
      SAVED,
    );
    expect(await read()).toMatchObject({ lastName: 'Smith', phone: '306 555 0101' });
  });

  test("keeps a colleague's changes to a template", async () => {
    const { id, form, read } = await openTemplate();
    await colleague.mutate('requestTemplateSave', {
      id,
      name: 'Grain farm',
      items: [...form.items, { label: 'Seed' }],
    });
    expect(await me.mutate('requestTemplateSave', { id, ...form, items: [form.items[0]], ...from(form) })).toEqual(
      SAVED,
    );
    expect(await read()).toEqual({ id, name: 'Grain farm', items: [{ label: 'Grain tickets' }, { label: 'Seed' }] });
  });
});

describe('two changes to the same thing', () => {
  test('in a profile: nothing is saved until the other has been seen, and a repeat is harmless', async () => {
    const { client, form, read } = await openDetails();
    await me.mutate('clientUpdate', { id: client.id, lastName: 'Smith' });
    const save = (was: object) => client.mutate('profileUpdate', { lastName: 'Smythe', phone: '306 555 0101', was });
    expect(await save(form)).toMatchObject(conflictAt('lastName', '“Smith”'));
    const seen = await read();
    expect(seen).toEqual({ ...form, lastName: 'Smith' });
    expect([await save(seen), await save(seen)]).toEqual([SAVED, SAVED]);
    expect(await read()).toEqual({ ...form, lastName: 'Smythe', phone: '306 555 0101' });
  });

  test('in a checklist: an item that a colleague reworded is neither reworded nor removed', async () => {
    const { id, form, labels } = await openRequest();
    const [t4, receipts] = form.items;
    const save = (person: ApiClient, items: object[]) =>
      person.mutate('requestUpdate', { id, ...form, items, was: form });
    await save(colleague, [{ ...t4, label: 'T4 and T4A' }, receipts]);
    for (const items of [[{ ...t4, label: 'T4 slips' }, receipts], [receipts]])
      expect(await save(me, items)).toMatchObject(conflictAt('items', `changed “${t4.label}” to “T4 and T4A”`));
    expect(await labels()).toEqual(['T4 and T4A', 'Receipts']);
    await save(colleague, [t4]);
    const reworded = await save(me, [t4, { ...receipts, label: 'Medical receipts' }]);
    expect(reworded).toMatchObject(conflictAt('items', 'took “Receipts” off'));
  });

  test("in a client's email, and in the note on an item sent back", async () => {
    const { client, form } = await openRequest();
    const [email, { id }] = [newEmail(), form.items[0]];
    await colleague.mutate('clientEmailChange', { id: client.id, email });
    const change = { id: client.id, email: newEmail(), was: { email: client.email } };
    expect(await me.mutate('clientEmailChange', change)).toMatchObject(conflictAt('email', email));
    await colleague.mutate('requestItemSendBack', { id, note: 'Both pages', was: { note: null } });
    const sendBack = (note: string | null) => me.mutate('requestItemSendBack', { id, note: 'Too dark', was: { note } });
    expect([await sendBack(null), await sendBack('Both pages')]).toMatchObject([
      conflictAt('note', 'Both pages'),
      SAVED,
    ]);
  });

  test('at the same moment: one is saved and the other is told', async () => {
    const { id, form } = await openTemplate();
    const rename = (person: ApiClient) =>
      person.mutate('requestTemplateSave', { id, ...form, name: person.email, was: form });
    const outcomes = await Promise.all([me, colleague].map(rename));
    expect(outcomes.flatMap(({ userErrors }) => userErrors)).toMatchObject([{ code: 'EDIT_CONFLICT' }]);
  });
});

test('two removals that would leave a checklist empty are not both made', async () => {
  const { id, form, labels } = await openRequest();
  await colleague.mutate('requestUpdate', { id, ...form, items: [form.items[0]], was: form });
  const { userErrors } = await me.mutate('requestUpdate', { id, ...form, items: [form.items[1]], was: form });
  expect([userErrors, await labels()]).toMatchObject([[{ field: 'items' }], ['T4']]);
});

test('what a deleted request or template held is in the audit log', async () => {
  const [request, template] = [await openRequest(), await openTemplate()];
  await me.mutate('requestDelete', { id: request.id });
  await me.mutate('requestTemplateDelete', { id: template.id });
  const { auditEvents } = await me.query(
    '{ auditEvents(first: 2) { nodes { action detail clientId changes { from } } } }',
  );
  expect(auditEvents.nodes).toMatchObject([
    { action: 'TEMPLATE_DELETED', changes: [{ from: 'Farm' }, { from: 'Grain tickets' }, { from: 'Fuel' }] },
    { action: 'REQUEST_DELETED', detail: request.form.title, clientId: request.client.id },
  ]);
});

test("a 0.1.0 form that would only undo someone else's change is refused for a week, and may undo its own", async () => {
  const { client, form, read } = await openDetails();
  await client.mutate('profileUpdate', { ...form, firstName: 'Mistyped' });
  expect(await client.mutate('profileUpdate', form)).toEqual(SAVED);
  await me.mutate('clientUpdate', { id: client.id, lastName: 'Smith' });
  expect(await client.mutate('profileUpdate', form)).toMatchObject(conflictAt('lastName', '“Smith”'));
  app.advance(7 * DAY_MS);
  expect(await (await client.signIn()).mutate('profileUpdate', form)).toEqual(SAVED);
  expect(await read()).toEqual(form);
});
