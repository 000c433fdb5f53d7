// Each client has a twin, who does the same things straight to the server, once each and in order. They must end alike.
import { randomUUID } from 'node:crypto';
import type { ApiClient } from '../support/api-client';
import { filesOf, messagesOf, stored } from '../support/components/device';
import type { Tab } from '../support/components/tab';
import { expect, test } from '../support/components/test';
import { KINDS_IN_THE_RUN } from '../support/faults/outbox-kinds';
import { sendRequest } from '../support/requests';
import { pdfBytes } from '../support/sample-files';
import { type SeededRandom, seededRandom } from '../support/seeded-random';
import type { Site } from '../support/site';

const STEPS = 90;
const GOOD = ['deliver'];
const FLAKY = ['drop', 'lose', 'lose', 'deliver', 'deliver', 'deliver', 'deliver'];

/** A new page: its own copy of the app's modules, over what the device stores. */
async function loadPage(tab: Tab) {
  tab.close();
  const { kinds } = await import('../../client/src/app/outbox-kinds');
  const { saveFiles } = await import('../../client/src/features/documents/sending/save');
  const { SessionCreateDocument } = await import('../../client/src/gql/graphql');
  const { addAction } = await import('../../client/src/lib/outbox/commands');
  const { sendOutbox } = await import('../../client/src/lib/outbox/send');
  const { post } = await import('../../client/src/lib/post');
  const { beginSession, signOut } = await import('../../client/src/lib/session/session');
  const page = {
    open: true,
    kinds,
    saveFiles,
    signOut,
    send: () => sendOutbox(kinds, () => page.open),
    add: (name: string, { id }: ApiClient, details: object) =>
      addAction(kinds.find((kind) => kind.name === name) as any, id, details),
    signIn: ({ email, password }: ApiClient) =>
      beginSession(async () => (await post(SessionCreateDocument, { input: { email, password } })).sessionCreate),
  };
  return page;
}

type Page = Awaited<ReturnType<typeof loadPage>>;

const RECORDS = `{
  viewer { firstName lastName companyName phone }
  requests { nodes { id title state finishedAt items { id state answer clientNote files { name } } } }
  reminders { nodes { id readAt } }
  messages(first: 100) { nodes { id fromFirm readAt } } }`;

async function recordsOf(client: ApiClient) {
  const { viewer, requests, reminders, messages } = await client.query(RECORDS);
  const fromFirm = messages.nodes.find((message) => message.fromFirm);
  return { viewer, request: requests.nodes[0], reminder: reminders.nodes[0], fromFirm };
}

async function newClient({ admin, ...site }: Site) {
  const client = await site.newClient();
  await sendRequest(admin, [client.id], {
    title: client.id,
    items: [{ label: 'A' }, { label: 'B' }, { label: 'C', rules: { answerType: 'TEXT' } }],
  });
  await admin.mutate('reminderSend', { clientIds: [client.id], message: 'A reminder' });
  // Staff may send 30 messages a minute, which is enough for seven seeds.
  const message = { clientId: client.id, draftId: randomUUID(), body: 'From the firm' };
  expect((await admin.mutate('messageSend', message)).userErrors).toEqual([]);
  return client;
}

async function newPair(site: Site) {
  const [client, twin] = await Promise.all([newClient(site), newClient(site)]);
  return { client, twin, own: await recordsOf(client), batchId: randomUUID() };
}

type Pair = Awaited<ReturnType<typeof newPair>>;

/** Does one thing that the screens would offer just now, on the device and as the twin. */
async function act(page: Page, { client, twin, own, batchId }: Pair, random: SeededRandom, text: string) {
  const now = await recordsOf(twin);
  const at = random.int(0, 1);
  const [item, twinItem] = [own.request.items[at], now.request.items[at]];
  async function both(kind: string, details: object, mutation: string, input: object) {
    await page.add(kind, client, details);
    expect((await twin.mutate(mutation, input)).userErrors).toEqual([]);
  }

  const message = () =>
    both('message', { draftId: randomUUID(), body: text }, 'messageSend', { draftId: randomUUID(), body: text });
  async function file() {
    const [bytes, name] = [pdfBytes(random.pick([2000, 2000, 600_000])), `${text}.pdf`];
    const labels = { requestItemId: item.id };
    await page.saveFiles({ ownerId: client.id, batchId, labels, sources: [new File([bytes], name)] });
    expect((await twin.upload(bytes, { name, batchId, requestItemId: twinItem.id })).userErrors).toEqual([]);
  }
  async function answerOrWithdraw() {
    if (twinItem.state !== 'PROVIDED') {
      const answer = twinItem.state === 'NEEDED' ? { notApplicable: true, note: text } : { notApplicable: false };
      return both('answer', { id: item.id, ...answer }, 'requestItemSkip', { id: twinItem.id, ...answer });
    }
    const { name } = random.pick<any>(twinItem.files);
    const [mine, theirs] = [await filesOf(client), await filesOf(twin)].map((all) => all.find((f) => f.name === name));
    if (mine) await both('withdrawal', { id: mine.id, itemId: item.id }, 'fileWithdraw', { id: theirs.id });
  }
  function question() {
    const [{ id, answer: was }, answer] = [now.request.items[2], random.pick([text, text, null])];
    return both('question', { id: own.request.items[2].id, answer, was }, 'requestItemAnswer', { id, answer });
  }
  function finish() {
    const details = { id: own.request.id, itemIds: own.request.items.map(({ id }) => id) };
    return both('finish', details, 'requestFinish', { id: now.request.id });
  }
  function profile() {
    const was = Object.fromEntries(Object.entries(now.viewer).map(([name, value]) => [name, value ?? '']));
    const values = { ...was, [random.pick(['firstName', 'companyName'])]: text };
    return both('profile', { values, was }, 'profileUpdate', { ...values, was });
  }
  const read = () =>
    random.next() < 0.5
      ? both('reminder-read', { id: own.reminder.id }, 'reminderMarkRead', { id: now.reminder.id })
      : both('messages-read', { id: own.fromFirm.id }, 'messageMarkRead', { id: now.fromFirm.id });

  await random.pick([
    message,
    file,
    answerOrWithdraw,
    answerOrWithdraw,
    answerOrWithdraw,
    question,
    finish,
    profile,
    read,
  ])();
}

/** All that the firm has of a client, less ids and times. The log and the mail would show anything done twice. */
async function outcomeOf(site: Site, client: ApiClient) {
  const { viewer, request, reminder, fromFirm } = await recordsOf(client);
  const log = `{ auditEvents(first: 100, filter: { clientId: "${client.id}" }) { nodes { action } } }`;
  return {
    viewer,
    messages: await messagesOf(client),
    files: (await filesOf(client)).map(({ name, sha256 }) => `${name} ${sha256}`).sort(),
    items: request.items.map(({ state, answer, clientNote, files }) => [
      state,
      answer,
      clientNote,
      files.map((f) => f.name).sort(),
    ]),
    request: [request.state, Boolean(request.finishedAt)],
    read: [Boolean(reminder.readAt), Boolean(fromFirm.readAt)],
    log: (await site.admin.query(log)).auditEvents.nodes.map(({ action }) => action).sort(),
    mails: (await site.sql('select from mail where subject like $1', [`%${client.id}%`])).length,
  };
}

test.for([1, 2])('random actions take effect once and in order (seed %d)', async (seed, { site, tab }) => {
  const [random, link] = [seededRandom(seed), seededRandom(-seed)];
  const pairs = [await newPair(site), await newPair(site)];
  let closedWhileSending = 0;
  const over = new AbortController();
  let [page, [pair], fates] = [await loadPage(tab), pairs, GOOD];
  // A request that seemed to fail can still arrive, or arrive again, long after later actions have gone.
  const echoes: (() => Promise<Response>)[] = [];
  let closeOnReply: (() => void) | undefined;

  tab.intercept('/graphql', async (send, body) => {
    const fate = link.pick(fates);
    if (fate !== 'deliver' && !body.includes('mutation Session')) echoes.push(send);
    if (fate === 'drop') throw new TypeError('Failed to fetch');
    const reply = await send();
    if (fate === 'deliver') return reply;
    if (closeOnReply) {
      closedWhileSending++;
      closeOnReply();
      await new Promise((resolve) => over.signal.addEventListener('abort', resolve));
    }
    throw new TypeError('Failed to fetch');
  });

  async function reload() {
    await Promise.race([page.send(), new Promise<void>((resolve) => (closeOnReply = resolve))]);
    [page.open, closeOnReply] = [false, undefined];
    page = await loadPage(tab);
  }
  async function changeTo(next: Pair) {
    await page.signOut();
    [fates, pair] = [GOOD, next];
    tab.setOnline(true);
    expect((await page.signIn(next.client)).userErrors).toEqual([]);
  }
  /** With a good signal, everything of this person's goes. */
  async function settle() {
    fates = GOOD;
    tab.setOnline(true);
    expect(await page.send()).toEqual({ next: 'nothing' });
    expect((await stored('outbox/actions')).filter(({ state }) => state !== 'done')).toEqual([]);
    for (const echo of echoes.splice(0).toReversed()) await echo();
    expect(await outcomeOf(site, pair.client)).toEqual(await outcomeOf(site, pair.twin));
  }

  // The worst case opens every run, since which request meets which fate later depends on timing.
  await changeTo(pair);
  await act(page, pair, random, 'Opening');
  fates = ['lose'];
  await reload();
  expect(closedWhileSending).toBe(1);
  await changeTo(pairs[1]);

  for (let step = 0; step < STEPS; step++) {
    const roll = random.next();
    fates = FLAKY;
    if (roll < 0.56) await act(page, pair, random, `Step ${step}`);
    else if (roll < 0.68) await page.send();
    else if (roll < 0.76) await settle();
    else if (roll < 0.86) await reload();
    else if (roll < 0.94) tab.setOnline(random.next() < 0.6);
    else await changeTo(pairs.find((other) => other !== pair)!);
  }

  for (const each of pairs) {
    await changeTo(each);
    await settle();
  }
  over.abort();
  expect(await stored('outbox/pieces')).toEqual([]);
});

test('the fault run has every kind of action that the outbox sends', async ({ tab }) => {
  const { kinds } = await loadPage(tab);
  // A scanned page is never sent. It leaves as part of a file.
  expect(kinds.map(({ name }) => name).sort()).toEqual([...KINDS_IN_THE_RUN, 'shot'].sort());
});
