import { Button, Group, TextInput } from '@mantine/core';
import { schemaResolver, useForm } from '@mantine/form';
import type { ReactNode } from 'react';
import { detailLabels, profileSchema } from '#common/validation/account';
import { ProfileUpdateDocument } from '../../gql/graphql';
import { type Failure, isConflict, useAction } from '../../lib/apollo/use-action';
import { detailsOf, type DetailsValues } from '../../lib/details';
import { reloadViewer } from '../../lib/session/session';
import { useViewer } from '../../lib/session/use-session';
import { useEdit } from '../../lib/use-edit';
import { Form } from '../../ui/portal/form';
import { FieldRow, Panel } from '../../ui/portal/panel';
import { toast } from '../../ui/portal/toast';

export function ProfilePanel(): ReactNode {
  const viewer = useViewer();
  const update = useAction(ProfileUpdateDocument);
  const form = useForm({
    initialValues: detailsOf(viewer),
    validate: schemaResolver(profileSchema, { sync: true }),
  });
  const was = useEdit(form, detailsOf(viewer), detailLabels);

  async function save(details: DetailsValues): Promise<Failure | void> {
    const outcome = await update.run({ input: { ...details, was: was() } });
    if (!outcome.ok) {
      if (isConflict(outcome)) await reloadViewer();
      toast.error('Error', 'Failed to update profile');
      return outcome;
    }
    await reloadViewer();
    toast.success('Profile updated');
  }

  return (
    <Panel title="Profile Information" description="How we address you and reach you.">
      <Form form={form} onSubmit={save}>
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
        </Group>
      </Form>
    </Panel>
  );
}
