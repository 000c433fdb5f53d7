import { randomUUID } from 'node:crypto';
import type { Page } from '@playwright/test';
import type { ApiClient } from '../support/api-client';
import { dueIn } from '../support/requests';
import { finishedReturn } from '../support/signing';
import { slipsPdf } from '../support/slips/layouts';
import { waitFor } from '../support/wait';

/** The sample practice: its owner at a desk, and its household on a phone. */
interface Stage {
  desk: Page;
  phone: Page;
  owner: ApiClient;
  family: ApiClient;
}

const file = (name: string, content: Buffer | string) => ({
  name,
  mimeType: 'application/octet-stream',
  buffer: Buffer.from(content),
});

const open = (desk: Page, panel: string) => desk.goto(`/client-portal?tab=admin&panel=${panel}`);

/** Once `text` shows, and what surrounds it has had time to load. */
async function shot(page: Page, text: string | RegExp) {
  await page.getByText(text).filter({ visible: true }).first().waitFor();
  await page.mouse.move(0, 0);
  await page.waitForTimeout(1500);
  return page.screenshot();
}

const screen =
  (panel: string, text: string | RegExp) =>
  async ({ desk }: Stage) => {
    await open(desk, panel);
    return [await shot(desk, text)];
  };

/** The open personal return of the sample client with this first name. */
async function returnOf(owner: ApiClient, firstName: string) {
  const { taxReturns } = await owner.query(
    '{ taxReturns(filter: { kind: T1, view: OPEN }) { nodes { id taxYear client { id firstName lastName } } } }',
  );
  return taxReturns.nodes.find(({ client }) => client.firstName === firstName);
}

/** Bills two returns, and leaves their PDFs confirmed and ready to send. */
async function prepareBatch({ desk, owner }: Stage) {
  const pdfs = [];
  for (const firstName of ['Parent', 'Neighbour']) {
    const { id, taxYear, client } = await returnOf(owner, firstName);
    await owner.mutate('invoiceSend', {
      requestId: randomUUID(),
      clientId: client.id,
      returnId: id,
      invoiceAmount: 24_000,
    });
    pdfs.push(file(`${firstName} T1.pdf`, await finishedReturn([firstName, client.lastName], taxYear)));
  }
  await open(desk, 'delivery');
  await desk.getByLabel('PDFs to deliver').setInputFiles(pdfs);
  for (const { name } of pdfs) await desk.getByLabel(`Confirm ${name}`).check();
}

let batch: Promise<void> | undefined;

/** By the name of the file that each makes. Those that change the sample practice come last. */
export const scenes: Record<string, (stage: Stage) => Promise<Buffer[]>> = {
  returns: screen('returns', 'Sample Riverside Bakery'),
  today: screen('home', 'Overdue requests'),
  settings: screen('settings', 'Still the sample’s'),
  requests: screen('requests', 'Owes:'),
  'start-year': screen(`returns&start=${Number(dueIn(0).slice(0, 4)) + 1}`, 'Sample Family Dental'),

  async website({ desk }) {
    await desk.goto('/');
    await desk.getByRole('button', { name: 'Decline', exact: true }).click();
    return [await shot(desk, 'Client Portal')];
  },

  async phone({ phone }) {
    await phone.goto('/client-portal');
    const home = await shot(phone, 'What We Need From You');
    await phone
      .getByRole('link', { name: /for Sample Family Farms/ })
      .first()
      .click();
    const checklist = await shot(phone, 'Does not apply');
    await phone.context().setOffline(true);
    try {
      const ledger = file('Trial balance.csv', 'Account,Debit,Credit\nCash,100.00,\n');
      await phone.getByLabel('Upload for Trial balance').setInputFiles(ledger);
      return [home, checklist, await shot(phone, 'Saved on this device')];
    } finally {
      await phone.context().setOffline(false);
    }
  },

  async import({ desk }) {
    const list = `Code,First name,Last name,Company,Email,Type,Year end
101,Ann,Sample,,ann@example.com,Individual,
102,Bo,Sample,,ann@example.com,Individual,
103,,,Sample Seed Cleaning Ltd.,seed@example.com,Corporation,July 31
104,Cy,Example,,,Individual,
105,Di,Specimen,,di@example,Individual,`;
    await open(desk, 'clients&view=import');
    await desk.getByLabel('File to import').setInputFiles(file('clients.csv', list));
    return [await shot(desk, 'Invite the new clients now')];
  },

  async bank({ desk, owner }) {
    const { invoices } = await owner.query('{ invoices { nodes { number clientName balance } } }');
    const rows = invoices.nodes
      .filter(({ balance }) => balance > 0)
      .slice(0, 4)
      .map(({ number, clientName, balance }, at) => [
        dueIn(0),
        `E-TRANSFER ${at === 3 ? '' : clientName.toUpperCase()} ${at === 0 ? number : ''}`,
        (balance / 100).toFixed(2),
      ]);
    await open(desk, 'bank');
    await desk.getByLabel('Bank file').setInputFiles(file('bank.csv', ['Date,Description,Amount', ...rows].join('\n')));
    return [await shot(desk, 'Likely')];
  },

  async review({ desk, owner, family }) {
    const { taxYear, client } = await returnOf(owner, 'Partner');
    const slip = { kind: 'T4', taxYear, issuer: 'Sample Potash Ltd.', recipient: `Partner ${client.lastName}` };
    await family.upload(await slipsPdf([slip], 'boxed'), { clientId: client.id, name: 'Scan 0914.pdf' });
    const isRead = async () => JSON.stringify(await family.query('{ files { nodes { name } } }')).includes('Potash');
    await waitFor('the slip to be read', isRead, 60_000);
    await open(desk, 'review&search=Potash');
    await desk.locator('canvas').first().waitFor();
    return [await shot(desk, 'Read as')];
  },

  async deliver(stage) {
    await (batch ??= prepareBatch(stage));
    await stage.desk.evaluate(() => scrollTo(0, 0));
    return [await shot(stage.desk, 'Matched by its text')];
  },

  async sign(stage) {
    const { desk, phone } = stage;
    await (batch ??= prepareBatch(stage));
    await desk.getByRole('button', { name: /^Send 2 Files/ }).click();
    await desk.getByRole('link', { name: 'To sign in person or on paper' }).waitFor();
    await phone.goto('/client-portal?tab=sign');
    const review = await shot(phone, 'Next: Sign');
    await phone.getByRole('link', { name: 'Next: Sign' }).click();
    await phone.getByRole('link', { name: /^Sign .* for Parent/ }).click();
    await phone.getByText('I declare that the information').waitFor({ state: 'attached' });
    await phone.getByLabel('Your full name').fill('Parent Sample');
    await phone.getByRole('checkbox').check();
    await phone.getByLabel('Your password').fill(stage.family.password);
    const sign = await shot(phone, 'Your full name');
    await phone.keyboard.press('Enter');
    await phone.getByRole('link', { name: 'Next: Pay' }).click();
    await phone.waitForURL(/step=pay/);
    // Clears the notice of the signature.
    await phone.reload();
    return [review, sign, await shot(phone, 'Send to')];
  },
};
