import { NativeSelect, TextInput } from '@mantine/core';
import { useForm } from '@mantine/form';
import { type ReactNode, useState } from 'react';
import { useNavigate } from 'react-router';
import { monthEnd } from '#common/calendar';
import { incomeReturnOf, repeatingKinds, type ReturnKind, returnKinds } from '#common/returns/kinds';
import { type PersonFragment, ReturnCreateDocument, type ReturnFrequency } from '../../../gql/graphql';
import { type Failure, useAction } from '../../../lib/apollo/use-action';
import { adminPath } from '../../../lib/portal-paths';
import { ClientPicker } from '../../../ui/portal/client-picker';
import { Dialog } from '../../../ui/portal/dialog';
import { DialogButtons } from '../../../ui/portal/dialog-buttons';
import { Form } from '../../../ui/portal/form';
import { FieldRow } from '../../../ui/portal/panel';
import { today } from '../request-status';

const FREQUENCIES = [
  { value: 'MONTHLY', label: 'A month' },
  { value: 'QUARTERLY', label: 'A quarter' },
  { value: 'ANNUAL', label: 'A year' },
];

export function NewReturnDialog({
  client: given,
  onClose,
}: {
  client?: PersonFragment;
  onClose: () => void;
}): ReactNode {
  const [create, navigate] = [useAction(ReturnCreateDocument), useNavigate()];
  const [client, setClient] = useState(given ?? null);
  const income = incomeReturnOf[client?.kind ?? 'PERSON'];
  const year = Number(today().slice(0, 4));
  const initialValues = {
    clientId: '',
    kind: '',
    taxYear: String(today() < `${year}-07` ? year - 1 : year),
    periodEnd: monthEnd(today(), -1),
    frequency: 'MONTHLY',
  };
  const form = useForm({ initialValues, validate: { clientId: () => (client ? null : 'Choose a client.') } });
  const kind = (form.values.kind || income) as ReturnKind;
  const isYearly = kind === income || kind === 'SLIPS';

  async function submit({ taxYear, periodEnd, frequency }: typeof initialValues): Promise<Failure | void> {
    const period = isYearly
      ? { taxYear: Number(taxYear) }
      : { periodEnd: periodEnd || null, frequency: frequency as ReturnFrequency };
    const outcome = await create.run({ input: { clientId: client?.id ?? '', kind, ...period } });
    // A yearly return has no field for its period's end, at which to show such a refusal.
    if (!outcome.ok) return isYearly ? { ...outcome, problems: [] } : outcome;
    await navigate(adminPath('returns', { return: outcome.payload.returnId ?? '' }));
  }

  return (
    <Dialog title="Add a return" onClose={onClose}>
      <Form form={form} onSubmit={submit}>
        {!given && (
          <ClientPicker
            label="Client"
            value={client?.id ?? ''}
            error={!client && form.errors.clientId}
            onChange={setClient}
          />
        )}
        <NativeSelect
          label="Kind"
          data={[
            { value: '', label: `${income}: ${returnKinds[income].plain}` },
            ...repeatingKinds.map((value) => ({ value, label: returnKinds[value].plain })),
          ]}
          {...form.getInputProps('kind')}
        />
        {isYearly ? (
          <NativeSelect
            label="Tax year"
            description={kind !== 'T1' && kind !== 'SLIPS' && 'The year in which the fiscal year ends.'}
            data={Array.from({ length: 12 }, (_, back) => String(year + 1 - back))}
            {...form.getInputProps('taxYear')}
          />
        ) : (
          <FieldRow>
            {kind !== 'BOOKKEEPING' && (
              <NativeSelect
                label="Covers"
                data={FREQUENCIES.slice(0, kind === 'PAYROLL' ? 2 : 3)}
                {...form.getInputProps('frequency')}
              />
            )}
            <TextInput label="Period end" type="date" {...form.getInputProps('periodEnd')} />
          </FieldRow>
        )}
        <DialogButtons confirm="Add" busy={create.busy} onClose={onClose} />
      </Form>
    </Dialog>
  );
}
