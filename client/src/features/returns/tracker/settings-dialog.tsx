import { NativeSelect, TextInput } from '@mantine/core';
import type { ReactNode } from 'react';
import type { FollowUpSchedule } from '#common/due-dates';
import { settingLabels, settingsAsText, settingsFromText, type SettingTexts } from '#common/returns/settings';
import { allStages, stages } from '#common/returns/stages';
import { listed } from '#common/text';
import { returnSettingsSchema } from '#common/validation/returns';
import { ReturnSettingsUpdateDocument, TrackerChoicesDocument } from '../../../gql/graphql';
import { type Failure, useAction } from '../../../lib/apollo/use-action';
import { useLiveQuery } from '../../../lib/apollo/use-live-query';
import { useDraftForm } from '../../../lib/drafts/use-draft';
import { useEdit } from '../../../lib/use-edit';
import { Dialog } from '../../../ui/portal/dialog';
import { DialogButtons } from '../../../ui/portal/dialog-buttons';
import { DraftNotice } from '../../../ui/portal/draft-notice';
import { Form } from '../../../ui/portal/form';
import { Loaded } from '../../../ui/portal/loaded';
import classes from './tracker.module.css';

export function describeSchedule({ followUpDaysBefore: before, followUpEveryDays: every }: FollowUpSchedule): string {
  const days = before.filter(Boolean).map(String);
  const times = [
    days.length > 0 && `${listed(days)} ${days.join() === '1' ? 'day' : 'days'} before the due date`,
    before.includes(0) && 'on the day',
    every > 0 && `${every === 1 ? 'daily' : `every ${every} days`} once it is late`,
  ].filter((time) => time !== false);
  return times.length > 0
    ? `Until the client has answered, follow-ups go out ${times.join(', ')}.`
    : 'No follow-up goes out by itself.';
}

function problemsWith(texts: SettingTexts): Record<string, string> {
  const issues = returnSettingsSchema.safeParse(settingsFromText(texts)).error?.issues ?? [];
  const fieldOf = ([name, at = 0]: PropertyKey[]): string =>
    String(name === 'stageNames' ? allStages[Number(at)] : name);
  return Object.fromEntries(issues.map(({ path, message }) => [fieldOf(path), message]));
}

const NAMING = [
  { value: 'on', label: 'Names the missing documents' },
  { value: 'off', label: 'Only counts them' },
];

function SettingsForm({ stored, onClose }: { stored: SettingTexts; onClose: () => void }): ReactNode {
  const update = useAction(ReturnSettingsUpdateDocument);
  const [form, draft] = useDraftForm('return settings', { initialValues: stored, validate: problemsWith });
  const was = useEdit(form, stored, settingLabels);

  async function save(texts: SettingTexts): Promise<Failure | void> {
    const outcome = await update.run({ input: { ...settingsFromText(texts), was: settingsFromText(was()) } });
    if (!outcome.ok) return outcome;
    draft.discard();
    onClose();
  }

  return (
    <Form form={form} onSubmit={save}>
      <DraftNotice draft={draft} />
      <h3>Follow-ups</h3>
      <div className={classes.fields}>
        <TextInput
          label="Days before the due date"
          description="0 is the day itself"
          {...form.getInputProps('followUpDaysBefore')}
        />
        <TextInput
          label="Days apart once it is late"
          description="0 for none"
          inputMode="numeric"
          {...form.getInputProps('followUpEveryDays')}
        />
        <NativeSelect
          label="The email"
          description="It never gives an answer"
          data={NAMING}
          {...form.getInputProps('followUpNamesItems')}
        />
      </div>
      <h3>Stages</h3>
      <p>Only staff see these names. Clients are told where a return stands in plain words.</p>
      <div className={classes.fields}>
        {allStages.map((stage) => (
          <TextInput key={stage} label={stages[stage].name} autoComplete="off" {...form.getInputProps(stage)} />
        ))}
        <TextInput label="Stuck after this many days" inputMode="numeric" {...form.getInputProps('stuckAfterDays')} />
      </div>
      <DialogButtons confirm="Save" busy={update.busy} onClose={onClose} />
    </Form>
  );
}

export function SettingsDialog({ onClose }: { onClose: () => void }): ReactNode {
  const query = useLiveQuery(TrackerChoicesDocument, {});
  return (
    <Dialog large title="Stages and follow-ups" onClose={onClose}>
      <Loaded query={query} what="the settings">
        {({ returnSettings }) => <SettingsForm stored={settingsAsText(returnSettings)} onClose={onClose} />}
      </Loaded>
    </Dialog>
  );
}
