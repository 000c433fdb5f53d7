import { Button, Checkbox, Group, NativeSelect, Text, TextInput } from '@mantine/core';
import { type ReactNode, useState } from 'react';
import { Link } from 'react-router';
import { formatCents } from '#common/money';
import { capacityLabels, formatPages, signingLimits } from '#common/signing';
import { besideName, displayName, listed, plural, withStop } from '#common/text';
import type { TargetFragment } from '../../../gql/graphql';
import { adminPath } from '../../../lib/portal-paths';
import { ClientPicker } from '../../../ui/portal/client-picker';
import { Detail, TextButton } from '../../../ui/portal/detail';
import { Dialog } from '../../../ui/portal/dialog';
import { Status } from '../../../ui/portal/status';
import { FetchedPages } from '../document-view';
import { GuessNotice } from '../staff/new-request';
import { Placer } from '../staff/placer';
import { type Item, pagesOf, signersOf, whatIsLeft } from './batch';
import classes from './delivery.module.css';

interface ItemProps {
  item: Item;
  target: TargetFragment | undefined;
  /** Any change but confirming takes the confirmation away. */
  onChange: (changes: Partial<Item>) => void;
}

function PagesDialog({ item, target, onChange, onClose }: ItemProps & { onClose: () => void }): ReactNode {
  const { fileId, name, preview, toSign, pages, savePlacesAs } = item;
  const path = `/files/to-deliver/${fileId}`;
  return (
    <Dialog large title={name} onClose={onClose}>
      {target && preview && toSign ? (
        <>
          {!item.signers && <GuessNotice preview={preview} />}
          <Placer
            path={path}
            pages={preview.pages}
            client={displayName(target.client)}
            choices={target.signerChoices}
            value={signersOf(item, target)}
            onChange={(signers) => onChange({ signers })}
          >
            <Group gap={8} grow align="start">
              <TextInput
                size="sm"
                label="Pages to review"
                placeholder="1-2, 7"
                value={pages}
                error={!pagesOf(item) && `As in 1-2, 7, up to ${preview.pages.length}.`}
                onChange={({ currentTarget }) => onChange({ pages: currentTarget.value })}
              />
              <TextInput
                size="sm"
                label="Save places as"
                placeholder="Optional"
                description={savePlacesAs && 'Offered for the others once this one is sent.'}
                maxLength={signingLimits.nameLength}
                value={savePlacesAs}
                onChange={({ currentTarget }) => onChange({ savePlacesAs: currentTarget.value })}
              />
            </Group>
            <Button onClick={onClose}>Done</Button>
          </Placer>
        </>
      ) : (
        <FetchedPages path={path} words="spoken" />
      )}
    </Dialog>
  );
}

function Match({ item, target, onChange }: ItemProps): ReactNode {
  const { name, clientId, returnId, candidates, isGuess } = item;
  const choose = (id: string): void => onChange({ clientId: id, returnId: '', signers: null, isGuess: false });
  if (isGuess && target?.returns.some(({ id }) => id === returnId)) {
    return (
      <>
        <strong>{displayName(target.client)}</strong>
        <Detail>{besideName(target.client, 'email')}</Detail>
        <span>{target.returns.find(({ id }) => id === returnId)?.title}</span>
        <Button
          variant="subtle"
          size="compact-sm"
          px={0}
          aria-label={`Change the match of ${name}`}
          onClick={() => onChange({ isGuess: false })}
        >
          Change
        </Button>
      </>
    );
  }
  return (
    <div className={classes.fields}>
      <ClientPicker
        aria-label={`Client of ${name}`}
        placeholder="Choose the client"
        value={clientId}
        onChange={(client) => choose(client?.id ?? '')}
      />
      {!clientId &&
        candidates.map((client) => (
          <div key={client.id}>
            <TextButton onClick={() => choose(client.id)}>{displayName(client)}</TextButton>
            <Detail>{besideName(client, 'email')}</Detail>
          </div>
        ))}
      {target && (
        <NativeSelect
          aria-label={`Return of ${name}`}
          data={[
            { value: '', label: 'Choose the return' },
            ...target.returns.map(({ id, title }) => ({ value: id, label: title })),
          ]}
          value={returnId}
          onChange={({ currentTarget }) => onChange({ returnId: currentTarget.value })}
        />
      )}
    </div>
  );
}

/** What sending it will do. */
function Consequences({ item, target, holds }: { item: Item; target: TargetFragment; holds: boolean }): ReactNode {
  const chosen = target.returns.find(({ id }) => id === item.returnId);
  if (!chosen) return null;
  const signers = signersOf(item, target);
  const who = signers.map(
    ({ name, capacity, email }) =>
      `${name}${capacity === 'SELF' ? '' : `, as ${capacityLabels[capacity].toLowerCase()},`} ${email ? 'in the portal' : 'in person or on paper'}`,
  );
  const pages = [
    ...new Set([...(pagesOf(item) ?? []), ...signers.flatMap(({ places }) => places.map(({ page }) => page))]),
  ].toSorted((a, b) => a - b);
  return (
    <>
      {item.toSign && !whatIsLeft(item, target) && (
        <span>
          To be signed by {withStop(listed(who))} {pages.length > 1 ? 'Pages' : 'Page'} {formatPages(pages)}.
        </span>
      )}
      {item.toSign && chosen.wasSent && <Status tone="waiting">Replaces the one sent before</Status>}
      {!target.signerChoices.some(({ email }) => email) && (
        <Status tone="waiting">They have no login, so nothing is mailed</Status>
      )}
      <Detail>
        {chosen.owing ? (
          `${formatCents(chosen.owing)} to pay${holds ? '. The full copy is held until then' : ''}.`
        ) : chosen.owing === 0 ? (
          'Paid.'
        ) : (
          <>
            No invoice, so nothing to pay{holds && ' and no hold'}.{' '}
            <Link to={adminPath('invoices', { client: target.client.id, return: chosen.id })}>Add one</Link>
          </>
        )}
      </Detail>
    </>
  );
}

export function ItemRow({
  holds,
  onRemove,
  ...props
}: ItemProps & { holds: boolean; onRemove: () => void }): ReactNode {
  const { item, target, onChange } = props;
  const { name, preview, problem, doubt, isGuess, toSign, confirmed } = item;
  const [checking, setChecking] = useState(false);
  const left = whatIsLeft(item, target);
  return (
    <li className={classes.item} aria-label={name} data-confirmed={(confirmed && !left) || undefined}>
      <div>
        <strong>{name}</strong>
        {preview && <Detail>{plural(preview.pages.length, 'page')}</Detail>}
        {isGuess && <Status tone="active">Matched by its text</Status>}
        {doubt && <Status tone="waiting">Not sure</Status>}
        <Detail>{doubt}</Detail>
        {problem && (
          <Text size="sm" c="var(--error)" role="alert">
            {problem}
          </Text>
        )}
        <Group gap={14}>
          {preview && (
            <Button
              variant="subtle"
              size="compact-sm"
              px={0}
              aria-label={`Check Pages of ${name}`}
              onClick={() => setChecking(true)}
            >
              Check Pages
            </Button>
          )}
          <Button variant="subtle" size="compact-sm" px={0} aria-label={`Remove ${name}`} onClick={onRemove}>
            Remove
          </Button>
        </Group>
      </div>
      {preview && (
        <>
          <div>
            <Match {...props} />
          </div>
          <div>
            {target && <Consequences item={item} target={target} holds={holds} />}
            {left && (
              <Text size="sm" c="var(--ochre)">
                {left}
              </Text>
            )}
            {(!toSign || preview.places.length === 0 || !isGuess) && (
              <Checkbox
                mt={4}
                label="Only a copy, with nothing to sign"
                checked={!toSign}
                onChange={() => onChange({ toSign: !toSign })}
              />
            )}
          </div>
          <Checkbox
            size="md"
            label="Confirm"
            aria-label={`Confirm ${name}`}
            disabled={Boolean(left)}
            checked={confirmed && !left}
            onChange={() => onChange({ confirmed: !confirmed })}
          />
        </>
      )}
      {checking && <PagesDialog {...props} onClose={() => setChecking(false)} />}
    </li>
  );
}
