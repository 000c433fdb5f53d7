import { randomUUID } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { sendInvoice } from '../support/invoices';
import { hang, mailServerBack, outboxSettled } from '../support/outbox';
import { newEmail } from '../support/people';
import { pdfBytes } from '../support/sample-files';
import { seededRandom } from '../support/seeded-random';
import { type ReceivedMail, refuseWith, passwordLinkIn } from '../support/smtp';
import { useTestApp } from '../support/test-app';

const app = useTestApp({ RATE_LIMIT_SCALE: '100' });

const STEPS = 70;

/** What staff believe, kept apart from the server's own records. */
interface Person {
  id: string;
  name: string;
  email: string;
  accepted: boolean;
  state: 'reachable' | 'revoked' | 'deactivated';
}
interface Bill {
  id: string;
  number: string;
  person: Person;
  state: 'open' | 'paid' | 'void';
  hasFile: boolean;
  receiptOwed: boolean;
  copies: string[];
}

test.each([1, 2])('staff at work while mail is refused, hangs and recovers, seed %d', async (seed) => {
  const random = seededRandom(seed);
  const admin = await app.admin();
  const people: Person[] = [];
  const bills: Bill[] = [];
  const reminders: { text: string; person: Person }[] = [];
  const wrong: string[] = [];
  const hangs: (() => void)[] = [];
  const start = app.mailbox.received.length;

  for (const accepted of [true, true, false, false]) {
    const details = { email: newEmail(), firstName: 'Sample', lastName: `Seed${seed}x${people.length}` };
    const { id } = accepted
      ? await app.client(details)
      : (await admin.mutate('invitationSend', details, 'client { id }')).client;
    people.push({ id, name: `Sample ${details.lastName}`, email: details.email, accepted, state: 'reachable' });
  }

  /** Staff act only while the server is refusing, is hanging or has taken all, so each arrival has one right answer. */
  function judge({ subject = '', text = '', recipients: [to] }: ReceivedMail) {
    if (subject.includes('address has changed')) return;
    const bill = bills.find(({ number }) => subject.includes(` ${number} `));
    const person =
      bill?.person ??
      reminders.find((each) => text.includes(each.text))?.person ??
      people.find((each) => each.email === to);
    const isCopy = bill?.copies.includes(to!);
    if (!isCopy && (!person || person.email !== to || person.state !== 'reachable')) wrong.push(`${subject} to ${to}`);
    if (bill?.state === 'void') wrong.push(`${subject}, which is void`);
    if (bill && text.includes('Please send') !== (bill.state === 'open')) wrong.push(`${subject}, now ${bill.state}`);
  }

  let weather = 'fine';
  async function changeWeather() {
    // A refusal at first, so that whatever was hanging ends before staff go on.
    const next = random.pick(['fine', 'down', 'down', 'sender refused', 'hanging', 'hanging']);
    for (const recover of hangs.splice(0)) recover();
    if (weather === 'hanging' || next === 'fine') await settle();
    delete app.mailbox.steps.from;
    if (next === 'down') app.mailbox.steps.from = refuseWith('421 4.3.2 Try again later');
    if (next === 'sender refused') app.mailbox.steps.from = refuseWith('553 5.7.1 Sender not allowed');
    if (next === 'hanging') {
      hangs.push(hang(app, 'to').recover);
      await admin.query('mutation { mailRetryAll { count } }');
    }
    weather = next;
  }

  let judged = start;
  async function settle() {
    await mailServerBack(app);
    for (const mail of app.mailbox.received.slice(judged)) judge(mail);
    judged = app.mailbox.received.length;
  }

  const ok = async (asked: Promise<any>) => (await asked).userErrors.length === 0;
  const onBill = (work: (bill: Bill) => Promise<unknown>) => async () => bills.length > 0 && work(random.pick(bills));
  const actions: Record<string, (person: Person) => Promise<unknown>> = {
    async remind(person) {
      const text = `You owe ${randomUUID()}`;
      const { sentCount } = await admin.mutate('reminderSend', { clientIds: [person.id], message: text }, 'sentCount');
      if (sentCount) reminders.push({ text, person });
    },
    async send(person) {
      const hasFile = random.next() < 0.4;
      const file = hasFile ? (await admin.upload(pdfBytes(), { name: 'Work.pdf', asAttachment: true })).file : null;
      const { invoice } = await sendInvoice(admin, {
        clientName: person.name,
        clientEmail: person.email,
        attachmentId: file?.id,
      });
      expect(invoice !== null).toBe(person.state === 'reachable');
      if (invoice)
        bills.push({
          id: invoice.id,
          number: invoice.number,
          person,
          state: 'open',
          hasFile,
          receiptOwed: false,
          copies: [],
        });
    },
    resend: onBill(({ id }) => admin.mutate('invoiceResend', { id, requestId: randomUUID() })),
    copy: onBill(async (bill) => {
      const to = newEmail('bookkeeper');
      if (await ok(admin.mutate('invoiceResend', { id: bill.id, requestId: randomUUID(), to }))) bill.copies.push(to);
    }),
    correct: (person) =>
      onBill(async (bill) => {
        // An invoice made out to someone else is theirs only until its new owner's address is corrected too.
        if (!person.accepted || person === bill.person || bill.hasFile) return;
        const input = { id: bill.id, requestId: randomUUID(), to: person.email, correctsAddress: true };
        if (await ok(admin.mutate('invoiceResend', input))) bill.person = person;
      })(),
    pay: onBill(async (bill) => {
      const sendReceipt = random.next() < 0.7;
      const { changed } = await admin.mutate('invoiceMarkPaid', { id: bill.id, sendReceipt }, 'changed');
      if (changed) Object.assign(bill, { state: 'paid', receiptOwed: sendReceipt });
    }),
    unpay: onBill(async (bill) => {
      if (await ok(admin.mutate('invoiceReopen', { id: bill.id })))
        Object.assign(bill, { state: 'open', receiptOwed: false });
    }),
    void: onBill(async (bill) => {
      if (random.next() < 0.5 && (await ok(admin.mutate('invoiceVoid', { id: bill.id })))) bill.state = 'void';
    }),
    async changeAddress(person) {
      const [email, oldAddressWasWrong] = [newEmail(), random.next() < 0.3];
      await admin.mutate('clientEmailChange', { id: person.id, email, oldAddressWasWrong });
      Object.assign(person, { email, accepted: person.accepted && !oldAddressWasWrong });
      // The new address is invited.
      if (person.state === 'revoked') person.state = 'reachable';
    },
    async revoke(person) {
      if (await ok(admin.mutate('invitationRevoke', { id: person.id }))) person.state = 'revoked';
    },
    async reinvite(person) {
      app.advance(31_000);
      if (await ok(admin.mutate('invitationResend', { id: person.id }))) person.state = 'reachable';
    },
    async deactivate(person) {
      const wasOff = person.state === 'deactivated';
      await admin.mutate(wasOff ? 'clientReactivate' : 'clientDeactivate', { id: person.id });
      person.state = !wasOff ? 'deactivated' : person.accepted ? 'reachable' : 'revoked';
    },
  };

  const names = [...Object.keys(actions), 'send', 'send', 'remind', 'pay', 'reinvite'];
  await settle();
  for (let step = 0; step < STEPS; step++) {
    if (random.next() < 0.2) await changeWeather();
    await actions[random.pick(names)]!(random.pick(people));
    // Lets the outbox take a mail in hand before the next action.
    await (weather === 'fine' ? settle() : sleep(5));
  }
  for (const recover of hangs) recover();
  await settle();
  expect(wrong).toEqual([]);

  const arrived = app.mailbox.received.slice(start);
  const failed = await app.sql("select subject, body from mail where status = 'failed'");
  expect((await admin.query('{ attention { failedMail } }')).attention.failedMail).toBe(failed.length);
  const isAccountedFor = (words: string, also: (mail: ReceivedMail) => unknown = () => true) =>
    arrived.some((mail) => mail.text!.includes(words) && also(mail)) || failed.some(({ body }) => body.includes(words));

  const lost = reminders.filter(({ text }) => !isAccountedFor(text)).map(({ text }) => text);
  for (const { number, state, hasFile, receiptOwed, copies } of bills.filter((bill) => bill.state !== 'void')) {
    const whole = ({ recipients, attachments }: ReceivedMail) =>
      !copies.includes(recipients[0]!) && (!hasFile || attachments.some(({ filename }) => filename === 'Work.pdf'));
    if (!isAccountedFor(`Invoice ${number} from`, whole)) lost.push(`${number}, ${state}`);
    if (receiptOwed && !isAccountedFor(`Receipt for invoice ${number} from`)) lost.push(`the receipt for ${number}`);
    for (const to of copies) if (app.mailbox.to(to).length !== 1) lost.push(`the copy of ${number} to ${to}`);
  }
  for (const person of people.filter(({ accepted, state }) => !accepted && state === 'reachable')) {
    const { token } = passwordLinkIn(app.mailbox.to(person.email, /invitation/).at(-1)!);
    if (!(await app.visitor().query(`{ invitee(token: "${token}") { email } }`)).invitee) lost.push(person.name);
  }
  expect(lost).toEqual([]);
  expect(bills.length * reminders.length).toBeGreaterThan(0);
  await outboxSettled(app);
});
