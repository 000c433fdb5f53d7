import { DAY_MS } from '#common/limits';
import { foldForSearch } from '#common/text';
import { Client, ClientAccess } from '../modules/clients';
import { Account, DEMO_ACCOUNTS } from '../modules/identity';
import { Enquiry, EnquiryKind } from '../modules/website';
import { addMs } from '../platform/clock';
import type { Platform } from '../platform/platform';
import { SAMPLE_LOGINS, sampleClients, sampleEnquiry } from './practice';
import { writeSavedServices } from './sample-billing';
import { isSample, sampleId } from './sample-ids';
import { SampleWriter } from './sample-writer';

// Samples never join anyone's work, and never come twice.
const IS_UNUSED = `
  select (select count(*) from account) = (select count(*) from account where is_demo and email = any($1))
    and not exists (select from client_file union all select from invoice union all select from saved_service union all select from message
      union all select from document_request union all select from client where not is_demo) as is_unused`;

const SHARE_DEMO_PASSWORD = `
  update account set password_hash = (select password_hash from account where email = $2 and is_demo)
  where email = any($1) and ${isSample('id')}`;

/** Fills a trial that has not been used with the sample practice, all of it or none. */
export async function addSamples(platform: Platform): Promise<void> {
  const { db } = platform;
  const { rows } = await db.query(IS_UNUSED, [DEMO_ACCOUNTS.map(({ email }) => email)]);
  if (rows[0].is_unused) await writePractice(platform);
  await db.query(SHARE_DEMO_PASSWORD, [Object.values(SAMPLE_LOGINS), DEMO_ACCOUNTS[0].email]);
}

async function writePractice({ db, blobs, clock }: Platform): Promise<void> {
  const [em, now] = [db.em(), clock.now()];
  const [logins, demoClients] = [await em.find(Account, {}), await em.find(Client, {})];
  const staff = logins.find(({ isAdmin }) => isAdmin);
  if (!staff) return;
  const writer = new SampleWriter(em, blobs, staff, now);
  const colleague = em.create(Account, {
    id: sampleId(),
    email: SAMPLE_LOGINS.limited,
    firstName: 'Sample',
    lastName: 'Bookkeeper',
    role: 'LIMITED',
    isDemo: true,
    createdAt: now,
    updatedAt: now,
    acceptedAt: now,
  });
  const family = sampleId();
  for (const [index, sample] of sampleClients.entries()) {
    const { email, company: companyName, firstName, tags = [], yearEnd } = sample;
    const joined = addMs(now, -(60 + 20 * index) * DAY_MS);
    const person = { id: sampleId(), email, companyName, firstName, lastName: firstName && 'Sample', isDemo: true };
    const made = { ...person, createdAt: joined, updatedAt: joined };
    const demo = demoClients.find((each) => each.email === email);
    const client = em.assign(demo ?? em.create(Client, { ...made, kind: firstName ? 'PERSON' : 'CORPORATION' }), {
      code: `SAMPLE${index + 1}`,
      tags,
      yearEnd: yearEnd ?? (firstName ? null : '12-31'),
      assignee: sample.forColleague ? colleague : null,
      householdId: email === SAMPLE_LOGINS.family ? family : null,
    });
    let login = logins.find((each) => each.email === email);
    if (email && !demo) {
      const isOwn = !login;
      login ??= em.create(Account, { ...made, acceptedAt: joined, lastActiveAt: addMs(now, -index * DAY_MS) });
      logins.push(login);
      em.create(ClientAccess, { id: sampleId(), client, account: login, isOwn, isDemo: true, grantedAt: joined });
    }
    await writer.write(client, login ?? staff, sample);
  }
  writeSavedServices(em);
  const [id, searchText] = [sampleId(), foldForSearch(Object.values(sampleEnquiry).join(' '))];
  em.create(Enquiry, { id, kind: EnquiryKind.CONTACT, repeatKey: id, ...sampleEnquiry, searchText, createdAt: now });
  await em.flush();
}

/** The sample people whom a trial can sign in as, and what each shows. */
export async function sampleLogins({ db }: Platform): Promise<[email: string, who: string][]> {
  const { family, limited } = SAMPLE_LOGINS;
  const sql = `select email from account where email = any($1) and deactivated_at is null and ${isSample('id')} order by email`;
  const { rows } = await db.query(sql, [[family, limited]]);
  return rows.map(({ email }) => [email, email === family ? 'a household' : 'a limited colleague']);
}
