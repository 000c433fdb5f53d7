import { useApolloClient } from '@apollo/client/react';
import { Button, FileButton, Group, Switch, Text } from '@mantine/core';
import { type DragEvent, type ReactNode, useRef, useState } from 'react';
import { plural } from '#common/text';
import {
  DeliveryHoldSetDocument,
  DeliverySendDocument,
  DeliveryTargetsDocument,
  type TargetFragment,
} from '../../../gql/graphql';
import { refreshQueries } from '../../../lib/apollo/refresh';
import { attempt, mutateOnce, useAction } from '../../../lib/apollo/use-action';
import { useLiveQuery } from '../../../lib/apollo/use-live-query';
import { useDraftForm } from '../../../lib/drafts/use-draft';
import { useMay } from '../../../lib/session/use-session';
import { Loaded } from '../../../ui/portal/loaded';
import { Panel } from '../../../ui/portal/panel';
import { toast } from '../../../ui/portal/toast';
import { type Item, toInput, whatIsLeft } from './batch';
import classes from './delivery.module.css';
import { ItemRow } from './item-row';
import { useIntake } from './use-intake';

/** As many as one person can confirm with care. */
const MOST_ITEMS = 60;

function HoldSwitch({ holds }: { holds: boolean }): ReactNode {
  const [setHold, mayChange] = [useAction(DeliveryHoldSetDocument), useMay('settings')];

  async function change(): Promise<void> {
    const outcome = await setHold.run({ input: { holdsUntilPaid: !holds } });
    if (!outcome.ok) toast.error('Could not change the setting', outcome.message);
  }

  return (
    mayChange && (
      <Switch
        label="Hold full copies until they are paid"
        description="For what is sent from now on. The pages to review and sign are never held."
        checked={holds}
        onChange={change}
      />
    )
  );
}

function DropArea({ left, onFiles }: { left: number; onFiles: (files: File[]) => void }): ReactNode {
  const reset = useRef<() => void>(null);

  function drop(event: DragEvent): void {
    event.preventDefault();
    onFiles([...event.dataTransfer.files]);
  }

  function pick(files: File[]): void {
    onFiles(files);
    reset.current?.();
  }

  return (
    <div className={classes.drop} onDragOver={(event) => event.preventDefault()} onDrop={drop}>
      <FileButton
        multiple
        accept=".pdf"
        resetRef={reset}
        inputProps={{ 'aria-label': 'PDFs to deliver' }}
        onChange={pick}
      >
        {(props) => (
          <Button variant="outline" {...props}>
            Choose PDFs
          </Button>
        )}
      </FileButton>
      <Text size="sm" c="dimmed" role="status">
        {left > 0
          ? `Reading ${plural(left, 'file')}. Keep this page open.`
          : 'Or drop them here, one taxpayer to a file.'}
      </Text>
    </div>
  );
}

/** A batch stays in this tab until it is sent, so staff can leave to add a return or an invoice. */
export function BatchPanel(): ReactNode {
  const apollo = useApolloClient();
  const [form] = useDraftForm('delivery', { initialValues: { items: [] as Item[] } });
  const [sending, setSending] = useState(false);
  const update = (change: (items: Item[]) => Item[]): void =>
    form.setFieldValue('items', change(form.getValues().items));
  const intake = useIntake((added) => update((items) => [...items, ...added]));
  const { items } = form.values;
  const clientIds = [...new Set(items.map(({ clientId }) => clientId).filter(Boolean))].toSorted();
  const query = useLiveQuery(DeliveryTargetsDocument, { clientIds });
  const targetOf = ({ clientId }: Item): TargetFragment | undefined =>
    query.data?.deliveryTargets.find(({ client }) => client.id === clientId);
  const confirmed = items.flatMap((item) => {
    const target = targetOf(item);
    return target && item.confirmed && !whatIsLeft(item, target) ? { item, target } : [];
  });
  const households = [...new Set(confirmed.map(({ target }) => target.household))];

  function add(files: File[]): void {
    const room = Math.max(0, MOST_ITEMS - items.length - intake.left);
    if (files.length > room)
      toast.waiting(
        `${plural(files.length - room, 'file')} left out`,
        `A batch holds ${MOST_ITEMS}. Send these, then add the rest.`,
      );
    void intake.add(files.slice(0, room));
  }

  async function send(): Promise<void> {
    setSending(true);
    let [sent, savedPlaces] = [0, false];
    for (const household of households) {
      const own = confirmed.filter(({ target }) => target.household === household);
      const isOwn = ({ fileId }: Item): boolean => own.some(({ item }) => item.fileId === fileId);
      const outcome = await attempt(() =>
        mutateOnce(apollo, DeliverySendDocument, {
          input: { items: own.map(({ item, target }) => toInput(item, target)) },
        }),
      );
      if (outcome.ok) sent += own.length;
      savedPlaces ||= outcome.ok && own.some(({ item }) => item.toSign && item.savePlacesAs);
      update((all) =>
        all.flatMap((item) =>
          !isOwn(item)
            ? item
            : outcome.ok
              ? []
              : { ...item, problem: outcome.problems.length > 0 ? `Not sent. ${outcome.message}` : outcome.message },
        ),
      );
    }
    await refreshQueries(apollo);
    setSending(false);
    if (sent > 0) toast.success(`${plural(sent, 'file')} delivered`, 'One email is queued for each login.');
    if (sent < confirmed.length)
      toast.error(
        `${plural(confirmed.length - sent, 'file')} not delivered`,
        'A household’s files go together. Each says why not.',
      );
    if (savedPlaces) await offerSavedPlaces();
  }

  /** To the rest of the batch, but never in place of what someone has placed or confirmed. */
  function offerSavedPlaces(): Promise<void> {
    const isUntouched = ({ preview, signers, confirmed: isConfirmed }: Item): boolean =>
      Boolean(preview && !signers && !isConfirmed);
    return intake.reread(form.getValues().items.filter(isUntouched), (fileId, preview) =>
      update((all) => all.map((item) => (item.fileId === fileId && isUntouched(item) ? { ...item, preview } : item))),
    );
  }

  const change = ({ fileId }: Item, changes: Partial<Item>): void =>
    update((all) =>
      all.map((item) => (item.fileId === fileId ? { ...item, confirmed: false, problem: '', ...changes } : item)),
    );
  return (
    <Panel
      title="Deliver Returns"
      description="Add the PDFs from your tax software. Nothing reaches a client until you confirm its match and send it."
    >
      <DropArea left={intake.left} onFiles={add} />
      <Loaded query={query} what="the clients">
        {({ deliveryHoldsUntilPaid: holds }) => (
          <>
            {items.length > 0 && (
              <fieldset className={classes.batch} disabled={sending}>
                <ul aria-label="Files to confirm">
                  {items.map((item) => (
                    <ItemRow
                      key={item.fileId}
                      item={item}
                      target={targetOf(item)}
                      holds={holds}
                      onChange={(changes) => change(item, changes)}
                      onRemove={() => update((all) => all.filter(({ fileId }) => fileId !== item.fileId))}
                    />
                  ))}
                </ul>
              </fieldset>
            )}
            <Group justify="space-between" align="start">
              <HoldSwitch holds={holds} />
              {items.length > 0 && (
                <Button ml="auto" loading={sending} disabled={confirmed.length === 0 || intake.left > 0} onClick={send}>
                  {confirmed.length > 0
                    ? `Send ${plural(confirmed.length, 'File')} to ${plural(households.length, 'Household')}`
                    : 'Send'}
                </Button>
              )}
            </Group>
          </>
        )}
      </Loaded>
    </Panel>
  );
}
