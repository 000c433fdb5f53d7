import { useApolloClient } from '@apollo/client/react';
import { Button, Group, NativeSelect } from '@mantine/core';
import { type ReactNode, useState } from 'react';
import { Link, useNavigate } from 'react-router';
import { displayName, plural } from '#common/text';
import {
  type PersonFragment,
  RequestSendDocument,
  RequestTemplatesDocument,
  TrackerChoicesDocument,
} from '../../../gql/graphql';
import { describeFailure } from '../../../lib/apollo/failure';
import { type Failure, mutateOnce } from '../../../lib/apollo/use-action';
import { useLiveQuery } from '../../../lib/apollo/use-live-query';
import { adminPath } from '../../../lib/portal-paths';
import { useParam } from '../../../lib/use-param';
import { uuid } from '../../../lib/uuid';
import { BulkReport } from '../../../ui/portal/bulk-report';
import { DraftNotice } from '../../../ui/portal/draft-notice';
import { Form } from '../../../ui/portal/form';
import { FieldRow, Panel } from '../../../ui/portal/panel';
import { hasRecipients, listRecipients, type Recipients } from '../../../ui/portal/recipients';
import { RecipientsPicker } from '../../../ui/portal/recipients-picker';
import { toast } from '../../../ui/portal/toast';
import { useBulk } from '../../../ui/portal/use-bulk';
import { describeSchedule } from '../tracker/settings-dialog';
import { today } from '../request-status';
import { blankItem, toDrafts, toInputs } from './items-editor';
import { RequestFields, type RequestValues, useRequestForm } from './request-fields';

interface Values extends RequestValues {
  templateId: string;
  /** Blank for none. */
  taxYear: string;
  recipients: Recipients;
}

const failure = (message: string, field: string): Failure => ({
  ok: false,
  message,
  problems: [{ code: 'INVALID_INPUT', field, message }],
});

export function NewRequest({ client }: { client?: PersonFragment }): ReactNode {
  const apollo = useApolloClient();
  const navigate = useNavigate();
  const bulk = useBulk();
  const templates = useLiveQuery(RequestTemplatesDocument, {}).data?.requestTemplates ?? [];
  const [returnId] = useParam('return');
  const { returnYears = [], returnSettings } = useLiveQuery(TrackerChoicesDocument, {}).data ?? {};
  const [form, draft] = useRequestForm<Values>(`new request ${client?.id ?? ''}${returnId}`, {
    title: '',
    dueOn: '',
    note: '',
    items: [blankItem()],
    templateId: '',
    taxYear: '',
    recipients: { everyone: false, clients: client ? [client] : [] },
  });
  const [tried, setTried] = useState(false);
  const toRequests = client ? adminPath('clients', { client: client.id, section: 'requests' }) : adminPath('requests');
  const back = returnId ? adminPath('returns', { return: returnId }) : toRequests;

  /** Swaps one template's title and items for another's. Whatever was typed or changed stays. */
  function startFrom(templateId: string): void {
    const { title, items, recipients, templateId: lastId } = form.getValues();
    const [last, next] = [lastId, templateId].map((id) => templates.find((each) => each.id === id));
    const typed = items.filter(
      ({ label, hint }) =>
        (label || hint) && !last?.items.some((item) => item.label === label && (item.hint ?? '') === hint),
    );
    const added = toDrafts(next?.items ?? []).filter(({ label }) => !typed.some((item) => item.label === label));
    const all = [...typed, ...added.map((item) => ({ ...item, key: uuid() }))];
    form.setValues({
      templateId,
      title: title && title !== last?.name ? title : (next?.name ?? ''),
      items: all.length > 0 ? all : [blankItem()],
      // So that "everyone" never gives a corporation the personal checklist.
      recipients: { ...recipients, kind: next?.forKind ?? '', tag: next?.forTag ?? '' },
    });
    form.clearErrors();
  }

  async function send({
    items,
    recipients,
    taxYear,
    templateId: _templateId,
    ...details
  }: Values): Promise<Failure | void> {
    setTried(true);
    if (details.dueOn < today()) return failure('The due date has already passed.', 'dueOn');
    if (!hasRecipients(recipients)) return;
    const people = await listRecipients(apollo, recipients).catch(describeFailure);
    if (typeof people === 'string') return void toast.error('Could not send the request', people);
    if (people.length === 0)
      return toast.error('Could not send the request', 'No client is of that kind and has that tag.');
    const forReturn = returnId ? { returnId } : { taxYear: Number(taxYear) || null };
    let sent = 0;
    const { stopped, failures } = await bulk.run(people, async (some) => {
      const input = { ...details, ...forReturn, items: toInputs(items), clientIds: some.map(({ id }) => id) };
      const payload = await mutateOnce(apollo, RequestSendDocument, { input });
      sent += payload.sentCount ?? 0;
      const skipped = payload.skipped?.map(({ name, reason }) => ({ who: name, reason }));
      return { failures: skipped ?? [], userErrors: payload.userErrors };
    });
    if (stopped) return toast.error('Could not send the request', stopped);
    if (sent > 0 || failures.length === 0)
      toast.success(`Request sent to ${plural(sent, 'client')}`, 'Email is queued for each who has a login.');
    if (failures.length > 0) return;
    draft.discard();
    await navigate(back);
  }

  return (
    <Panel
      title={returnId && client ? `New Request for ${displayName(client)}` : 'New Request'}
      description={returnSettings && describeSchedule(returnSettings)}
    >
      <Form form={form} onSubmit={send}>
        <DraftNotice draft={draft} />
        <FieldRow>
          <NativeSelect
            label="Start from"
            maw={420}
            value={form.values.templateId}
            data={[
              { value: '', label: 'An empty checklist' },
              ...templates.map(({ id, name }) => ({ value: id, label: name })),
            ]}
            onChange={({ currentTarget }) => startFrom(currentTarget.value)}
          />
          {!returnId && returnYears.length > 0 && (
            <NativeSelect
              label="Goes with"
              maw={420}
              data={[
                { value: '', label: 'No return' },
                ...returnYears.map((year) => ({ value: String(year), label: `Each client’s ${year} tax return` })),
              ]}
              {...form.getInputProps('taxYear')}
            />
          )}
        </FieldRow>
        <RequestFields form={form} />
        {!returnId && (
          <RecipientsPicker
            value={form.values.recipients}
            onChange={(recipients) => form.setFieldValue('recipients', recipients)}
            error={tried && !hasRecipients(form.values.recipients) && 'Choose at least one client.'}
          />
        )}
        <BulkReport state={bulk.state} doing="Sending the request" />
        <Group gap={8}>
          <Button type="submit" loading={form.submitting}>
            Send Request
          </Button>
          <Button variant="outline" component={Link} to={back} onClick={draft.discard}>
            {bulk.state ? 'Back to requests' : 'Cancel'}
          </Button>
        </Group>
      </Form>
    </Panel>
  );
}
