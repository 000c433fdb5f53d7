import { Button, Group } from '@mantine/core';
import { type ReactNode, useState } from 'react';
import type { Movement } from './file/cells';
import { formatCents } from '#common/money';
import { displayName } from '#common/text';
import { formatDay } from '#common/time';
import type { SuggestionFragment } from '../../../gql/graphql';
import { ClientPicker } from '../../../ui/portal/client-picker';
import { Dialog } from '../../../ui/portal/dialog';
import { Shares, sharesOf, useClientAccount } from '../ledger/money-fields';

export type Target = Pick<SuggestionFragment, 'clientId' | 'payer' | 'shares'>;

interface ChooseDialogProps {
  deposit: Movement;
  from: Target;
  /** What the file's other ticked deposits give to an invoice. */
  taken: (invoiceId: string) => number;
  onChoose: (target: Target) => void;
  onClose: () => void;
}

export function ChooseDialog({ deposit, from, taken, onChoose, onClose }: ChooseDialogProps): ReactNode {
  const [{ clientId, payer }, setPayer] = useState<Omit<Target, 'shares'>>(from);
  const [skipped, setSkipped] = useState<string[]>([]);
  const account = useClientAccount(clientId);
  const payable = (account?.payable ?? [])
    .map((invoice) => ({ ...invoice, balance: invoice.balance - taken(invoice.id) }))
    .filter(({ issuedOn, balance }) => issuedOn <= deposit.day && balance > 0);
  const sharing = { payable, amount: deposit.amount, skipped };
  const shares = sharesOf(sharing).map((share) => ({
    ...share,
    number: payable.find(({ id }) => id === share.invoiceId)?.number ?? '',
  }));
  return (
    <Dialog title={`${formatCents(deposit.amount)} on ${formatDay(deposit.day)}`} onClose={onClose}>
      <p>{deposit.description}</p>
      <ClientPicker
        label="From"
        value={clientId ?? ''}
        onChange={(client) => setPayer({ clientId: client?.id ?? null, payer: client && displayName(client) })}
      />
      {account && <Shares {...sharing} onChange={setSkipped} />}
      <Group justify="end" gap={8}>
        <Button variant="outline" onClick={onClose}>
          Cancel
        </Button>
        <Button disabled={!account} onClick={() => onChoose({ clientId, payer, shares })}>
          Use this
        </Button>
      </Group>
    </Dialog>
  );
}
