import { DAY_MS } from '#common/limits';
import { foldForSearch } from '#common/text';
import { Account, DEMO_ACCOUNTS } from '../modules/identity';
import { Enquiry, EnquiryKind } from '../modules/website';
import { addMs } from '../platform/clock';
import type { Platform } from '../platform/platform';
import { sampleClients, sampleEnquiry } from './practice';
import { sampleId } from './sample-ids';
import { SampleWriter } from './sample-writer';

// Samples never join anyone's work, and never come twice.
const IS_UNUSED = `
  select (select count(*) from account) = (select count(*) from account where is_demo and email = any($1))
    and not exists (select from client_file union all select from invoice union all select from message
      union all select from document_request) as is_unused`;

/** Fills a trial that has not been used with the sample practice, all of it or none. */
export async function addSamples({ db, blobs, clock }: Platform): Promise<void> {
  const { rows } = await db.query(IS_UNUSED, [DEMO_ACCOUNTS.map(({ email }) => email)]);
  if (!rows[0].is_unused) return;
  const [em, now] = [db.em(), clock.now()];
  const demos = await em.find(Account, {});
  const staff = demos.find(({ isAdmin }) => isAdmin);
  if (!staff) return;
  const writer = new SampleWriter(em, blobs, staff, now);
  for (const [index, sample] of sampleClients.entries()) {
    const { email, company: companyName } = sample;
    const joined = addMs(now, -(60 + 20 * index) * DAY_MS);
    const dates = {
      createdAt: joined,
      updatedAt: joined,
      acceptedAt: joined,
      lastActiveAt: addMs(now, -index * DAY_MS),
    };
    const client =
      demos.find((demo) => demo.email === email) ??
      em.create(Account, { id: sampleId(), email, companyName, isDemo: true, ...dates });
    await writer.write(client, sample);
  }
  const [id, searchText] = [sampleId(), foldForSearch(Object.values(sampleEnquiry).join(' '))];
  em.create(Enquiry, { id, kind: EnquiryKind.CONTACT, repeatKey: id, ...sampleEnquiry, searchText, createdAt: now });
  await em.flush();
}
