import { Button, Group } from '@mantine/core';
import { type ReactNode, useState } from 'react';
import type { DateOrder, Movement } from './file/cells';
import { type BankReading, readBankFile } from './file/read';
import { plural } from '#common/text';
import { formatDay } from '#common/time';
import { useDraftForm } from '../../../lib/drafts/use-draft';
import { FileField } from '../../../ui/portal/file-field';
import { Notice } from '../../../ui/portal/notice';
import { Panel, Panels } from '../../../ui/portal/panel';
import classes from '../invoices.module.css';
import { type Choices, DepositsTable } from './deposits-table';

interface Sitting {
  name: string;
  deposits: Movement[];
  others: number;
  choices: Choices;
}

const NONE: Sitting = { name: '', deposits: [], others: 0, choices: {} };

export function BankPanel(): ReactNode {
  const [form] = useDraftForm<Sitting>('bank', { initialValues: NONE });
  const [stalled, setStalled] = useState<{ file: File; reading: BankReading }>();
  const { name, deposits, others, choices } = form.values;

  async function read(file: File | null | undefined, order?: DateOrder): Promise<void> {
    if (!file) return;
    const reading = await file.arrayBuffer().then(
      (bytes) => readBankFile(new Uint8Array(bytes), order),
      () => ({ problem: 'The file could not be opened. Choose it again.' }),
    );
    setStalled('deposits' in reading ? undefined : { file, reading });
    form.setValues('deposits' in reading ? { ...reading, name: file.name, choices: {} } : NONE);
  }

  return (
    <Panels>
      <Panel
        title="Bank Deposits"
        description="Each deposit in the bank’s file is matched to an invoice, for you to confirm. A file that overlaps an earlier one records nothing twice."
      >
        <div
          className={classes.drop}
          onDragOver={(event) => event.preventDefault()}
          onDrop={(event) => {
            event.preventDefault();
            void read(event.dataTransfer.files[0]);
          }}
        >
          <FileField
            label="Bank file"
            description="Drop a CSV, OFX, QFX or QBO file here. Withdrawals never leave this device."
            accept=".csv,.txt,.ofx,.qfx,.qbo"
            file={null}
            onChange={read}
          />
        </div>
        {stalled && 'problem' in stalled.reading && (
          <Notice tone="error" title={`${stalled.file.name} could not be read`}>
            {stalled.reading.problem}
          </Notice>
        )}
        {stalled && 'question' in stalled.reading && (
          <Notice tone="waiting" title={`Which date is ${stalled.reading.question.example}?`}>
            Every date in {stalled.file.name} can be read in more than one way.
            <Group gap={8} mt={8}>
              {stalled.reading.question.choices.map(({ order, day }) => (
                <Button key={order} variant="outline" onClick={() => read(stalled.file, order)}>
                  {formatDay(day)}
                </Button>
              ))}
            </Group>
          </Notice>
        )}
      </Panel>
      {name && (
        <Panel
          title={plural(deposits.length, 'deposit')}
          description={`In ${name}.${others > 0 ? ` It also has ${plural(others, 'other line')}, such as withdrawals.` : ''}`}
          actions={
            <Button variant="subtle" size="sm" onClick={() => form.setValues(NONE)}>
              Close the file
            </Button>
          }
        >
          {deposits.length > 0 && (
            <DepositsTable
              key={JSON.stringify(deposits)}
              deposits={deposits}
              choices={choices}
              onChoices={(next) => form.setFieldValue('choices', next)}
            />
          )}
        </Panel>
      )}
    </Panels>
  );
}
