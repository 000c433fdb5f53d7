import { Button, Group, NativeSelect } from '@mantine/core';
import { type ReactNode, useState } from 'react';
import { readable } from '#common/firm/colour';
import { picturePath } from '#common/firm/pages';
import { SPRUCE } from '#common/firm/settings';
import { firmSchema } from '#common/validation/firm';
import { LogosDocument } from '../../../gql/graphql';
import { useLiveQuery } from '../../../lib/apollo/use-live-query';
import { Dialog } from '../../../ui/portal/dialog';
import { Notice } from '../../../ui/portal/notice';
import { LogoUpload } from '../logos/logo-upload';
import { logoSrc } from '../logos/use-logo-choice';
import { PictureButton } from '../picture-button';
import { Part, Setting } from './parts';
import type { FieldsProps } from './settings-form';
import classes from './settings.module.css';

function Colour({ form }: FieldsProps): ReactNode {
  const chosen = firmSchema.safeParse({ colour: form.values.colour }).data?.colour ?? SPRUCE;
  const used = readable(chosen);
  const picker = (
    <input
      type="color"
      className={classes.picker}
      aria-label="Pick a colour"
      value={chosen}
      onChange={(event) => form.setFieldValue('colour', event.currentTarget.value)}
    />
  );
  return (
    <>
      <Setting form={form} name="colour" maw={240} rightSection={picker} rightSectionWidth={52} />
      <div className={classes.specimen} aria-hidden="true">
        <strong style={{ color: used }}>A heading in your colour</strong>
        <span style={{ background: used }}>A button</span>
      </div>
      {used !== chosen && (
        <Notice tone="neutral">
          Text in that colour would be hard to read, so a darker shade of it, {used}, is used.
        </Notice>
      )}
    </>
  );
}

function Logo({ form }: FieldsProps): ReactNode {
  const logos = useLiveQuery(LogosDocument, {}).data?.logos ?? [];
  const [isAdding, setAdding] = useState(false);
  const { logoId } = form.values;
  function choose(id: string): void {
    form.setFieldValue('logoId', id);
    setAdding(false);
  }
  return (
    <Part
      title="Logo"
      note="It heads the website, mail and new invoices. A wide one takes the place of the firm’s name on the website."
    >
      {logoId && <img className={classes.logo} src={logoSrc({ id: logoId })} alt="The chosen logo" />}
      <Group align="end" gap={12}>
        <NativeSelect
          label="Logo to use"
          flex="1 1 200px"
          data={[{ value: '', label: 'None' }, ...logos.map(({ id, name }) => ({ value: id, label: name }))]}
          {...form.getInputProps('logoId')}
        />
        <Button variant="outline" onClick={() => setAdding(true)}>
          Upload a Logo
        </Button>
      </Group>
      {isAdding && (
        <Dialog title="Upload New Logo" onClose={() => setAdding(false)}>
          <LogoUpload onUploaded={choose} />
        </Dialog>
      )}
    </Part>
  );
}

export function LookFields({ form }: FieldsProps): ReactNode {
  const { iconId } = form.values;
  return (
    <>
      <Colour form={form} />
      <Logo form={form} />
      <Part
        title="Icon"
        note="On browser tabs and on clients’ phones. Use a square picture, 512 pixels or more across."
      >
        {form.errors.iconId && <Notice tone="error">{form.errors.iconId}</Notice>}
        <Group gap={12}>
          {iconId && <img className={classes.icon} src={picturePath(iconId)} alt="The chosen icon" />}
          <PictureButton use="ICON" onUploaded={(id) => form.setFieldValue('iconId', id)}>
            Upload an Icon
          </PictureButton>
          {iconId && (
            <Button variant="subtle" onClick={() => form.setFieldValue('iconId', '')}>
              Use the Standard Icon
            </Button>
          )}
        </Group>
      </Part>
    </>
  );
}
