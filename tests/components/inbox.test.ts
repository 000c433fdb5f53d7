import { onTestFinished } from 'vitest';
import { fireEvent } from '@testing-library/react';
import { yearOf } from '#common/time';
import { expect, field, fill, find, press, screen, test, user, waitFor } from '../support/components/test';
import { sampleImage } from '../support/invoices';
import { EXIF, POSITION } from '../support/paper-photos';
import { requestsOf, sendRequest } from '../support/requests';
import { pdfBytes } from '../support/sample-files';

const expectFiles = (...names: string[]) =>
  waitFor(() => {
    const rows = [...screen.getByRole('table', { name: 'Files' }).querySelectorAll('tbody tr')];
    expect(rows.map((row) => row.textContent)).toEqual(names.map((name) => expect.stringContaining(name)));
  });

const choose = async (label: string, option: string) => user.selectOptions(await field(label), option);

test('the inbox filters, marks in bulk, and shows a new file on focus', async ({ site, tab }) => {
  const year = yearOf(Date.now());
  const client = await site.newClient({ lastName: 'Filterby' });
  await client.upload(pdfBytes(), { name: 'fuel.pdf', category: 'RECEIPTS', taxYear: year });
  await client.upload(pdfBytes(), { name: 'lease.pdf', category: 'CONTRACTS' });
  await (await site.newClient()).upload();
  await tab.openAdmin('inbox');

  await fill({ Client: 'filterby' });
  await user.click(await screen.findByText('Sample Filterby', { selector: '[role=option], [role=option] *' }));
  await expectFiles('lease', 'fuel');
  await choose('Category', 'Contracts');
  await expectFiles('lease');
  await choose('Category', 'All categories');
  await choose('Tax year', String(year));
  await expectFiles('fuel');
  await choose('Tax year', 'All years');
  await choose('Status', 'New');
  await expectFiles('lease', 'fuel');

  await user.click(await find('checkbox', 'Select all on this page'));
  await press('Mark reviewed');
  await screen.findByText('No file matches');

  await client.upload(pdfBytes(), { name: 'late.pdf' });
  fireEvent.focus(window);
  await expectFiles('late');
});

test('the last page of new files, once reviewed, gives way to the one before', async ({ site, tab }) => {
  const client = await site.newClient();
  const { file } = await client.upload();
  await site.sql(
    `insert into client_file (id, owner_id, uploader_id, upload_id, batch_id, name, size, sha256, media_type, category, search_text, state,
       received_bytes, created_at, touched_at, received_at, announced_at)
     select gen_random_uuid(), $1, $1, n, n, 'later.pdf', 1, '', 'application/pdf', 'GENERAL', '', 'received', 1, now(), now(), now(), now()
     from generate_series(1, 50) n`,
    [client.id],
  );
  // They have no bytes, and would fail the check of a later test's backup.
  onTestFinished(
    async () => void (await site.sql("delete from client_file where owner_id = $1 and sha256 = ''", [client.id])),
  );
  await tab.openAdmin(`inbox&status=new&client=${client.id}`);
  await user.click(await screen.findByText('Next'));
  await expectFiles(file.name);
  await user.click(await find('checkbox', 'Select all on this page'));
  await press('Mark reviewed');
  await expectFiles(...Array(50).fill('later.pdf'));
});

test('files are reviewed by keyboard, with corrections, beside their checklist item', async ({ site, tab }) => {
  const client = await site.newClient();
  await sendRequest(site.admin, [client.id], { items: [{ label: 'Mileage log', hint: 'For the whole year.' }] });
  const [{ items }] = await requestsOf(client);
  await client.upload(Buffer.from('Odometer readings'), { name: 'one.txt', requestItemId: items[0].id });
  await client.upload(Buffer.from('Half a page'), { name: 'two.txt' });
  await tab.openAdmin(`review&client=${client.id}`);

  await screen.findByText('Odometer readings');
  await screen.findByText(/For the whole year/);
  await user.keyboard('n');
  await screen.findByText('Half a page');
  await user.keyboard('s');
  await fill({ 'What should the client do?': 'Send all of it' });
  await press('Send to the client');
  await screen.findByText('1 of 1 new');
  await fill({ Name: 'Mileage' });
  await user.click(document.body);
  await user.keyboard('a');
  await screen.findByText('Nothing is left to review');

  const { files } = await client.query('{ files { nodes { name sentBackAt } } }');
  expect(files.nodes).toEqual([
    { name: 'two.txt', sentBackAt: expect.any(String) },
    { name: 'Mileage.txt', sentBackAt: null },
  ]);
  expect((await requestsOf(client))[0].state).toBe('COMPLETE');
});

test('old folders are matched, shown, and brought in for staff only, with no photo’s position', async ({
  site,
  tab,
}) => {
  const client = await site.newClient({ firstName: 'Ann', lastName: 'Oldfolder' });
  await tab.openAdmin('folders');
  const photo = await sampleImage().withExif(EXIF).jpeg().toBuffer();
  const paths = ['Oldfolder, Ann/2025/T4.jpg', 'Oldfolder, Ann/2025/setup.exe', 'Nobody/2025/T4.pdf'];
  const files = paths.map((path) =>
    Object.defineProperty(new File([photo], path.split('/').at(-1)!), 'webkitRelativePath', {
      value: `Clients/${path}`,
    }),
  );
  fireEvent.change(await field('Folder to bring in'), { target: { files } });
  await screen.findByText('1 folder with no client');
  await press('Bring in 2 files');
  await screen.findByText('1 file left out');
  await find('button', 'Bring in other folders');
  const listed = `{ files(filter: { clientId: "${client.id}" }) { nodes { id name taxYear staffOnly } } }`;
  const { nodes } = (await site.admin.query(listed)).files;
  expect(nodes).toMatchObject([{ name: 'T4.jpg', taxYear: 2025, staffOnly: true }]);
  const hasPosition = (bytes: Buffer) => POSITION.test(bytes.toString('latin1'));
  expect([photo, await site.admin.download(nodes[0].id)].map(hasPosition)).toEqual([true, false]);
});
