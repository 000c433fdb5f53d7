import { Button, Group, Text } from '@mantine/core';
import { useHotkeys, useWindowEvent } from '@mantine/hooks';
import { type ReactNode, useId, useState } from 'react';
import { Link } from 'react-router';
import { slipTitle } from '#common/files/slips';
import { displayName } from '#common/text';
import { formatDateTime } from '#common/time';
import { FileSlipsDocument, type InboxFileFragment } from '../../../gql/graphql';
import type { Failure } from '../../../lib/apollo/use-action';
import { useLiveQuery } from '../../../lib/apollo/use-live-query';
import { adminPath } from '../../../lib/portal-paths';
import { dropSecondClick } from '../../../lib/single-click';
import { Detail } from '../../../ui/portal/detail';
import { Form } from '../../../ui/portal/form';
import { FilingFields, useChecklists } from '../filing/filing-fields';
import { DeleteDialog, SendBackDialog } from '../filing/reason-dialogs';
import { useFiling } from '../filing/use-filing';
import { FileView } from '../preview/file-view';
import { useScanState } from '../preview/held-notice';
import { FileTrouble } from '../reading/file-trouble';
import { readingNote } from '../reading/reading-note';
import classes from './review.module.css';

export const Key = ({ children }: { children: string }): ReactNode => (
  <kbd className={classes.key} aria-hidden="true">
    {children}
  </kbd>
);

/** What the file was sent for, and what the reader found in it. */
function About({ file }: { file: InboxFileFragment }): ReactNode {
  const found = useLiveQuery(FileSlipsDocument, { id: file.id }).data?.file?.slips ?? [];
  const items = useChecklists(file.clientId).flatMap(({ title, items: all }) =>
    all.filter(({ id }) => file.requestItemIds.includes(id)).map((item) => ({ ...item, title })),
  );
  return (
    <>
      <div>
        <h3>
          <Link to={adminPath('clients', { client: file.clientId })}>{displayName(file.owner)}</Link>
        </h3>
        <Detail>{formatDateTime(file.receivedAt)}</Detail>
        <Detail>{readingNote(file, true)}</Detail>
      </div>
      {items.map(({ id, label, hint, title, staffNote }) => (
        <div key={id} className={classes.item}>
          <strong>{label}</strong>
          <Detail>{[title, hint].filter(Boolean).join(': ')}</Detail>
          <Detail>{staffNote && `Our earlier note: ${staffNote}`}</Detail>
        </div>
      ))}
      {file.notes && !items.some(({ label }) => label === file.notes) && (
        <Text size="sm">Their note: {file.notes}</Text>
      )}
      {found.map((slip, at) => (
        <Text key={at} size="sm">
          Read as {[slipTitle(slip), slip.recipient].filter(Boolean).join(', for ')}
        </Text>
      ))}
    </>
  );
}

/** One file beside its checklist item. Accepting it also saves what has been corrected. */
export function ReviewFile({ file, onDone }: { file: InboxFileFragment; onDone: () => void }): ReactNode {
  const { form, busy, save } = useFiling(file);
  const [dialog, setDialog] = useState<'send back' | 'delete'>();
  const acceptId = useId();
  const close = (): void => setDialog(undefined);
  function editName(): void {
    const input = form.getInputNode('name') as HTMLInputElement | null;
    input?.focus();
    input?.setSelectionRange(0, input.value.lastIndexOf('.'));
  }
  // A key that is held down must not accept files unseen.
  const once =
    (act: () => void) =>
    (event: KeyboardEvent): void =>
      void (event.repeat || document.querySelector('[role=dialog]') || act());
  useHotkeys([
    ['a', once(() => document.getElementById(acceptId)?.click())],
    ['s', once(() => setDialog('send back'))],
    ['e', once(editName)],
  ]);
  // Escape leaves a field, so that the keys work again.
  useWindowEvent('keydown', ({ key, target }) => {
    if (key === 'Escape' && target instanceof HTMLElement && target.matches('input, select')) target.blur();
  });
  const submit = async (): Promise<Failure | void> => (await save(true)) ?? onDone();

  return (
    <div className={classes.review}>
      {/* oxlint-disable-next-line jsx-a11y/no-noninteractive-tabindex -- it scrolls, so the keyboard must reach it */}
      <div className={classes.document} role="region" aria-label="The document" tabIndex={0}>
        <FileView file={file} scanState={useScanState(file)} />
      </div>
      <div className={classes.side}>
        <About file={file} />
        <FileTrouble file={file} />
        <Form form={form} onSubmit={submit}>
          <Group gap={8} grow>
            <Button
              id={acceptId}
              type="submit"
              px={8}
              loading={busy}
              aria-keyshortcuts="A"
              onClickCapture={dropSecondClick}
            >
              Accept<Key>A</Key>
            </Button>
            <Button variant="outline" px={8} aria-keyshortcuts="S" onClick={() => setDialog('send back')}>
              Send back<Key>S</Key>
            </Button>
          </Group>
          <FilingFields file={file} form={form} />
        </Form>
        <Group justify="space-between">
          <Button variant="subtle" size="sm" component="a" href={`/files/${file.id}`} download>
            Download
          </Button>
          <Button variant="subtle" size="sm" color="error" onClick={() => setDialog('delete')}>
            Delete…
          </Button>
        </Group>
      </div>
      {dialog === 'send back' && <SendBackDialog file={file} onDone={onDone} onClose={close} />}
      {dialog === 'delete' && <DeleteDialog file={file} onDone={onDone} onClose={close} />}
    </div>
  );
}
