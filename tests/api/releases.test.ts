import { expect, test } from 'vitest';
import { MINUTE_MS } from '#common/limits';
import { restore } from '../../server/src/commands/restore';
import { verify } from '../../server/src/commands/verify';
import { newInstallation, newKey, runCommand } from '../support/backups';
import { onPostgres } from '../support/database';
import { readPdf, sendInvoice } from '../support/invoices';
import { signInAdmin } from '../support/people';
import { keptReleases } from '../support/releases';
import { sha256 } from '../support/sample-files';
import { isSealed, pageTexts, sign, signingSteps } from '../support/signing';
import { passwordLinkIn } from '../support/smtp';

test.each(keptReleases())(
  'the trial backup of release $version restores, migrates and works in production',
  async ({ backup, sample, madeAt }) => {
    const { app, config } = await newInstallation({ MASTER_KEY: newKey() });
    const { said, refusal } = await runCommand(() => restore(config, backup));
    expect(refusal).toBeUndefined();
    expect(said).toContain('The backup includes its own key');
    expect((await runCommand(() => verify(config))).said).toContain(
      `Checked ${sample.files.length} files. Each matches`,
    );

    // Soon after it was made: nothing has expired, except any claim that a worker had on the waiting mail.
    app.advance(madeAt + 10 * MINUTE_MS - Date.now());
    await app.restart();
    const admin = await app.admin();
    const { mails } = await admin.query('{ mails(status: HELD) { nodes { recipient body { text } } } }');
    expect(mails.nodes).toContainEqual({
      recipient: sample.waitingMailTo,
      body: { text: expect.stringContaining('#token=') },
    });
    expect(app.mailbox.to(sample.waitingMailTo)).toEqual([]);
    await admin.query('mutation { mailReleaseHeld { count } }');
    const { token } = passwordLinkIn(await app.mailbox.waitFor(sample.waitingMailTo, /invitation/));
    expect(await admin.query(`{ invitee(token: "${token}") { email } }`)).toEqual({
      invitee: { email: sample.waitingMailTo },
    });
    const linked = await admin.query(
      '{ invoices { nodes { mail { id } } } calculatorRequests { nodes { mail { id } } } }',
    );
    for (const { nodes } of Object.values<any>(linked)) expect(nodes).toContainEqual({ mail: expect.anything() });
    expect(await app.sql('select from mail join enquiry on about_id = enquiry.id::text')).toHaveLength(1);
    const { sessionSecret } = app.server.platform.secrets;

    await app.restart(
      {},
      { mode: 'production', appUrl: 'https://portal.example.com', secrets: { ...config.secrets, sessionSecret } },
    );
    await expect(signInAdmin(app.url)).rejects.toThrow('Failed to sign in.');
    const client = await app.visitor().signIn(sample.client.email, sample.client.password);
    for (const file of sample.files) expect(sha256(await client.download(file.id))).toBe(file.sha256);
    expect(await client.query(sample.records.query)).toEqual(sample.records.reply);
    await expect(client.download(sample.withdrawnId)).rejects.toThrow('404');
    const { details, offset, rest } = sample.unfinished;
    expect((await client.sendChunk(details, offset, Buffer.from(rest, 'base64'))).file.sha256).toBe(details.sha256);
    expect(app.takeErrors()).toEqual([]);
  },
);

// The first test has shown that the embedded database restores and migrates too.
const once = test.runIf(onPostgres);

once.each(keptReleases())(
  'the logo, invoices and waiting attachments of release $version come through whole, and are encrypted',
  async ({ invoices: { backup, sample, madeAt } }) => {
    const { app, config } = await newInstallation({ MASTER_KEY: newKey() });
    expect((await runCommand(() => restore(config, backup))).refusal).toBeUndefined();
    app.advance(madeAt + 10 * MINUTE_MS - Date.now());
    await app.restart();
    const stored = await app.sql('select inline, sealed_key from blob where inline is not null');
    expect(stored.length).toBeGreaterThan(Object.keys(sample.downloads).length);
    for (const { inline, sealed_key } of stored) {
      expect(sealed_key).toMatch(/^v1\./);
      expect(Buffer.from(inline).toString('latin1')).toMatch(/^QSF1/);
      expect(Buffer.from(inline).toString('latin1')).not.toMatch(/%PDF|IHDR/);
    }

    const admin = await app.admin();
    for (const [path, hash] of Object.entries(sample.downloads)) {
      expect(sha256(Buffer.from(await (await admin.fetch(path)).arrayBuffer()))).toBe(hash);
    }
    const { invoiceTotals, ledgerEntries } = await admin.query(
      '{ invoiceTotals { open { count amount } paid { count amount } } ledgerEntries { nodes { kind amount } } }',
    );
    expect(invoiceTotals).toEqual({ open: { count: 1, amount: 10_000 }, paid: { count: 1, amount: 10_000 } });
    expect(ledgerEntries.nodes).toEqual([{ kind: 'PAYMENT', amount: 10_000 }]);
    const partsTo = async (to: string) =>
      (await app.mailbox.waitFor(to, /from/)).attachments.map(({ content }) => content);
    await admin.query('mutation { mailReleaseHeld { count } }');
    const { to, pdf, attachment } = sample.waiting;
    expect((await partsTo(to)).map(sha256)).toEqual(expect.arrayContaining([pdf, attachment]));
    const receipt = (await partsTo(sample.paidTo)).find((part) => part.includes('%PDF'))!;
    expect((await readPdf(receipt)).text).toMatch(/receipt/i);
    const { invoice } = await sendInvoice(admin, { attachmentId: sample.unsentAttachment.id });
    expect((await partsTo(invoice.clientEmail)).map(sha256)).toContain(sample.unsentAttachment.sha256);
    expect(app.takeErrors()).toEqual([]);
  },
);

once.each(keptReleases().flatMap(({ version, season }) => (season ? { version, ...season } : [])))(
  'the returns, readings, payments and signatures of release $version come through whole, and its seal still seals',
  async ({ backup, sample, madeAt }) => {
    const { app, config } = await newInstallation({ MASTER_KEY: newKey() });
    expect((await runCommand(() => restore(config, backup))).refusal).toBeUndefined();
    app.advance(madeAt + 10 * MINUTE_MS - Date.now());
    await app.restart();
    const admin = await app.admin();
    expect(await admin.query(sample.records.query)).toEqual(sample.records.reply);

    const { sealed } = signingSteps(() => admin);
    const before = await sealed(sample.signed.id);
    expect(sha256(before)).toBe(sample.signed.sha256);
    const client = await app.visitor().signIn(sample.client.email, sample.client.password);
    expect((await sign(client, sample.waitingId, { typedName: 'Ann Sample' })).userErrors).toEqual([]);
    const after = await sealed(sample.waitingId);
    expect(isSealed(after)).toBe(true);
    const sealOf = (pdf: Buffer) => /SHA-256 of its certificate (\w{64})/.exec(pageTexts(pdf).join(' '))![1];
    expect(sealOf(after)).toBe(sealOf(before));
    expect(app.takeErrors()).toEqual([]);
  },
);
