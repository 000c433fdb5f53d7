import { Button, Group, Stack, Text } from '@mantine/core';
import { FileSpreadsheet } from 'lucide-react';
import { type ChangeEvent, type ReactNode, useRef } from 'react';
import { Link, useNavigate } from 'react-router';
import type { ColumnChoice } from '../../../gql/graphql';
import { adminPath } from '../../../lib/portal-paths';
import { Notice } from '../../../ui/portal/notice';
import { Panel, Panels } from '../../../ui/portal/panel';
import { toast } from '../../../ui/portal/toast';
import classes from '../client-record.module.css';
import { ImportPreview } from './import-preview';
import { type ImportChoices, useImport } from './use-import';

export function ImportPanel(): ReactNode {
  const chooser = useRef<HTMLInputElement>(null);
  const navigate = useNavigate();
  const { chosen, preview, start } = useImport();
  const reading = chosen?.outcome?.ok ? chosen.outcome.payload : undefined;

  async function pick({ currentTarget }: ChangeEvent<HTMLInputElement>): Promise<void> {
    const file = currentTarget.files?.[0];
    // Or choosing the same file again, once it is corrected, would do nothing.
    currentTarget.value = '';
    if (file) await preview(file, []);
  }

  function remap(choice: ColumnChoice): void {
    if (chosen) void preview(chosen.file, [choice, ...chosen.columns.filter(({ index }) => index !== choice.index)]);
  }

  async function run(choices: ImportChoices): Promise<void> {
    if (!chosen) return;
    const outcome = await start(chosen, reading?.digest ?? '', choices);
    if (outcome.ok) return navigate(adminPath('clients'));
    toast.error(outcome.problems.length > 0 ? 'Nothing was imported' : 'There was no answer', outcome.message);
    if (outcome.problems[0]?.code === 'PREVIEW_OUTDATED') await preview(chosen.file, chosen.columns);
  }

  return (
    <Stack gap={4}>
      <Link className={classes.back} to={adminPath('clients')}>
        All clients
      </Link>
      <Panels>
        <Panel
          title="Import Clients"
          description="A CSV or XLSX file from your tax software, QuickBooks, Xero, Outlook or Excel, up to 10,000 rows and 5 MB. Clients may share an address, or have none. Nothing changes until you have seen the preview."
        >
          <input
            ref={chooser}
            hidden
            type="file"
            accept=".csv,.tsv,.txt,.xlsx,.vcf"
            aria-label="File to import"
            onChange={pick}
          />
          <Group>
            <Button
              variant="outline"
              leftSection={<FileSpreadsheet size={18} />}
              loading={chosen?.busy && !reading}
              onClick={() => chooser.current?.click()}
            >
              {chosen ? 'Choose another file' : 'Choose a file'}
            </Button>
            <Text size="sm" c="dimmed" style={{ overflowWrap: 'anywhere' }}>
              {chosen?.file.name}
            </Text>
          </Group>
          {chosen?.outcome?.ok === false && (
            <Notice tone="error" title="This file cannot be imported">
              {chosen.outcome.message}
            </Notice>
          )}
        </Panel>
        {reading && <ImportPreview reading={reading} busy={Boolean(chosen?.busy)} onRemap={remap} onImport={run} />}
      </Panels>
    </Stack>
  );
}
