import { Button, Group, TextInput } from '@mantine/core';
import { schemaResolver } from '@mantine/form';
import { type ReactNode, useEffect, useEffectEvent } from 'react';
import { detailLabels } from '#common/detail-labels';
import { profileSchema } from '#common/validation/account';
import { detailsOf } from '../../../lib/details';
import { useDraftForm } from '../../../lib/drafts/use-draft';
import { isUnderWay } from '../../../lib/outbox/action';
import { useOutbox } from '../../../lib/outbox/use-outbox';
import { useViewer } from '../../../lib/session/use-session';
import { useEdit } from '../../../lib/use-edit';
import { DraftNotice } from '../../../ui/portal/draft-notice';
import { Form } from '../../../ui/portal/form';
import { FieldRow, Panel } from '../../../ui/portal/panel';
import { useSend } from '../../../ui/portal/use-send';
import { UndoButton, WaitingStatus } from '../../../ui/portal/waiting';
import { changesIn, profileKind } from './profile-kind';

export function ProfilePanel(): ReactNode {
  const viewer = useViewer();
  const update = useSend(profileKind);
  const [form, draft] = useDraftForm('profile', {
    initialValues: detailsOf(viewer),
    validate: schemaResolver(profileSchema, { sync: true }),
  });
  const was = useEdit(form, detailsOf(viewer), detailLabels);

  const edits = profileKind.among(useOutbox());
  const [waiting, refused] = [edits.findLast(isUnderWay), edits.findLast(({ state }) => state === 'refused')];
  // A refused edit goes back into the fields that the person has not typed in since.
  const putBack = useEffectEvent(() => {
    if (refused)
      form.setValues({ ...changesIn(refused.details), ...changesIn({ values: form.getValues(), was: was() }) });
  });
  useEffect(() => putBack(), [refused?.id]);

  return (
    <Panel title="Profile Information" description="How we address you and reach you.">
      <Form form={form} onSubmit={(values) => update.run({ values, was: was() })}>
        {!refused && <DraftNotice draft={draft} />}
        <FieldRow>
          <TextInput required label="First Name" autoComplete="given-name" {...form.getInputProps('firstName')} />
          <TextInput required label="Last Name" autoComplete="family-name" {...form.getInputProps('lastName')} />
        </FieldRow>
        <TextInput
          readOnly
          variant="filled"
          label="Email"
          value={viewer.email}
          description="Email cannot be changed here. Contact support to update your email."
        />
        <TextInput label="Company Name" autoComplete="organization" {...form.getInputProps('companyName')} />
        <TextInput label="Phone" type="tel" autoComplete="tel" {...form.getInputProps('phone')} />
        <Group>
          <Button type="submit" disabled={form.submitting}>
            {form.submitting ? 'Saving...' : 'Save Changes'}
          </Button>
          {waiting && (
            <Group gap={8} wrap="nowrap">
              <WaitingStatus action={waiting} />
              <UndoButton action={waiting} kind={profileKind} />
            </Group>
          )}
        </Group>
      </Form>
    </Panel>
  );
}
