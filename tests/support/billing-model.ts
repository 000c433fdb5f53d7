import { randomUUID } from 'node:crypto';
import { expect } from 'vitest';
import { daysAfter } from '#common/due-dates';
import type { ApiClient } from './api-client';
import type { SeededRandom } from './seeded-random';

// What the books should say, worked out here with none of the product's arithmetic.

export const total = (amounts: number[]) => amounts.reduce((a, b) => a + b, 0);
const halfUp = (top: number, bottom: number) => Math.floor((2 * top + bottom) / (2 * bottom));

interface Bill {
  id: string;
  number: string;
  client: string;
  dueOn: string;
  line: { unitPrice: number; gst: boolean; pst: boolean };
  gst: number;
  pst: number;
  total: number;
  isVoid?: boolean;
}

/** `on` is an invoice's id, or a client's for their credit. */
interface Act {
  kind: 'cash' | 'note' | 'write-off' | 'move';
  parts: { on: string; cents: number }[];
  entryId?: string;
  atIssue?: boolean;
  bill?: Bill;
  gst?: number;
  pst?: number;
}

export class Books {
  bills: Bill[] = [];
  acts: Act[] = [];
  /** How often each step went through, or was rightly refused. */
  seen: Record<string, number> = {};
  admin!: ApiClient;
  today = '';
  private readonly known = new Set<string>();

  constructor(
    private readonly random: SeededRandom,
    private readonly clients: string[],
  ) {}

  held = (on: string, acts = this.acts) =>
    total(acts.flatMap(({ parts }) => parts.map((part) => (part.on === on ? part.cents : 0))));
  balance = (bill: Bill) => (bill.isVoid ? 0 : bill.total - this.held(bill.id));
  live = () => this.bills.filter(({ isVoid }) => !isVoid);
  ofKind = (kind: Act['kind']) =>
    total(this.acts.filter((act) => act.kind === kind).flatMap(({ parts }) => parts.map(({ cents }) => cents)));
  private open = () => this.live().filter((bill) => this.balance(bill) > 0);

  /** Sends it twice, as after a lost reply. */
  private async run(name: string, input: object, act: Act | null, refusal?: string) {
    const fields = 'invoice { id number total }';
    const whole = /Void|Reverse/.test(name) ? input : { requestId: randomUUID(), ...input };
    const reply = await this.admin.mutate(name, whole, fields);
    expect(
      reply.userErrors.map(({ code }) => code),
      `${name} ${JSON.stringify(input)}`,
    ).toEqual(refusal ? [refusal] : []);
    this.seen[refusal ?? name] = (this.seen[refusal ?? name] ?? 0) + 1;
    if (refusal) return null;
    if (this.random.next() < 0.3)
      expect(await this.admin.mutate(name, whole, 'changed')).toMatchObject({ changed: false });
    const { nodes } = (await this.admin.query('{ ledgerEntries(first: 6) { nodes { id batchId } } }')).ledgerEntries;
    if (act) this.acts.push(Object.assign(act, { entryId: nodes.find(({ batchId }) => !this.known.has(batchId))?.id }));
    for (const { batchId } of nodes) this.known.add(batchId);
    return reply.invoice;
  }

  async issue() {
    const { int, pick, next } = this.random;
    const lines = Array.from({ length: int(1, 3) }, (_none, at) => ({
      description: `Work ${at}`,
      quantity: at === 0 ? 1 : int(1, 900) / 100,
      unitPrice: int(2000, 60_000),
      gst: next() < 0.8,
      pst: next() < 0.6,
    }));
    if (next() < 0.3) lines.push({ ...lines[0]!, description: 'Discount', unitPrice: -int(1, 999) });
    const base = (of: (line: any) => boolean) =>
      total(
        lines
          .filter(of)
          .map(({ quantity, unitPrice }) =>
            unitPrice < 0 ? unitPrice : halfUp(Math.round(quantity * 100) * unitPrice, 100),
          ),
      );
    const [gst, pst] = [halfUp(base((line) => line.gst) * 5, 100), halfUp(base((line) => line.pst) * 6, 100)];
    const [client, issuedOn, termsDays] = [pick(this.clients), daysAfter(this.today, -int(0, 60)), pick([0, 30])];
    const deposit = next() < 0.25 ? int(1, 1000) : null;
    const act: Act | null = deposit ? { kind: 'cash', atIssue: true, parts: [] } : null;
    const invoice = await this.run('invoiceSend', { clientId: client, lines, issuedOn, termsDays, deposit }, act);
    expect(invoice.total).toBe(base(() => true) + gst + pst);
    act?.parts.push({ on: invoice.id, cents: deposit! });
    this.bills.push({ ...invoice, client, dueOn: daysAfter(issuedOn, termsDays), line: lines[0], gst, pst });
  }

  async pay() {
    const bill = this.random.pick(this.live());
    const owing = this.balance(bill);
    const amount = this.random.pick([owing, this.random.int(1, owing), owing + this.random.int(1, 9000)]) || 1;
    const parts = [
      { on: bill.id, cents: Math.min(amount, owing) },
      { on: bill.client, cents: Math.max(0, amount - owing) },
    ];
    await this.run('paymentRecord', { invoiceId: bill.id, amount, paidOn: this.today }, { kind: 'cash', parts });
  }

  async paySeveral() {
    const [clientId, extra] = [this.random.pick(this.clients), this.random.int(1, 5000)];
    const parts = this.open()
      .slice(-3)
      .map((bill) => ({ on: bill.id, cents: this.random.int(1, this.balance(bill)) }));
    const shares = parts.map(({ on, cents }) => ({ invoiceId: on, amount: cents }));
    const amount = total(shares.map((share) => share.amount)) + extra;
    await this.run(
      'paymentRecord',
      { clientId, shares, amount },
      { kind: 'cash', parts: [...parts, { on: clientId, cents: extra }] },
    );
  }

  async refund() {
    const clientId = this.random.pick(this.clients);
    const amount = this.random.pick([this.held(clientId), this.random.int(1, 6000)]) || 1;
    const refusal = amount > this.held(clientId) ? 'INVALID_INPUT' : undefined;
    await this.run(
      'refundRecord',
      { clientId, amount },
      { kind: 'cash', parts: [{ on: clientId, cents: -amount }] },
      refusal,
    );
  }

  async applyCredit() {
    const bill = this.open().find(({ client }) => this.held(client) > 0);
    if (!bill) return;
    const cents = Math.min(this.balance(bill), this.held(bill.client));
    await this.run(
      'creditApply',
      { invoiceId: bill.id },
      {
        kind: 'move',
        parts: [
          { on: bill.id, cents },
          { on: bill.client, cents: -cents },
        ],
      },
    );
  }

  async credit() {
    const bill = this.random.pick(this.live());
    if (this.acts.some((act) => act.bill === bill)) return;
    const line = { ...bill.line, unitPrice: this.random.int(1, 1000) };
    const [gst, pst] = [line.gst ? halfUp(line.unitPrice * 5, 100) : 0, line.pst ? halfUp(line.unitPrice * 6, 100) : 0];
    const cents = line.unitPrice + gst + pst;
    const share = Math.min(cents, this.balance(bill));
    const parts = [
      { on: bill.id, cents: share },
      { on: bill.client, cents: cents - share },
    ];
    await this.run(
      'creditNoteIssue',
      { invoiceId: bill.id, lines: [line], reason: 'Goodwill' },
      { kind: 'note', bill, gst, pst, parts },
    );
  }

  async writeOff() {
    const bill = this.random.pick(this.open());
    if (!bill) return;
    const cents = this.random.int(1, this.balance(bill));
    await this.run(
      'invoiceWriteOff',
      { invoiceId: bill.id, amount: cents, reason: 'Gone' },
      { kind: 'write-off', bill, parts: [{ on: bill.id, cents }] },
    );
  }

  async reverse() {
    const act = this.random.pick(this.acts);
    if (!act) return;
    const rest = this.acts.filter((each) => each !== act);
    const overdraws = this.clients.some((client) => this.held(client, rest) < 0);
    await this.run(
      'ledgerEntryReverse',
      { id: act.entryId, reason: 'Mistake' },
      null,
      overdraws ? 'CREDIT_USED' : undefined,
    );
    if (!overdraws) this.acts = rest;
  }

  async void() {
    const bill = this.random.pick(this.live());
    if (this.live().length < 3) return;
    const isCredited = this.acts.some((act) => act.kind === 'note' && act.bill === bill);
    await this.run('invoiceVoid', { id: bill.id }, null, isCredited ? 'INVOICE_CREDITED' : undefined);
    if (isCredited) return;
    bill.isVoid = true;
    this.acts = this.acts.filter((act) => act.bill !== bill && !(act.atIssue && act.parts[0]!.on === bill.id));
    for (const part of this.acts.flatMap(({ parts }) => parts)) if (part.on === bill.id) part.on = bill.client;
  }
}
