import { randomUUID } from 'node:crypto';
import type { ApiClient } from '../support/api-client';
import { fileOf } from '../support/filed';
import { addFamily } from '../support/households';
import { ledgerRecords } from '../support/invoices';
import { enrolClient, signInAdmin } from '../support/people';
import { sendRequest } from '../support/requests';
import { sha256 } from '../support/sample-files';
import { addReturn, billReturn, sendLetter, sign, signingSteps } from '../support/signing';
import { slipsPdf } from '../support/slips/layouts';
import type { Mailbox } from '../support/smtp';
import { waitFor } from '../support/wait';

/** Only what was stored, and nothing that depends on the day on which it is asked. */
const RECORDS = `{
  firm { name }
  staff { account { email role } }
  clients { nodes { id kind account { firstName lastName companyName email } } }
  taxReturns(filter: { kind: T1 }) { nodes { id kind taxYear stage fileBy history { stage actorName } } }
  requests { nodes { id title items { label answer state files { id } } } }
  files { nodes { id name sha256 taxYear slips { kind taxYear issuer recipient } } }
  found: files(filter: { search: "potash" }) { nodes { id } }
  invoices { nodes { id number total balance } }
  ledgerEntries { nodes { kind amount } }
  signatureRequests(filter: {}) { nodes { id title status signers { name signedAt } } } }`;

async function done(person: ApiClient, mutation: string, input: object) {
  const { userErrors } = await person.mutate(mutation, input);
  if (userErrors.length > 0) throw new Error(`${mutation}: ${userErrors[0].message}`);
}

/** One household's year, from a slip that is read to a letter that is sealed and an invoice that is part paid. */
export async function makeSampleSeason(url: string, mailbox: Mailbox) {
  const admin = await signInAdmin(url);
  await done(admin, 'firmUpdate', { name: 'Sample & Sample CPA' });
  await done(admin, 'staffInvite', { email: 'sample-colleague@example.com', role: 'LIMITED' });
  const client = await enrolClient(admin, mailbox, {
    email: 'sample-ann@example.com',
    firstName: 'Ann',
    lastName: 'Sample',
  });
  await addFamily(admin, client);
  const returnId = await addReturn(admin, client.id);
  await sendRequest(admin, [client.id]);

  const bytes = await slipsPdf([{ kind: 'T4', taxYear: 2025 }]);
  const { file } = await client.upload(bytes, { name: 'IMG_0001.pdf' });
  const { slips } = await waitFor(
    'the reading',
    () => fileOf(admin, file.id).then((read) => read.slips && read),
    120_000,
  );
  if (slips[0]?.kind !== 'T4') throw new Error('The sample T4 was not read as one.');
  if (!(await admin.download(file.id)).equals(bytes)) throw new Error('The download differs from the upload.');

  const signed = await sendLetter(admin, client.id, 2025);
  await sign(client, signed.id, { typedName: 'Ann Sample' });
  const sealed = await signingSteps(() => admin).sealed(signed.id);
  const waiting = await sendLetter(admin, client.id, 2026);

  const invoiceId = await billReturn(admin, client.id, returnId);
  await done(admin, 'paymentRecord', { requestId: randomUUID(), invoiceId, amount: 150 });
  await ledgerRecords(admin, client.id, invoiceId);

  return {
    client: { email: client.email, password: client.password },
    records: { query: RECORDS, reply: await admin.query(RECORDS) },
    signed: { id: signed.id, sha256: sha256(sealed) },
    waitingId: waiting.id,
  };
}
