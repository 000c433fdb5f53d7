import { randomUUID } from 'node:crypto';
import sharp from 'sharp';
import { beforeEach, describe, expect, onTestFinished, test } from 'vitest';
import { fieldsOf } from '#common/firm/fields';
import { startingSettings } from '#common/firm/settings';
import { DAY_MS, MINUTE_MS } from '#common/limits';
import { dayOf } from '#common/time';
import { ApiClient, USER_ERRORS } from '../support/api-client';
import { onPostgres } from '../support/database';
import { readPdf, sampleImage, sendInvoice } from '../support/invoices';
import { testSettings } from '../support/people';
import { sha256 } from '../support/sample-files';
import { runCli, startServerProcess } from '../support/server-process';
import { useTestApp } from '../support/test-app';

const app = useTestApp();
const SAMPLE = fieldsOf(startingSettings);
const ODD_NAME = `O'Neil & "Sons" <b>$& CPA`;
let owner: ApiClient;

const update = (input: object) => owner.mutate('firmUpdate', input, 'firm { name shortName phone nearby }');
const index = async (url = app.url) => (await new ApiClient(url).fetch('/site.json')).json();
const ask = async (question: string): Promise<string> =>
  (await owner.query('query ($question: String!) { chatTrial(question: $question) { text } }', { question })).chatTrial
    .text;

beforeEach(async () => {
  owner = await app.admin();
  await update(SAMPLE);
});

describe('settings', () => {
  test('a firm’s own firm.ts is stored by the first start, and outlasts a move to the package', async () => {
    await app.sql('delete from firm_settings');
    startingSettings.name = 'Aspen CPA';
    await app.restart().finally(() => (startingSettings.name = SAMPLE.name));
    await app.restart();
    expect((await index()).firm.name).toBe('Aspen CPA');
  });

  test('reach the next invoice and its mail, and leave an issued one as it was', async () => {
    const { invoice: before } = await sendInvoice(owner, { invoiceAmount: 10_000, gst: true, pst: true });
    const issued = await owner.download(`invoices/${before.id}`);
    await app.mailbox.waitFor(before.clientEmail, /from Quarter Section/);
    const changes = {
      name: ODD_NAME,
      pstRate: '7',
      cardLink: 'pay.firm.ca/card',
      eTransferEmail: '',
      colour: '#7a1f2b',
    };
    expect((await update(changes)).userErrors).toEqual([]);

    const { invoice } = await sendInvoice(owner, { invoiceAmount: 10_000, gst: true, pst: true });
    expect([before.total, invoice.total]).toEqual([11_100, 11_200]);
    const mail = await app.mailbox.waitFor(invoice.clientEmail, /from O'Neil/);
    expect(mail.from!.value[0]!.name).toBe(ODD_NAME);
    expect(mail.html).toContain('O&#39;Neil &amp; &quot;Sons&quot; &lt;b&gt;$&amp; CPA');
    for (const body of [mail.text, (await readPdf(mail.attachments[0]!.content)).text]) {
      for (const words of [ODD_NAME, 'PST (7%)', 'https://pay.firm.ca/card']) expect(body).toContain(words);
      expect(body).not.toMatch(/Quarter Section|e-Transfer/);
    }

    expect(sha256(await owner.download(`invoices/${before.id}`))).toBe(sha256(issued));
    await owner.mutate('invoiceMarkPaid', { id: before.id });
    const receipt = (await readPdf(await owner.download(`invoices/${before.id}/receipt`))).text;
    expect(receipt).toMatch(/Quarter Section CPA[^]*PST \(6%\)/);
  });

  test('two owners keep each other’s changes, and neither replaces one unseen', async () => {
    const was = { name: SAMPLE.name, phone: SAMPLE.phone, plans: SAMPLE.plans };
    await Promise.all([
      update({ was, ...was, name: 'Birch & Lake CPA' }),
      update({ was, ...was, phone: '306.244.1000' }),
    ]);
    expect((await index()).firm).toMatchObject({ shortName: 'Birch & Lake', phone: { dial: '+13062441000' } });

    const priced = (price: string) => ({ was, plans: SAMPLE.plans.with(0, { ...SAMPLE.plans[0]!, price }) });
    await update(priced('120'));
    expect((await update(priced('130'))).userErrors).toMatchObject([
      { code: 'EDIT_CONFLICT', field: 'plans', message: expect.stringContaining('Essentials: $120.00 a month') },
    ]);
    expect((await index()).firm.plans[0].price).toBe(12_000);
  });

  test('where clients send money changes only with a recent password', async () => {
    app.advance(14 * MINUTE_MS);
    owner.token = (await owner.query('mutation { sessionRefresh { accessToken } }')).sessionRefresh.accessToken;
    app.advance(2 * MINUTE_MS);
    const ways = { eTransferEmail: 'elsewhere@example.com', cardLink: 'https://firm.ca/pay', paymentNote: 'By wire.' };
    for (const [field, value] of Object.entries(ways)) {
      expect((await update({ [field]: value, city: 'Yorkton' })).userErrors).toMatchObject([
        { code: 'PASSWORD_REQUIRED' },
      ]);
    }
    expect((await index()).firm).toMatchObject({
      address: { city: SAMPLE.city },
      eTransferEmail: SAMPLE.eTransferEmail,
    });
    expect((await update({ eTransferEmail: SAMPLE.eTransferEmail, city: 'Yorkton' })).userErrors).toEqual([]);

    await owner.mutate('passwordConfirm', { password: owner.password });
    expect((await update(ways)).userErrors).toEqual([]);
    expect((await index()).firm).toMatchObject(ways);
  });

  test.each([
    [{ name: ' ' }, 'name'],
    [{ social: [{ label: 'X', url: 'javascript:alert(1)' }] }, 'social.0.url'],
    [{ cardLink: 'http://pay.firm.ca' }, 'cardLink'],
    [{ colour: 'red;x' }, 'colour'],
    [{ gstRate: '0.05' }, 'gstRate'],
    [{ officeCloses: '08:00' }, 'officeCloses'],
    [{ plans: [] }, 'plans'],
    [{ iconId: randomUUID() }, 'iconId'],
  ])('%j is refused at %s, and changes nothing', async (input, field) => {
    const { version } = await index();
    expect((await update({ city: 'Regina', ...input })).userErrors).toMatchObject([{ field }]);
    expect((await index()).version).toBe(version);
  });

  test('the assistant gives the new price, then the firm’s own plans, and no price or page that is hidden', async () => {
    expect(await ask('How much is Growth?')).toContain('$250 a month');
    await update({ plans: SAMPLE.plans.with(1, { ...SAMPLE.plans[1]!, price: '275.50' }) });
    expect(await ask('How much is Growth?')).toContain('$275.50 a month');

    const plans = [
      { id: 'essentials', name: 'Seed', price: '90', features: ['Quarterly books'] },
      { id: 'growth', name: 'Harvest', price: '1,200', addsToPrevious: true, features: ['Farm returns'] },
    ];
    await update({ plans, city: 'Yorkton', cardLink: 'https://pay.firm.ca' });
    expect(await ask('how much is Harvest')).toContain(
      '$1,200 a month before tax. It has everything in Seed, plus: Farm returns.',
    );
    expect(await ask('Do you serve clients outside Yorkton?')).toContain('/cpa-near-me-yorkton');
    expect(await ask('How do I pay you?')).toContain('or by card');
    const said = async () =>
      (await app.server.services.chatAnswers.written()).map(({ text, link }) => `${text} ${link}`);
    expect((await said()).filter((text) => /Essentials|Growth|\bPro\b|Warman|aska?toon/.test(text))).toEqual([]);

    await update({ hiddenPages: ['pricing', 'blog', 'calculator'] });
    expect(await ask('How much does it cost?')).toMatch(/^Our monthly plans: Seed and Harvest\.[^$]*$/);
    const stale =
      /\/(?:pricing|blog|calculator)|\b[Oo]ur (?:\w+ )?(?:article|blog|calculator)|\{(?:essentials|growth|pro)\}/;
    expect((await said()).filter((text) => stale.test(text))).toEqual([]);
  });
});

describe('articles', () => {
  const FIELDS = 'article { id slug state path category body }';
  const save = (input: object) =>
    owner.mutate('articleSave', { title: 'GST Basics', body: 'Register at $30,000.', ...input }, FIELDS);
  const publish = async (input: object) => (await save({ publishOn: '2020-01-02', ...input })).article;
  const get = (path: string) => app.visitor().fetch(path);
  const listed = async (slug: string) => (await index()).articles.find((article) => article.slug === slug);
  const movedTo = async (slug: string) => (await get(`/blog/${slug}`)).headers.get('location');

  test('a first start loads the Markdown files, and a later one leaves the owner’s work alone', async () => {
    const { articles } = await owner.query('{ articles { id slug state } }');
    expect(articles.filter(({ state }) => state === 'PUBLISHED')).toHaveLength(14);
    const idOf = (name: string) => articles.find(({ slug }) => slug === name).id;
    expect(await ask('Can I trust AI bookkeeping tools?')).toMatch(/Our article[^]*\/blog\/ai-tools/);
    await owner.mutate('articleDelete', { id: idOf('ai-tools') });
    expect(await ask('Can I trust AI bookkeeping tools?')).toMatch(/into a chatbot\.$/);

    const legal = { id: idOf('terms-of-use'), slug: 'terms-of-use' };
    expect((await owner.mutate('articleDelete', { id: legal.id })).userErrors).toMatchObject([{ code: 'LEGAL_PAGE' }]);
    expect((await save({ ...legal, slug: 'terms' })).userErrors).toMatchObject([{ code: 'LEGAL_PAGE' }]);
    await save({ slug: legal.slug, body: 'Ask {{name}}. [Tools](/blog/ai-tools)' });
    await app.restart();
    expect(await listed('ai-tools')).toBeUndefined();
    expect((await (await get('/texts/terms-of-use.json')).json()).html).toBe('<p>Ask Quarter Section CPA. Tools</p>\n');
  });

  test('a draft shows nowhere, and a scheduled one shows from its date', async () => {
    const { version } = await index();
    expect((await save({ slug: 'later', category: 'Farming' })).article.state).toBe('DRAFT');
    const publishOn = dayOf(app.now().getTime() + 2 * DAY_MS);
    expect(await publish({ slug: 'later', publishOn })).toMatchObject({ state: 'SCHEDULED', category: 'Farming' });
    expect([(await index()).version, (await get('/texts/later.json')).status]).toEqual([version, 404]);

    app.advance(2 * DAY_MS);
    expect((await index()).articles[0]).toMatchObject({
      slug: 'later',
      date: publishOn,
      excerpt: 'Register at $30,000.',
    });
    owner = await app.admin();
    await save({ slug: 'later' });
    expect([await listed('later'), (await get('/texts/later.json')).status]).toEqual([undefined, 404]);
  });

  test('every address that it has had leads straight to it, even after a change back', async () => {
    const { id } = await publish({ slug: 'one' });
    for (const slug of ['two', 'three']) await publish({ id, slug });
    expect([await movedTo('one?from=mail'), await movedTo('two/')]).toEqual(['/blog/three?from=mail', '/blog/three']);
    expect((await get('/blog/one')).headers.get('cache-control')).toBe('no-cache');
    await publish({ id, slug: 'one' });
    expect([await movedTo('one'), await movedTo('two'), await movedTo('three')]).toEqual([
      null,
      '/blog/one',
      '/blog/one',
    ]);

    const other = randomUUID();
    expect((await save({ id: other, slug: 'one' })).userErrors).toMatchObject([{ code: 'SLUG_TAKEN', field: 'slug' }]);
    for (const slug of ['two', 'four']) await save({ id: other, slug });
    await publish({ id: other, slug: 'three' });
    expect([await movedTo('two'), await movedTo('three')]).toEqual(['/blog/one', null]);
    await save({ id, slug: 'one' });
    expect(await movedTo('two')).toBeNull();
  });

  test('two owners’ edits merge or conflict, and each save keeps what it replaced', async () => {
    const was = { slug: 'shared', title: 'Title', body: 'First.', publishOn: '2020-01-02' };
    const { id } = await publish(was);
    await Promise.all([save({ id, was, ...was, title: 'Better' }), save({ id, was, ...was, body: 'Second.' })]);
    expect(await listed('shared')).toMatchObject({ title: 'Better', excerpt: 'Second.' });
    expect((await save({ id, was, ...was, body: 'Third.' })).userErrors).toMatchObject([
      { code: 'EDIT_CONFLICT', field: 'body' },
    ]);
    await save({ id, was, ...was });
    const { articleVersions } = await owner.query(`{ articleVersions(id: "${id}") { title body savedBy } }`);
    expect(articleVersions).toEqual([
      expect.anything(),
      { title: 'Title', body: 'First.', savedBy: expect.any(String) },
    ]);
  });

  test.each([
    [{ slug: '../x' }, 'slug'],
    [{ body: '' }, 'body'],
    [{ body: 'Fax {{fax}}' }, 'body'],
    [{ body: `${'>'.repeat(20_000)} deep` }, 'body'],
    [{ body: `![Gone](/pictures/${randomUUID()})` }, 'body'],
    [{ publishOn: '0026-01-01' }, 'publishOn'],
  ])('one that could not be shown is refused: %#', async (input, field) => {
    expect((await save({ slug: 'faulty', publishOn: '2020-01-02', ...input })).userErrors).toMatchObject([{ field }]);
  });

  test('a picture is redrawn without its camera details, holds its place, and is erased only if never used', async () => {
    const photo = await sampleImage(2000, 1000)
      .withExif({ IFD0: { Make: 'Sample camera' } })
      .jpeg()
      .toBuffer();
    const UPLOAD = `mutation ($input: PictureUploadInput!) { pictureUpload(input: $input) { picture { id } ${USER_ERRORS} } }`;
    const upload = async () =>
      `/pictures/${(await (await owner.multipart(UPLOAD, { use: 'ARTICLE' }, photo, 'file')).json()).data.pictureUpload.picture.id}`;
    const [used, unused] = [await upload(), await upload()];
    await publish({ slug: 'pictured', body: `![A field](${used})` });
    expect((await (await get('/texts/pictured.json')).json()).html).toContain(
      'alt="A field" width="1360" height="680"',
    );
    app.advance(31 * DAY_MS);
    await app.server.services.pictures.removeUnused();
    expect((await get(unused)).status).toBe(404);
    const { format, exif } = await sharp(await (await get(used)).arrayBuffer()).metadata();
    expect([format, exif]).toEqual(['webp', undefined]);
  });

  test.runIf(onPostgres)('another process, and the ask command, follow a save at once', async () => {
    const env = { ...testSettings(app.mailbox), ...app.data.env };
    const second = await startServerProcess(env);
    onTestFinished(async () => void (await second.stop('SIGKILL')));
    const before = await index(second.url);
    await update({ name: ODD_NAME, phone: '306 244 1000' });
    await publish({ slug: 'everywhere' });
    const after = await index(second.url);
    expect([after.firm.name, after.articles.length]).toEqual([ODD_NAME, before.articles.length + 1]);
    expect((await runCli(['ask', 'What is your phone number?'], env)).stdout).toContain('(306) 244-1000');
  });
});
