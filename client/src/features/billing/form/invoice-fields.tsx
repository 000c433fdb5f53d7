import { Checkbox, Group, NativeSelect, Switch, Textarea, TextInput } from '@mantine/core';
import type { UseFormReturnType } from '@mantine/form';
import type { ChangeEvent, ReactNode } from 'react';
import { firm } from '#common/firm/current';
import { serviceLabels } from '#common/invoices/document';
import { displayName } from '#common/text';
import type { PersonFragment } from '../../../gql/graphql';
import { ClientPicker } from '../../../ui/portal/client-picker';
import { EMAIL_FIELD } from '../../../ui/portal/fields';
import { FieldRow } from '../../../ui/portal/panel';
import classes from '../invoices.module.css';
import { followsTotal, shownAmountDue, type Values } from './values';

const STATUSES = [
  { value: 'OPEN', label: 'Open' },
  { value: 'PAID', label: 'Paid' },
];
const SERVICES = Object.entries(serviceLabels).map(([value, label]) => ({ value, label }));
const AMOUNT = {
  className: classes.amount,
  inputMode: 'decimal',
  autoComplete: 'off',
  leftSection: '$',
  placeholder: '0.00',
} as const;

export function InvoiceFields({
  form,
  nextNumber,
}: {
  form: UseFormReturnType<Values>;
  nextNumber?: string;
}): ReactNode {
  const { values } = form;
  const paid = values.status === 'PAID';
  const onPaper = values.clientId !== '' && values.clientEmail === '';
  const tick = (name: keyof Values): object => form.getInputProps(name, { type: 'checkbox' });

  function pickClient(client: PersonFragment | null): void {
    if (!client) return form.setFieldValue('clientId', '');
    const name = displayName(client);
    form.setValues({ clientId: client.id, clientName: name === client.email ? '' : name, clientEmail: client.email });
  }

  // Another address is another person's invoice, so the picker must not go on naming this one.
  function typeEmail({ currentTarget }: ChangeEvent<HTMLInputElement>): void {
    form.setFieldValue('clientEmail', currentTarget.value);
    form.setFieldValue('clientId', '');
  }

  return (
    <>
      <ClientPicker
        label="Find a client"
        placeholder="Search, or type any name and address below"
        value={values.clientId}
        onChange={pickClient}
      />
      <FieldRow>
        <TextInput required label="Client Name" autoComplete="off" {...form.getInputProps('clientName')} />
        <TextInput
          {...EMAIL_FIELD}
          required={!onPaper}
          withAsterisk={!onPaper}
          label="Client Email"
          placeholder={onPaper ? 'None: print it from the records' : undefined}
          autoComplete="off"
          {...form.getInputProps('clientEmail')}
          onChange={typeEmail}
        />
      </FieldRow>
      <FieldRow>
        <TextInput
          label="Invoice Number"
          description="Blank takes the next."
          placeholder={nextNumber}
          autoComplete="off"
          {...form.getInputProps('invoiceNumber')}
        />
        <NativeSelect label="Status" data={STATUSES} {...form.getInputProps('status')} />
      </FieldRow>
      <FieldRow>
        <TextInput
          {...AMOUNT}
          label="Invoice Amount"
          description="Before tax, in CAD."
          {...form.getInputProps('invoiceAmount')}
        />
        <TextInput
          {...AMOUNT}
          required
          label="Amount Due"
          description={paid ? 'A paid invoice shows none owing.' : 'With tax, less any deposit.'}
          {...form.getInputProps('amountDue')}
          value={shownAmountDue(values)}
          onBlur={() => followsTotal(values) && form.setFieldValue('amountDue', null)}
        />
      </FieldRow>
      <Group gap={24}>
        <Checkbox size="md" label={`Add GST (${firm.salesTax.gst}%)`} {...tick('gst')} />
        <Checkbox size="md" label={`Add PST (${firm.salesTax.pst}%)`} {...tick('pst')} />
      </Group>
      <FieldRow>
        <TextInput
          {...AMOUNT}
          label="Deposit Received"
          description="Only what the client has already paid."
          {...form.getInputProps('deposit')}
        />
      </FieldRow>
      <FieldRow>
        <NativeSelect label="Service Type" data={SERVICES} {...form.getInputProps('serviceType')} />
        <TextInput
          type="date"
          label="Due Date"
          max="2099-12-31"
          disabled={paid}
          description={paid ? 'Only an open invoice has one.' : 'Blank means on receipt.'}
          {...form.getInputProps('dueDate')}
        />
      </FieldRow>
      <Textarea
        label="Description"
        rows={3}
        resize="vertical"
        description={
          values.includeDescription
            ? 'Shown in the email, the PDF and the portal.'
            : 'A note for staff, unless you include it.'
        }
        {...form.getInputProps('description')}
      />
      <Switch
        size="md"
        withThumbIndicator={false}
        label="Include description in email"
        {...tick('includeDescription')}
      />
    </>
  );
}
