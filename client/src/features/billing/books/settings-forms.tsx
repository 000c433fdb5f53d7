import { Button, Group, Stack, TextInput } from '@mantine/core';
import type { ReactNode } from 'react';
import { type BillingSettings, daysIn, settingLabels } from '#common/invoices/settings';
import { listed } from '#common/text';
import { BillingSettingsDocument, BillingSettingsUpdateDocument } from '../../../gql/graphql';
import { type Failure, useAction } from '../../../lib/apollo/use-action';
import { useLiveQuery } from '../../../lib/apollo/use-live-query';
import { useDraftForm } from '../../../lib/drafts/use-draft';
import { Form } from '../../../ui/portal/form';
import { Loaded } from '../../../ui/portal/loaded';
import { Notice } from '../../../ui/portal/notice';
import { Panel } from '../../../ui/portal/panel';
import { toast } from '../../../ui/portal/toast';

type Name = keyof BillingSettings;

/** It holds and sends only what was typed, so a colleague's change to another field shows at once, and stays. */
function SettingsForm({
  stored,
  names,
  submit,
}: {
  stored: BillingSettings;
  names: Name[];
  submit: string;
}): ReactNode {
  const update = useAction(BillingSettingsUpdateDocument);
  const untouched = Object.fromEntries(names.map((name) => [name, null])) as Partial<Record<Name, string | null>>;
  const [form, draft] = useDraftForm(`billing:${names[0]}`, { initialValues: untouched });
  async function save(input: typeof untouched): Promise<Failure | void> {
    const outcome = await update.run({ input });
    if (!outcome.ok) return outcome;
    toast.success('Saved');
    draft.discard();
  }
  return (
    <Form form={form} onSubmit={save}>
      <Stack maw={360}>
        {names.map((name) => (
          <TextInput
            key={name}
            label={settingLabels[name]}
            autoComplete="off"
            {...form.getInputProps(name)}
            value={form.values[name] ?? stored[name]}
          />
        ))}
      </Stack>
      <Group>
        <Button type="submit" loading={update.busy}>
          {submit}
        </Button>
      </Group>
    </Form>
  );
}

export function ReminderSettings(): ReactNode {
  const query = useLiveQuery(BillingSettingsDocument, {});
  return (
    <Panel
      title="Overdue Reminders"
      description="Enter the days past its due date on which an unpaid invoice is mailed again, such as 7, 21, 45. Blank turns reminders off."
    >
      <Loaded query={query} what="settings">
        {({ billingSettings: stored }) => {
          const days = daysIn(stored.reminderDays) ?? [];
          return (
            <>
              {days.length > 0 ? (
                <Notice tone="success" title="Reminders are on">
                  They go at {listed(days.map(String))} days overdue, between 9 and 5. Open an invoice to stop its own.
                  Keep payments up to date, so that nobody who has paid is reminded.
                </Notice>
              ) : (
                <Notice tone="neutral" title="Reminders are off">
                  When you turn them on, each invoice that is already that late gets one.
                </Notice>
              )}
              <SettingsForm stored={stored} names={['reminderDays']} submit="Save Reminders" />
            </>
          );
        }}
      </Loaded>
    </Panel>
  );
}

export function BooksSettings(): ReactNode {
  const query = useLiveQuery(BillingSettingsDocument, {});
  return (
    <Panel
      title="Names in Your Books"
      description="Before the first import, make these exactly what your own books call them. The account codes are for Xero only."
    >
      <Loaded query={query} what="settings">
        {({ billingSettings }) => (
          <SettingsForm
            stored={billingSettings}
            names={['salesAccount', 'badDebtAccount', 'taxBoth', 'taxGst', 'taxPst', 'taxNone']}
            submit="Save Names"
          />
        )}
      </Loaded>
    </Panel>
  );
}
