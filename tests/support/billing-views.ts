import { print } from 'graphql';
import { expect } from 'vitest';
import { daysAfter } from '#common/due-dates';
import { formatCents } from '#common/money';
import { MyInvoicesDocument } from '../../client/src/gql/graphql';
import type { ApiClient } from './api-client';
import { type Books, total } from './billing-model';
import { readCsv } from './csv';
import { readPdf } from './invoices';
import type { TestApp } from './test-app';

const cents = (cell: string) => Math.round(Number(cell) * 100);

/** The client's own screen, the ledger, the ageing and each statement. */
export async function expectBalancesToAgree(app: TestApp, books: Books, login: ApiClient, clients: string[]) {
  const { admin, today } = books;
  await login.signIn();
  const screen = await login.query(print(MyInvoicesDocument), { first: 100 });
  const balances = books.live().map((each) => [each.number, books.balance(each)]);
  expect(screen.invoices.nodes.map(({ number, balance }) => [number, balance]).toSorted()).toEqual(balances.toSorted());
  const [owing, credit] = [total(books.live().map(books.balance)), total(clients.map((client) => books.held(client)))];
  expect(screen.invoiceTotals).toMatchObject({
    open: { amount: owing },
    credit,
    paid: {
      amount:
        books.ofKind('cash') -
        credit +
        books.ofKind('note') -
        total(screen.invoices.nodes.map(({ credited }) => credited)),
    },
  });
  const [ledger] = await app.sql(
    'select coalesce(sum(amount), 0)::int as cents from ledger_entry where reversed_on is null',
  );
  expect(total(books.live().map((each) => each.total)) - ledger.cents).toBe(owing - credit);

  const { ageing } = await admin.query(
    '{ ageing { total { balance } rows { clientId ageing { current upTo30 upTo60 upTo90 over90 credit balance } } } }',
  );
  expect(ageing.total.balance).toBe(owing - credit);
  for (const client of clients) {
    const late = (from: number, to: number) =>
      total(
        books
          .live()
          .filter(
            (each) =>
              each.client === client && each.dueOn <= daysAfter(today, -from) && each.dueOn >= daysAfter(today, -to),
          )
          .map(books.balance),
      );
    const balance = late(-999, 999) - books.held(client);
    const ages = {
      current: late(-999, 0),
      upTo30: late(1, 30),
      upTo60: late(31, 60),
      upTo90: late(61, 90),
      over90: late(91, 999),
    };
    expect(ageing.rows.find(({ clientId }) => clientId === client).ageing).toEqual({
      ...ages,
      credit: books.held(client),
      balance,
    });
    const { text } = await readPdf(await login.download(`statements/${client}?from=${daysAfter(today, -30)}`));
    expect(text).toContain(`Balance (CAD) ${formatCents(balance)}`);
  }
}

/** One layout by date range, the other by export, and the tax report. */
export async function expectBooksToAgree(books: Books, exports: string[]) {
  const { admin, today } = books;
  const notes = books.acts.filter(({ kind }) => kind === 'note');
  const tax = (name: 'gst' | 'pst') =>
    total(books.live().map((each) => each[name])) - total(notes.map((note) => note[name]!));
  const sales = total(books.live().map((each) => each.total)) - books.ofKind('note') - books.ofKind('write-off');
  const split = daysAfter(today, -25);
  const periods = [`from=2020-01-01&to=${split}`, `from=${daysAfter(split, 1)}&to=${today}`];
  const layouts = { quickbooks: periods, xero: exports.map((id) => `export=${id}`) };
  for (const [layout, selections] of Object.entries(layouts)) {
    const rows = async (...parts: string[]) =>
      (
        await Promise.all(
          selections.flatMap((which) =>
            parts.map((part) => readCsv(admin, `/exports/books.csv?layout=${layout}&part=${part}&${which}`)),
          ),
        )
      ).flat();
    const lines = await rows('invoices', 'credits');
    const extended = (row: any) =>
      Math.sign(row['*UnitAmount']) * Math.round((cents(row['*Quantity']) * Math.abs(cents(row['*UnitAmount']))) / 100);
    const taxes = total(lines.map((row) => cents(row.ItemTaxAmount ?? row.TaxAmount!)));
    expect([
      taxes,
      taxes + total(lines.map((row) => (layout === 'xero' ? extended(row) : cents(row['*ItemAmount']!)))),
    ]).toEqual([tax('gst') + tax('pst'), sales]);
    expect(total((await rows('payments')).map((row) => cents(row.Amount ?? row['*Amount']!)))).toBe(
      books.ofKind('cash'),
    );
    expect(lines.map((row) => row['*Customer'] ?? row['*ContactName'])).toContain("'=Sample Farm");
    if (layout === 'quickbooks')
      expect((await rows('invoices')).filter((row) => cents(row['*ItemAmount']!) < 0)).toEqual([]);
  }
  const { salesTax } = await admin.query(
    `{ salesTax(from: "2020-01-01", to: "${today}") { net { gst pst } writtenOff } }`,
  );
  expect(salesTax).toEqual({ net: { gst: tax('gst'), pst: tax('pst') }, writtenOff: books.ofKind('write-off') });
}
