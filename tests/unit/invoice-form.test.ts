import { expect, test } from 'vitest';
import { figuresOf } from '#common/invoices/figures';
import { blankValues, detailsOf, followsTotal, problemsIn } from '../../client/src/features/billing/form/values';

const form = (values: object) => ({
  ...blankValues(),
  clientName: 'Sample',
  clientEmail: 'sample@example.com',
  ...values,
});

test.each([
  [{ invoiceAmount: '500' }, 55_500, 55_500],
  [{ invoiceAmount: '500', amountDue: '500' }, 55_500, 55_500],
  [{ invoiceAmount: '500', deposit: '55' }, 55_500, 50_000],
  [{ amountDue: '555' }, 55_500, 55_500],
  [{ amountDue: '455', deposit: '100' }, 55_500, 45_500],
  [{ amountDue: '500', gst: false, pst: false }, 50_000, 50_000],
])('with the taxes on to start with, %j totals %d cents and leaves %d due', (values, total, amountDue) => {
  expect(problemsIn(form(values), 'id')).toEqual([]);
  expect(figuresOf(detailsOf(form(values)))).toMatchObject({ total, amountDue });
});

test('a lower amount due is not taken for a payment, and one that left out the tax gives way', () => {
  const lower = form({ invoiceAmount: '500', amountDue: '300' });
  expect(problemsIn(lower, 'id')).toMatchObject([{ field: 'amountDue', message: expect.stringContaining('Deposit') }]);
  expect([followsTotal(lower), followsTotal({ ...lower, amountDue: '500' })]).toEqual([false, true]);
});

test('a due date in the past is refused', () => {
  expect(problemsIn(form({ invoiceAmount: '5', dueDate: '2020-01-31' }), 'id')).toMatchObject([{ field: 'dueDate' }]);
});
