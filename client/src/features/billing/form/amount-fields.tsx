import { Button, Checkbox, Group, TextInput } from '@mantine/core';
import type { UseFormReturnType } from '@mantine/form';
import type { ReactNode } from 'react';
import { firm } from '#common/firm/current';
import { serviceLabels } from '#common/invoices/document';
import { FieldRow } from '../../../ui/portal/panel';
import { AMOUNT, amountText } from '../amounts';
import classes from '../invoices.module.css';
import { LinesField } from './lines-field';
import type { Start } from './source';
import { detailsOf, followsTotal, shownAmountDue } from './values';

/** One amount, until staff ask for lines. */
export function AmountFields({ form }: { form: UseFormReturnType<Start> }): ReactNode {
  const { values } = form;
  const tick = (name: 'gst' | 'pst'): object => form.getInputProps(name, { type: 'checkbox' });
  const dueHint = values.status === 'PAID' ? 'A paid invoice shows none owing.' : 'With tax, less any deposit.';

  function itemise(): void {
    const { invoiceAmount, gst, pst } = detailsOf(values);
    const typed =
      invoiceAmount === null
        ? { description: '', unitPrice: '' }
        : { description: serviceLabels[values.serviceType], unitPrice: amountText(invoiceAmount) };
    form.setFieldValue('lines', [{ ...typed, quantity: '1', gst, pst }]);
  }

  if (values.lines.length > 0) {
    return (
      <>
        <LinesField
          forInvoice
          lines={values.lines}
          error={form.errors.lines}
          onChange={(lines) => form.setFieldValue('lines', lines)}
        />
        <FieldRow>
          <TextInput
            className={classes.amount}
            inputMode="decimal"
            autoComplete="off"
            rightSection="%"
            label="Discount"
            description="Or add a line with a minus price."
            {...form.getInputProps('discountPercent')}
          />
          <TextInput
            {...AMOUNT}
            readOnly
            variant="filled"
            label="Amount Due"
            description={dueHint}
            value={shownAmountDue(values)}
          />
        </FieldRow>
      </>
    );
  }
  return (
    <>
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
          description={dueHint}
          {...form.getInputProps('amountDue')}
          value={shownAmountDue(values)}
          onBlur={() => followsTotal(values) && form.setFieldValue('amountDue', null)}
        />
      </FieldRow>
      <Group gap="8px 24px">
        <Checkbox size="md" label={`Add GST (${firm.salesTax.gst}%)`} {...tick('gst')} />
        <Checkbox size="md" label={`Add PST (${firm.salesTax.pst}%)`} {...tick('pst')} />
        <Button variant="subtle" size="sm" ml="auto" onClick={itemise}>
          Use lines
        </Button>
      </Group>
    </>
  );
}
