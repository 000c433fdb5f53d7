import { useApolloClient } from '@apollo/client/react';
import { Button, Group, NativeSelect, TextInput } from '@mantine/core';
import { type ReactNode, useState } from 'react';
import { useNavigate } from 'react-router';
import { AMOUNT_MESSAGES, parseAmount } from '#common/money';
import { signingLimits } from '#common/signing';
import { displayName, plural } from '#common/text';
import { yearOf } from '#common/time';
import {
  LetterObstaclesDocument,
  type LetterObstaclesQuery,
  LettersSendDocument,
  type LettersSendInput,
  LetterTemplatesDocument,
  type PersonFragment,
} from '../../../gql/graphql';
import { describeFailure } from '../../../lib/apollo/failure';
import { mutateOnce } from '../../../lib/apollo/use-action';
import { useLiveQuery } from '../../../lib/apollo/use-live-query';
import { useDraftForm } from '../../../lib/drafts/use-draft';
import { adminPath } from '../../../lib/portal-paths';
import { useMay } from '../../../lib/session/use-session';
import { BulkReport } from '../../../ui/portal/bulk-report';
import { Detail } from '../../../ui/portal/detail';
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

type Obstacle = LetterObstaclesQuery['letterObstacles'][number];

function Obstacles({ obstacles }: { obstacles: Obstacle[] }): ReactNode {
  return (
    obstacles.length > 0 && (
      <Notice tone="waiting" title={`${plural(obstacles.length, 'client')} cannot be sent this letter`}>
        {[...new Set(obstacles.map(({ reason }) => reason))].map((why) => (
          <p key={why}>
            {why} <Detail>{obstacles.flatMap(({ who, reason }) => (reason === why ? who : [])).join(', ')}</Detail>
          </p>
        ))}
      </Notice>
    )
  );
}

interface PreviewProps {
  path: string;
  obstacles: Obstacle[];
  people: PersonFragment[];
  onSend: () => void;
  onClose: () => void;
}

function PreviewDialog({ path, obstacles, people, onSend, onClose }: PreviewProps): ReactNode {
  return (
    <Dialog large title={people.length > 1 ? `The first of ${people.length} letters` : 'The letter'} onClose={onClose}>
      <Group justify="end" gap={8}>
        <Button variant="outline" onClick={onClose}>
          Cancel
        </Button>
        <Button onClick={onSend}>Send {plural(people.length, 'Letter')}</Button>
      </Group>
      <Obstacles obstacles={obstacles} />
      <FetchedPages path={path} words="spoken" />
    </Dialog>
  );
}

function LettersForm({ templates }: { templates: Template[] }): ReactNode {
  const [apollo, navigate, bulk, mayEdit] = [useApolloClient(), useNavigate(), useBulk(), useMay('settings')];
  const [editing, setEditing] = useState<'new' | 'chosen'>();
  const [people, setPeople] = useState<PersonFragment[]>();
  const [obstacles, setObstacles] = useState<Obstacle[]>([]);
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

  const inputFor = (some: PersonFragment[]): LettersSendInput => ({
    templateId: template?.id ?? '',
    year,
    letters: some.map((client) => ({ clientId: client.id, fee: feeFor(client) })),
  });

  async function check(): Promise<{ all: PersonFragment[]; found: Obstacle[] }> {
    const [all, found] = [await listRecipients(apollo, recipients), [] as Obstacle[]];
    for (let at = 0; at < all.length; at += signingLimits.lettersAtOnce) {
      const variables = { input: inputFor(all.slice(at, at + signingLimits.lettersAtOnce)) };
      const { data } = await apollo.query({ query: LetterObstaclesDocument, variables, fetchPolicy: 'no-cache' });
      found.push(...(data?.letterObstacles ?? []));
    }
    return { all, found };
  }

  async function preview(): Promise<void> {
    const checked = await check().catch(describeFailure);
    if (typeof checked === 'string') return toast.error('Could not list the clients', checked);
    if (checked.all.length === 0) return toast.error('Could not list the clients', 'There are none.');
    setObstacles(checked.found);
    const ready = checked.all.filter(({ id }) => !checked.found.some(({ clientId }) => clientId === id));
    if (ready.length > 0) setPeople(ready);
  }

  async function send(all: PersonFragment[]): Promise<void> {
    setPeople(undefined);
    let sent = 0;
    const { stopped, failures } = await bulk.run(all, async (some) => {
      const payload = await mutateOnce(apollo, LettersSendDocument, { input: inputFor(some) });
      sent += payload.sentCount ?? 0;
      return { failures: payload.failures ?? [], userErrors: payload.userErrors };
    });
    if (sent > 0)
      toast.success(`${plural(sent, 'letter')} sent for signing`, 'Email is queued for each signer who has a login.');
    if (stopped || failures.length > 0 || obstacles.length > 0) return;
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
        {!people && <Obstacles obstacles={obstacles} />}
        <BulkReport state={bulk.state} doing="Sending the letters" />
        <div>
          <Button type="submit" loading={form.submitting || bulk.state?.running}>
            Preview and Send
          </Button>
        </div>
      </Form>
      {editing && <TemplateDialog template={editing === 'chosen' ? template : undefined} onClose={closeEditor} />}
      {people && path && (
        <PreviewDialog
          path={path}
          obstacles={obstacles}
          people={people}
          onSend={() => send(people)}
          onClose={() => setPeople(undefined)}
        />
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
