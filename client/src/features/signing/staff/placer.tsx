import { ActionIcon, Button, Group, NativeSelect, Radio, Stack, Text } from '@mantine/core';
import { X } from 'lucide-react';
import { type ReactNode, useRef, useState } from 'react';
import { signingLimits, type Size } from '#common/signing';
import type { SignerChoiceFragment } from '../../../gql/graphql';
import { FetchedPages } from '../document-view';
import classes from '../signing.module.css';
import { type Part, PlaceLayer } from './place-layer';
import { draftOf, type SignerDraft } from './signer-drafts';
import { SignerFields } from './signer-fields';

interface PlacerProps {
  path: string;
  /** As the server measured them, which is how it will stamp them. */
  pages: Size[];
  client: string;
  choices: SignerChoiceFragment[];
  value: SignerDraft[];
  onChange: (signers: SignerDraft[]) => void;
  /** The rest of the form, under the signers. */
  children: ReactNode;
}

/** A document's signers beside its pages, on which staff say where each signs. */
export function Placer({ path, pages, client, choices, value, onChange, children }: PlacerProps): ReactNode {
  const desk = useRef<HTMLDivElement>(null);
  const [chosen, setActive] = useState(0);
  const [part, setPart] = useState<Part>('signature');
  const active = Math.min(chosen, value.length - 1);
  const update = (at: number, signer: Partial<SignerDraft>): void =>
    onChange(value.map((each, index) => (index === at ? { ...each, ...signer } : each)));

  function show(page: number | undefined, focus = false): void {
    // After the render that draws it.
    requestAnimationFrame(() => {
      const handle = desk.current?.querySelector<HTMLElement>(`[data-page="${page}"] button[data-active]`);
      handle?.scrollIntoView({ block: 'center' });
      if (focus) handle?.focus();
    });
  }

  function add(): void {
    const unused = choices.find(({ email }) => email && !value.some((signer) => signer.email === email));
    onChange([...value, unused ? draftOf(unused) : { ...draftOf(choices.at(-1)), email: '', name: '' }]);
    setActive(value.length);
    setPart('signature');
  }

  const fieldsOf = (signer: SignerDraft, at: number): ReactNode => (
    // oxlint-disable-next-line jsx-a11y/no-noninteractive-element-interactions -- It only hears of its fields' focus.
    <fieldset
      key={at}
      className={classes.signer}
      data-active={at === active || undefined}
      aria-label={`Signer ${at + 1}`}
      onFocus={() => setActive(at)}
    >
      <SignerFields
        label={value.length > 1 ? `Signer ${at + 1}` : 'Signer'}
        client={client}
        choices={choices}
        value={signer}
        onChange={(next) => update(at, next)}
      />
      {signer.places.map((place, index) => (
        <Group key={index} justify="space-between" gap={0}>
          <Button variant="subtle" size="sm" px={0} onClick={() => show(place.page, true)}>
            Signs on page {place.page}
          </Button>
          <ActionIcon
            aria-label={`Remove the signature on page ${place.page}`}
            onClick={() => update(at, { places: signer.places.filter((each) => each !== place) })}
          >
            <X size={16} />
          </ActionIcon>
        </Group>
      ))}
      <AddOnPage
        count={pages.length}
        onAdd={(page) => {
          update(at, { places: [...signer.places, { page, x: 0.1, y: 0.8 - 0.06 * at }] });
          show(page, true);
        }}
      />
      {value.length > 1 && (
        <Button
          variant="subtle"
          size="sm"
          color="error"
          onClick={() => onChange(value.filter((each) => each !== signer))}
        >
          Remove Signer {at + 1}
        </Button>
      )}
    </fieldset>
  );

  return (
    <div className={classes.room}>
      <div className={classes.placer}>
        <Stack gap={14}>
          <Radio.Group
            label={`A click on a page places ${value[active]?.name || 'the signer'}’s`}
            value={part}
            onChange={(next) => setPart(next as Part)}
          >
            <Group gap={20} py={6}>
              <Radio value="signature" label="Signature" />
              <Radio value="date" label="Date" />
            </Group>
            <Text size="sm" c="dimmed">
              Click where the line starts. Drag a box, or use the arrow keys, to move it.
            </Text>
          </Radio.Group>
          {value.map(fieldsOf)}
          {value.length < signingLimits.signers && (
            <Button variant="outline" size="sm" flex="none" onClick={add}>
              Add a Signer
            </Button>
          )}
          <div className={classes.foot}>{children}</div>
        </Stack>
        <div ref={desk}>
          <FetchedPages
            path={path}
            onReady={() => show(value[0]?.places[0]?.page)}
            over={(page, size) => (
              <PlaceLayer
                page={page}
                size={pages[page - 1] ?? size}
                signers={value}
                active={active}
                part={part}
                onActivate={setActive}
                onChange={(at, places) => update(at, { places })}
              />
            )}
          />
        </div>
      </div>
    </div>
  );
}

/** For placing a signature without a pointer. It starts low on the page, and the arrow keys move it from there. */
function AddOnPage({ count, onAdd }: { count: number; onAdd: (page: number) => void }): ReactNode {
  const [page, setPage] = useState('1');
  return (
    <Group gap={6} wrap="nowrap">
      <NativeSelect
        size="sm"
        flex={1}
        aria-label="Page to sign on"
        data={Array.from({ length: count }, (_, at) => ({ value: String(at + 1), label: `Page ${at + 1}` }))}
        value={page}
        onChange={({ currentTarget }) => setPage(currentTarget.value)}
      />
      <Button variant="subtle" size="sm" onClick={() => onAdd(Number(page))}>
        Add a Signature
      </Button>
    </Group>
  );
}
