import { Button, NativeSelect, TextInput } from '@mantine/core';
import { type ReactNode, useState } from 'react';
import { defaultProfile, profileFields, profileLabels } from '#common/returns/profile';
import { formatDay } from '#common/time';
import {
  ClientTaxProfileDocument,
  type PersonFragment,
  type TaxProfileInput,
  TaxProfileUpdateDocument,
} from '../../../gql/graphql';
import { type Failure, useAction } from '../../../lib/apollo/use-action';
import { useLiveQuery } from '../../../lib/apollo/use-live-query';
import { useDraftForm } from '../../../lib/drafts/use-draft';
import { useEdit } from '../../../lib/use-edit';
import { Dialog } from '../../../ui/portal/dialog';
import { DialogButtons } from '../../../ui/portal/dialog-buttons';
import { DraftNotice } from '../../../ui/portal/draft-notice';
import { Form } from '../../../ui/portal/form';
import { Loaded } from '../../../ui/portal/loaded';
import { Panel } from '../../../ui/portal/panel';
import { today } from '../request-status';
import classes from './tracker.module.css';

type Texts = Record<string, string>;

const WHAT_IT_DOES = 'These set the deadlines. GST, PST, payroll, slips and bookkeeping then repeat by themselves.';

const fieldsFor = ({ kind }: PersonFragment, { pst }: Texts): typeof profileFields =>
  profileFields.filter(([key, { of }]) => (!of || of === kind) && (key !== 'pstMethod' || pst !== 'none'));

const toInput = (texts: Texts): TaxProfileInput => ({ ...texts, dateOfDeath: texts.dateOfDeath || null });

function EditDialog({
  client,
  stored,
  onClose,
}: {
  client: PersonFragment;
  stored: Texts;
  onClose: () => void;
}): ReactNode {
  const update = useAction(TaxProfileUpdateDocument);
  const [form, draft] = useDraftForm(`filing details ${client.id}`, { initialValues: stored });
  const was = useEdit(form, stored, profileLabels);

  async function save(texts: Texts): Promise<Failure | void> {
    const outcome = await update.run({ input: { clientId: client.id, ...toInput(texts), was: toInput(was()) } });
    if (!outcome.ok) return outcome;
    draft.discard();
    onClose();
  }

  return (
    <Dialog large title="Filing details" onClose={onClose}>
      <Form form={form} onSubmit={save}>
        <DraftNotice draft={draft} />
        <p>{WHAT_IT_DOES}</p>
        <div className={classes.fields}>
          {fieldsFor(client, form.values).map(([key, { label, options }]) => (
            <NativeSelect
              key={key}
              label={label}
              data={Object.entries(options).map(([value, words]) => ({ value, label: words }))}
              {...form.getInputProps(key)}
            />
          ))}
          {client.kind === 'PERSON' && (
            <TextInput label="Date of death" type="date" max={today()} {...form.getInputProps('dateOfDeath')} />
          )}
        </div>
        <DialogButtons confirm="Save" busy={update.busy} onClose={onClose} />
      </Form>
    </Dialog>
  );
}

/** What the firm files for a client, and the facts that move the dates. */
export function FilingDetails({ client }: { client: PersonFragment }): ReactNode {
  const query = useLiveQuery(ClientTaxProfileDocument, { clientId: client.id });
  const [editing, setEditing] = useState(false);
  const edit = (
    <Button size="sm" variant="outline" onClick={() => setEditing(true)}>
      Edit filing details
    </Button>
  );
  return (
    <Panel title="Filing Details" actions={edit}>
      <Loaded query={query} what="the filing details">
        {({ taxProfile }) => {
          const keys = Object.keys(profileLabels) as (keyof typeof profileLabels)[];
          const stored: Texts = Object.fromEntries(keys.map((key) => [key, taxProfile?.[key] ?? '']));
          const facts = fieldsFor(client, stored)
            .filter(([key]) => stored[key] !== defaultProfile[key])
            .map(([key, { label, options }]) => `${label}: ${options[stored[key] ?? '']}`);
          if (stored.dateOfDeath) facts.push(`Died ${formatDay(stored.dateOfDeath)}`);
          return (
            <>
              <p>{facts.join(' · ') || 'Only an income tax return, on the usual dates. Nothing repeats.'}</p>
              {editing && <EditDialog client={client} stored={stored} onClose={() => setEditing(false)} />}
            </>
          );
        }}
      </Loaded>
    </Panel>
  );
}
