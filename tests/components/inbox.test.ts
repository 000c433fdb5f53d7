import { fireEvent } from '@testing-library/react';
import { expect, field, fill, find, press, screen, test, user, waitFor } from '../support/components/test';
import { pdfBytes } from '../support/sample-files';

const expectFiles = (...names: string[]) =>
  waitFor(() => {
    const rows = [...screen.getByRole('table', { name: 'Files' }).querySelectorAll('tbody tr')];
    expect(rows.map((row) => row.textContent)).toEqual(names.map((name) => expect.stringContaining(name)));
  });

const choose = async (label: string, option: string) => user.selectOptions(await field(label), option);

test('the inbox filters, marks in bulk, and shows a new file on focus', async ({ site, tab }) => {
  const year = new Date().getFullYear();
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
