import {
  eventually,
  expectArrived,
  expectRows,
  messagesOf,
  openTab,
  pick,
  shows,
  signIn,
  stored,
  tabPath,
  upload,
  visit,
  write,
} from '../support/components/device';
import type { Tab } from '../support/components/tab';
import { expect, field, fill, find, press, screen, test, waitFor } from '../support/components/test';

const SECRET = 'Sample Secret';
const secretFile = () => new File([`${SECRET} in the bytes`], `${SECRET}.txt`);

/** Every record in every database, and all of web storage, as one text. */
async function everythingStored() {
  const stores = ['actions', 'pieces', 'encrypted', 'keys', 'batchStarts'].map((name) => `outbox/${name}`);
  const records = await Promise.all([...stores, 'device/entries'].map(stored));
  return JSON.stringify([records, { ...localStorage }, { ...sessionStorage }], (_, value) =>
    value?.byteLength ? Buffer.from(value).toString('latin1') : value,
  );
}

async function signOut(choice?: string) {
  await press('Sign Out');
  if (choice) await press(choice);
  await find('button', 'Sign In');
}

async function leaveUnsent(tab: Tab, file: File) {
  tab.setOnline(false);
  await openTab('Upload Files');
  await upload(file);
  await expectRows('Files from this device', 'Saved on this device');
  await openTab('Messages');
  await write(`${SECRET} message`);
  await fill({ 'Your message': `${SECRET} draft` });
}

test('a toast that names a file does not stay over the sign-in page', async ({ site, tab }) => {
  await tab.openPortal(tabPath('files'), await site.newClient());
  await pick('Files to upload', new File(['text'], `${SECRET}.exe`));
  await screen.findByText('Invalid File Type');
  await signOut();
  // Sooner than it would close by itself.
  await waitFor(() => expect(document.body).not.toHaveTextContent(SECRET), { timeout: 5000 });
});

test.for(['Keep and sign out', 'an ended session'])(
  'what stays after %s is encrypted, and opens only at its owner’s next sign-in',
  async (how, { site, tab }) => {
    const [owner, next, file] = [await site.newClient(), await site.newClient(), secretFile()];
    await visit(tab, owner);
    await leaveUnsent(tab, file);
    const [[key], [{ bytesKey }]] = [
      await stored('outbox/keys'),
      (await stored('outbox/actions')).filter((a) => a.size),
    ];
    expect(await everythingStored()).toContain(SECRET);

    await (how === 'an ended session' ? tab.endSession() : signOut(how));
    tab.setOnline(true);
    await screen.findByText(/^1 file and 1 message saved on this device are waiting/);
    const readable = async () => {
      const text = await everythingStored();
      return [SECRET, key, bytesKey].filter((each) => text.includes(each));
    };
    await eventually(readable).toEqual([]);

    await tab.openPortal(tabPath('messages'));
    await signIn(next);
    await write('Mine');
    await shows(await find('log'), /^You.*SentMine$/);
    expect(await readable()).toEqual([]);
    await signOut();
    expect(await messagesOf(owner)).toEqual([]);

    await signIn(owner);
    await expectArrived(owner, file);
    await eventually(() => messagesOf(owner)).toEqual([`${SECRET} message`]);
    await openTab('Messages');
    expect(await field('Your message')).toHaveValue(`${SECRET} draft`);
    expect(await messagesOf(next)).toEqual(['Mine']);
  },
);

test('Discard deletes what is unsent, and drafts, from the device', async ({ site, tab }) => {
  const client = await site.newClient();
  await visit(tab, client);
  await leaveUnsent(tab, secretFile());
  await signOut('Discard and sign out');
  expect(location.pathname).toBe('/client-portal/auth');
  for (const store of ['actions', 'pieces', 'encrypted']) expect(await stored(`outbox/${store}`)).toEqual([]);
  expect(await everythingStored()).not.toContain(SECRET);

  tab.setOnline(true);
  await signIn(client);
  await openTab('Messages');
  await write('Afresh');
  await eventually(() => messagesOf(client)).toEqual(['Afresh']);
});

test('after a change of user, the same service worker sends the second one’s message', async ({ site, tab }) => {
  const sync = await tab.startWorker();
  for (const client of [await site.newClient(), await site.newClient()]) {
    await tab.openPortal(tabPath('messages'));
    await signIn(client);
    await screen.findByText('No messages yet');
    tab.setOnline(false);
    await write(`From ${client.email}`);
    tab.close();
    tab.setOnline(true);
    await sync();
    expect(await messagesOf(client)).toEqual([`From ${client.email}`]);
    await tab.openPortal('/client-portal');
    await signOut();
  }
});
