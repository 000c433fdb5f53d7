import { useApolloClient } from '@apollo/client/react';
import { Button, Group, NativeSelect, TextInput } from '@mantine/core';
import { type ReactNode, useState } from 'react';
import { useNavigate } from 'react-router';
import { AMOUNT_MESSAGES, parseAmount } from '#common/money';
import { displayName, plural } from '#common/text';
import { yearOf } from '#common/time';
import { LettersSendDocument, LetterTemplatesDocument, type PersonFragment } from '../../../gql/graphql';
import { describeFailure } from '../../../lib/apollo/failure';
import { mutateOnce } from '../../../lib/apollo/use-action';
import { useLiveQuery } from '../../../lib/apollo/use-live-query';
import { useDraftForm } from '../../../lib/drafts/use-draft';
import { adminPath } from '../../../lib/portal-paths';
import { useMay } from '../../../lib/session/use-session';
import { BulkReport } from '../../../ui/portal/bulk-report';
import { Dialog } from '../../../ui/portal/dialog';
import { DraftNotice } from '../../../ui/portal/draft-notice';
import { Form } from '../../../ui/portal/form';
import { Loaded } from '../../../ui/portal/loaded';
import { Notice } from '../../../ui/portal/notice';
import { FieldRow, Panel } from '../../../ui/portal/panel';
import { hasRecipients, listRecipients, NO_RECIPIENTS } from '../../../ui/portal/recipients';
import { RecipientsPicker } from '../../../ui/portal/recipients-picker';
import { toast } from '../../../ui/portal/toast';
import { useBulk } from '../../../ui/portal/use-bulk';
import { FetchedPages } from '../document-view';
import classes from '../signing.module.css';
import { type Template, TemplateDialog } from './template-dialog';

const thisYear = (): string => String(yearOf(Date.now()));

function centsIn(typed = ''): number | null {
  const amount = parseAmount(typed);
  return amount.kind === 'amount' ? amount.cents : null;
}

function feeProblem(typed = ''): string | null {
  const { kind } = parseAmount(typed);
  return kind === 'amount' || kind === 'empty' ? null : AMOUNT_MESSAGES[kind];
}

interface PreviewProps {
  path: string;
  people: PersonFragment[];
  onSend: () => void;
  onClose: () => void;
}

function PreviewDialog({ path, people, onSend, onClose }: PreviewProps): ReactNode {
  return (
    <Dialog large title={people.length > 1 ? `The first of ${people.length} letters` : 'The letter'} onClose={onClose}>
      <Group justify="end" gap={8}>
        <Button variant="outline" onClick={onClose}>
          Cancel
        </Button>
        <Button onClick={onSend}>Send {plural(people.length, 'Letter')}</Button>
      </Group>
      <FetchedPages path={path} words="spoken" />
    </Dialog>
  );
}

function LettersForm({ templates }: { templates: Template[] }): ReactNode {
  const [apollo, navigate, bulk, mayEdit] = [useApolloClient(), useNavigate(), useBulk(), useMay('settings')];
  const [editing, setEditing] = useState<'new' | 'chosen'>();
  const [people, setPeople] = useState<PersonFragment[]>();
  const [form, draft] = useDraftForm('engagement letters', {
    initialValues: {
      templateId: '',
      year: thisYear(),
      fee: '',
      fees: {} as Record<string, string>,
      recipients: NO_RECIPIENTS,
    },
    validate: ({ year, fee, fees, recipients }) => ({
      year: /^20\d\d$/.test(year.trim()) ? null : 'Enter the year in four digits.',
      fee: feeProblem(fee),
      recipients: hasRecipients(recipients) ? null : 'Choose at least one client.',
      ...Object.fromEntries(
        recipients.clients.map(({ id }) => [`fees.${id}`, recipients.everyone ? null : feeProblem(fees[id])]),
      ),
    }),
  });
  const { templateId, fee, fees, recipients } = form.values;
  const [template, year] = [templates.find(({ id }) => id === templateId) ?? templates[0], Number(form.values.year)];
  const feeFor = ({ id }: PersonFragment): number | null =>
    (recipients.everyone ? null : centsIn(fees[id])) ?? centsIn(fee);

  async function preview(): Promise<void> {
    const found = await listRecipients(apollo, recipients).catch(describeFailure);
    if (typeof found === 'string' || found.length === 0)
      toast.error('Could not list the clients', String(found) || 'There are none.');
    else setPeople(found);
  }

  async function send(all: PersonFragment[]): Promise<void> {
    setPeople(undefined);
    let sent = 0;
    const { stopped, failures } = await bulk.run(all, async (some) => {
      const input = {
        templateId: template?.id ?? '',
        year,
        letters: some.map((client) => ({ clientId: client.id, fee: feeFor(client) })),
      };
      const payload = await mutateOnce(apollo, LettersSendDocument, { input });
      sent += payload.sentCount ?? 0;
      return { failures: payload.failures ?? [], userErrors: payload.userErrors };
    });
    if (sent > 0)
      toast.success(`${plural(sent, 'letter')} sent for signing`, 'Email is queued for each signer who has a login.');
    if (stopped || failures.length > 0) return;
    draft.discard();
    await navigate(adminPath('signatures'));
  }

  function closeEditor(id?: string): void {
    if (id) form.setFieldValue('templateId', id);
    setEditing(undefined);
  }

  const [first] = people ?? [];
  const path =
    first &&
    `/files/letters/preview?${new URLSearchParams({ template: template?.id ?? '', client: first.id, year: String(year), fee: String(feeFor(first) ?? '') })}`;
  return (
    <>
      <Form form={form} onSubmit={preview}>
        <DraftNotice draft={draft} />
        <Group gap={8} align="end">
          <NativeSelect
            label="Letter"
            flex="1 1 240px"
            data={templates.map(({ id, name }) => ({ value: id, label: name }))}
            {...form.getInputProps('templateId')}
            value={template?.id}
          />
          {mayEdit && (
            <>
              <Button variant="outline" onClick={() => setEditing('chosen')}>
                Edit
              </Button>
              <Button variant="outline" onClick={() => setEditing('new')}>
                New Letter
              </Button>
            </>
          )}
        </Group>
        {!template?.isEdited && (
          <Notice tone="waiting">
            This is sample wording, and no legal advice. An owner should make it the firm’s own before it goes out.
          </Notice>
        )}
        <FieldRow>
          <TextInput
            label="Year"
            description="The year that the work is for."
            inputMode="numeric"
            {...form.getInputProps('year')}
          />
          <TextInput
            label="Fee"
            description="Leave it blank for each client’s last fee."
            inputMode="decimal"
            leftSection="$"
            {...form.getInputProps('fee')}
          />
        </FieldRow>
        <RecipientsPicker
          value={recipients}
          onChange={(next) => form.setFieldValue('recipients', next)}
          error={form.errors.recipients}
        />
        {!recipients.everyone && recipients.clients.length > 1 && (
          <FieldRow>
            {recipients.clients.map((client) => (
              <TextInput
                key={client.id}
                size="sm"
                label={`Fee for ${displayName(client)}`}
                placeholder={fee || 'Their last fee'}
                inputMode="decimal"
                leftSection="$"
                {...form.getInputProps(`fees.${client.id}`)}
                value={fees[client.id] ?? ''}
              />
            ))}
          </FieldRow>
        )}
        <BulkReport state={bulk.state} doing="Sending the letters" />
        <div>
          <Button type="submit" loading={form.submitting || bulk.state?.running}>
            Preview and Send
          </Button>
        </div>
      </Form>
      {editing && <TemplateDialog template={editing === 'chosen' ? template : undefined} onClose={closeEditor} />}
      {people && path && (
        <PreviewDialog path={path} people={people} onSend={() => send(people)} onClose={() => setPeople(undefined)} />
      )}
    </>
  );
}

export function LettersScreen(): ReactNode {
  const query = useLiveQuery(LetterTemplatesDocument, {});
  return (
    <div className={classes.column}>
      <Panel
        title="Engagement Letters"
        description="Each goes to whoever usually signs for the client. Someone with no login of their own signs in person or on paper."
      >
        <Loaded query={query} what="letters">
          {({ letterTemplates }) => <LettersForm templates={letterTemplates} />}
        </Loaded>
      </Panel>
    </div>
  );
}
