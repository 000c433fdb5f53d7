import { expect, test } from 'vitest';
import { daysAfter } from '#common/due-dates';
import { calendarOf } from '../support/calendar';
import { seededRandom } from '../support/seeded-random';
import { useTestApp } from '../support/test-app';

const app = useTestApp({ RATE_LIMIT_SCALE: '100' });
const { timed, moveTo } = calendarOf(app);

test(
  'three years of recurring invoices, with downtime and two runs at once, bill each period once',
  { timeout: 120_000 },
  async () => {
    moveTo('2031-01-20');
    let admin = await app.admin();
    const paper = { kind: 'CORPORATION', companyName: 'Sample Monthly' };
    const clientId = (await admin.mutate('clientCreate', paper, 'client { id }')).client.id;
    const content = {
      clientId,
      termsDays: 30,
      lines: [{ description: 'Books for {month}', unitPrice: 30_000, gst: true }],
    };
    const save = async (timing: object) =>
      (await admin.mutate('invoiceScheduleSave', { content, ...timing }, 'schedule { id nextOn }')).schedule;
    const monthly = { frequency: 'MONTHLY', startsOn: '2030-10-31', sends: true };
    const { id, nextOn } = await save(monthly);
    expect(nextOn).toBe('2031-01-31');
    await save({ frequency: 'QUARTERLY', startsOn: '2030-11-30', sends: false, draftPast: true, endsOn: '2032-03-01' });
    await save({ frequency: 'YEARLY', startsOn: '2028-02-29', sends: false });

    const random = seededRandom(31);
    for (
      let day = '2031-01-20';
      day < '2034-01-20';
      day = daysAfter(day, day === '2031-01-20' ? 11 : random.pick([1, 9, 17, 30, 100]))
    ) {
      moveTo(day);
      await Promise.all([timed('recurring invoices'), timed('recurring invoices')]);
      const [{ latest }] = await app.sql('select max(issued_on)::text as latest from invoice where client_id = $1', [
        clientId,
      ]);
      expect(latest === null || (latest <= day && latest > daysAfter(day, -31)), day).toBe(true);
    }
    moveTo('2034-01-20');
    await timed('recurring invoices');

    const billed = (
      await app.sql('select document from invoice where client_id = $1 order by issued_on', [clientId])
    ).map(({ document }) => document);
    const monthEnds = Array.from({ length: 36 }, (_none, month) =>
      new Date(Date.UTC(2031, month + 1, 0)).toISOString().slice(0, 10),
    );
    expect(billed.map(({ issuedOn }) => issuedOn)).toEqual(monthEnds);
    expect(billed[13]).toMatchObject({
      issuedOn: '2032-02-29',
      total: 31_500,
      lines: [{ description: 'Books for February 2032' }],
    });
    const numbers = billed.map(({ number }) => Number(number.slice(-4)));
    expect(numbers).toEqual(numbers.map((_each, at) => numbers[0]! + at));
    const drafts = await app.sql('select origin from invoice_draft where client_id = $1', [clientId]);
    const quarters = [
      'November 30, 2030',
      'February 28, 2031',
      'May 30, 2031',
      'August 30, 2031',
      'November 30, 2031',
      'February 29, 2032',
    ];
    const years = ['February 28, 2031', 'February 29, 2032', 'February 28, 2033'];
    expect(drafts.map(({ origin }) => origin.replace('Recurring, for ', '')).toSorted()).toEqual(
      [...quarters, ...years].toSorted(),
    );

    // Moved to a later day of a month that has been billed, it waits for the next. A closed client is billed no more.
    admin = await app.admin();
    expect((await save({ ...monthly, id, startsOn: '2030-10-20' })).nextOn).toBe('2034-01-20');
    await timed('recurring invoices');
    expect((await save({ ...monthly, id })).nextOn).toBe('2034-02-28');
    await admin.mutate('clientDeactivate', { id: clientId });
    moveTo('2034-04-01');
    await timed('recurring invoices');
    expect(await app.sql('select from invoice where client_id = $1', [clientId])).toHaveLength(37);
  },
);
