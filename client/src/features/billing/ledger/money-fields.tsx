import { Checkbox, NativeSelect, Stack, Text, TextInput } from '@mantine/core';
import type { ReactNode } from 'react';
import { methodLabels, type PaymentMethod, spread } from '#common/invoices/ledger';
import { sum } from '#common/invoices/lines';
import { formatCents } from '#common/money';
import { dayOf, formatShortDay } from '#common/time';
import { ClientAccountDocument, type ClientAccountQuery } from '../../../gql/graphql';
import { useLiveQuery } from '../../../lib/apollo/use-live-query';
import { FieldRow } from '../../../ui/portal/panel';
import { AMOUNT, checkAmount } from '../amounts';

export interface Money {
  amount: string;
  paidOn: string;
  method: PaymentMethod;
  reference: string;
}

export const blankMoney = (amount = ''): Money => ({
  amount,
  paidOn: dayOf(Date.now()),
  method: 'E_TRANSFER',
  reference: '',
});

export const MONEY_RULES = {
  amount: checkAmount,
  paidOn: (day: string): string | null => (day ? null : 'Payment date is required.'),
};

const METHODS = Object.entries(methodLabels).map(([value, label]) => ({ value, label }));

export function MoneyFields({ inputProps }: { inputProps: (name: keyof Money) => object }): ReactNode {
  return (
    <>
      <FieldRow>
        <TextInput {...AMOUNT} label="Amount" data-autofocus {...inputProps('amount')} />
        <TextInput type="date" label="Payment date" max="2099-12-31" {...inputProps('paidOn')} />
      </FieldRow>
      <FieldRow>
        <NativeSelect label="Method" data={METHODS} {...inputProps('method')} />
        <TextInput label="Reference (optional)" autoComplete="off" {...inputProps('reference')} />
      </FieldRow>
    </>
  );
}

type Account = NonNullable<ClientAccountQuery['clientAccount']>;

export function useClientAccount(clientId: string | null | undefined): Account | undefined {
  const account = useLiveQuery(ClientAccountDocument, { clientId: clientId ?? '' }, { skip: !clientId }).data
    ?.clientAccount;
  // The last client's stands in while the next one's loads.
  return account && account.id === clientId ? account : undefined;
}

interface Sharing {
  payable: Account['payable'];
  amount: number;
  /** The invoices that staff have unticked. */
  skipped: string[];
}

export const sharesOf = ({ payable, amount, skipped }: Sharing): { invoiceId: string; amount: number }[] =>
  spread(
    amount,
    payable.filter(({ id }) => !skipped.includes(id)),
  );

/** The household's open invoices, and what each would get of an amount. */
export function Shares({ onChange, ...sharing }: Sharing & { onChange: (skipped: string[]) => void }): ReactNode {
  const { payable, amount, skipped } = sharing;
  const shares = sharesOf(sharing);
  const rest = amount - sum(shares.map((share) => share.amount));
  return (
    <Stack gap={10} role="group" aria-label="Invoices to pay">
      {payable.map(({ id, number, clientName, issuedOn, balance }) => {
        const share = shares.find(({ invoiceId }) => invoiceId === id);
        return (
          <Checkbox
            key={id}
            size="md"
            label={`${number}: ${share ? `${formatCents(share.amount)} of ` : ''}${formatCents(balance)}`}
            description={`${clientName}, ${formatShortDay(issuedOn)}`}
            checked={!skipped.includes(id)}
            onChange={({ currentTarget }) =>
              onChange(currentTarget.checked ? skipped.filter((each) => each !== id) : [...skipped, id])
            }
          />
        );
      })}
      <Text size="sm" c="dimmed" role="status">
        {payable.length === 0 && 'No invoice is open. '}
        {rest > 0
          ? `${formatCents(rest)} will be held as credit.`
          : payable.length > 1 && 'The ticked invoices are paid in this order.'}
      </Text>
    </Stack>
  );
}
