import { Button, Checkbox, Group, NativeSelect, Text, TextInput } from '@mantine/core';
import { useForm } from '@mantine/form';
import { type ReactNode, useId, useState } from 'react';
import { formatCount, plural } from '#common/text';
import { type BulkRunStartInput, BulkRunStartDocument, type ClientFilter } from '../../../gql/graphql';
import { type Failure, useAction } from '../../../lib/apollo/use-action';
import { useMay } from '../../../lib/session/use-session';
import { TextButton } from '../../../ui/portal/detail';
import { Dialog } from '../../../ui/portal/dialog';
import { DialogButtons } from '../../../ui/portal/dialog-buttons';
import { Form } from '../../../ui/portal/form';
import type { Selection } from '../../../ui/portal/use-selection';
import { useLabels } from '../use-labels';

const VERBS = { INVITE: 'Invite', RESEND: 'Resend', TAG: 'Tag', ASSIGN: 'Assign' } as const;

type Verb = keyof typeof VERBS;

interface BulkDialogProps {
  verb: Verb;
  count: number;
  target: Pick<BulkRunStartInput, 'clientIds' | 'filter'>;
  onClose: (started: boolean) => void;
}

function BulkDialog({ verb, count, target, onClose }: BulkDialogProps): ReactNode {
  const start = useAction(BulkRunStartDocument);
  const { tags, colleagues } = useLabels();
  const listId = useId();
  const form = useForm({ initialValues: { tag: '', remove: false, staffId: '' } });
  const cancel = (): void => onClose(false);

  async function run({ tag, remove, staffId }: typeof form.values): Promise<Failure | void> {
    const outcome = await start.run({
      input: { ...target, action: remove ? 'UNTAG' : verb, tag, staffId: staffId || null },
    });
    return outcome.ok ? onClose(true) : outcome;
  }

  return (
    <Dialog title={`${verb === 'RESEND' ? 'Resend to' : VERBS[verb]} ${plural(count, 'client')}`} onClose={cancel}>
      <Form form={form} onSubmit={run}>
        {verb === 'INVITE' && (
          <p>
            Each who has an address and no login is mailed an invitation. A household that shares an address gets one,
            which opens all of its clients.
          </p>
        )}
        {verb === 'RESEND' && (
          <p>
            Each who has yet to accept gets a new invitation, and the earlier one stops working. Revoked invitations
            stay revoked.
          </p>
        )}
        {verb === 'TAG' && (
          <>
            <TextInput label="Tag" list={listId} autoComplete="off" data-autofocus {...form.getInputProps('tag')} />
            <datalist id={listId}>
              {tags.map((tag) => (
                <option key={tag}>{tag}</option>
              ))}
            </datalist>
            <Checkbox
              size="md"
              label="Remove this tag instead"
              {...form.getInputProps('remove', { type: 'checkbox' })}
            />
          </>
        )}
        {verb === 'ASSIGN' && (
          <NativeSelect
            label="Assignee"
            data={[{ value: '', label: 'Nobody' }, ...colleagues]}
            data-autofocus
            {...form.getInputProps('staffId')}
          />
        )}
        <DialogButtons confirm={form.values.remove ? 'Remove tag' : VERBS[verb]} busy={start.busy} onClose={cancel} />
      </Form>
    </Dialog>
  );
}

interface BulkBarProps {
  selection: Selection;
  shown: number;
  total: number;
  filter: ClientFilter;
}

/** Acts on the rows that are ticked or, once a whole page is, on all that the filter matches. */
export function BulkBar({ selection: { ids, clear }, shown, total, filter }: BulkBarProps): ReactNode {
  const [wantsAll, setWantsAll] = useState(false);
  const [verb, setVerb] = useState<Verb>();
  const mayAssign = useMay('everyClient');
  if (wantsAll && ids.length < shown) setWantsAll(false);
  const count = wantsAll ? total : ids.length;
  const verbs = (Object.keys(VERBS) as Verb[]).filter((each) => count > 0 && (mayAssign || each !== 'ASSIGN'));

  function close(started: boolean): void {
    setVerb(undefined);
    if (started) clear();
  }

  return (
    <Group gap={8} mih={36}>
      <Text size="sm" c="dimmed" mr="auto">
        <span role="status">{count > 0 ? `${formatCount(count)} selected` : plural(total, 'client')}</span>{' '}
        {ids.length === shown && count < total && (
          <TextButton onClick={() => setWantsAll(true)}>Select all {formatCount(total)}</TextButton>
        )}
      </Text>
      <Group gap={8} role="group" aria-label="For the selected clients">
        {verbs.map((each) => (
          <Button key={each} size="sm" variant="outline" onClick={() => setVerb(each)}>
            {VERBS[each]}
          </Button>
        ))}
      </Group>
      {verb && (
        <BulkDialog verb={verb} count={count} target={wantsAll ? { filter } : { clientIds: ids }} onClose={close} />
      )}
    </Group>
  );
}
