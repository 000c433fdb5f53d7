import { ActionIcon, Autocomplete, Button, Checkbox, Group, Input, TextInput } from '@mantine/core';
import { Plus, X } from 'lucide-react';
import type { ReactNode } from 'react';
import { priced } from '#common/invoices/lines';
import { invoiceLimits } from '#common/limits';
import { formatCents } from '#common/money';
import { SavedServiceSaveDocument, SavedServicesDocument } from '../../../gql/graphql';
import { useAction } from '../../../lib/apollo/use-action';
import { useLiveQuery } from '../../../lib/apollo/use-live-query';
import { toast } from '../../../ui/portal/toast';
import { AMOUNT } from '../amounts';
import classes from '../invoices.module.css';
import { itemOf, type LineValues, problemInLines, typedLine } from './line-values';

interface LinesFieldProps {
  lines: LineValues[];
  error?: ReactNode;
  /** For an invoice: saved services are offered, and the last line may go. */
  forInvoice?: boolean;
  onChange: (lines: LineValues[]) => void;
}

export function LinesField({ lines, error, forInvoice, onChange }: LinesFieldProps): ReactNode {
  const services = useLiveQuery(SavedServicesDocument, {}, { skip: !forInvoice }).data?.savedServices ?? [];
  const save = useAction(SavedServiceSaveDocument);
  const set = (at: number, change: Partial<LineValues>): void =>
    onChange(lines.map((line, place) => (place === at ? { ...line, ...change } : line)));
  const named = (description: string): (typeof services)[number] | undefined =>
    services.find((each) => each.description === description);

  // Only an empty line takes a service's price, so that typing past a service's name undoes nothing.
  function describe(at: number, description: string): void {
    const service = lines[at]?.unitPrice ? undefined : named(description);
    set(at, service ? typedLine(service) : { description });
  }

  async function saveService(line: LineValues): Promise<void> {
    const outcome = await save.run({ input: { ...itemOf(line), quantity: 1 } });
    if (outcome.ok) toast.success('Service saved', 'Start typing its description on any line to use it.');
    else toast.error('Could not save the service', outcome.message);
  }

  const isSaved = (line: LineValues): boolean => named(itemOf(line).description)?.unitPrice === itemOf(line).unitPrice;
  const add = (): void =>
    onChange([
      ...lines,
      {
        description: '',
        quantity: '1',
        unitPrice: '',
        gst: lines.at(-1)?.gst ?? false,
        pst: lines.at(-1)?.pst ?? false,
      },
    ]);
  return (
    <div>
      {lines.map((line, at) => (
        <fieldset key={at} className={classes.lines} aria-label={`Line ${at + 1}`}>
          <div className={classes.line}>
            <Autocomplete
              size="md"
              label={`Line ${at + 1}`}
              placeholder={services.length > 0 ? 'Describe it, or pick a saved service' : 'What it is for'}
              data={services.map(({ description }) => description)}
              data-path={at === 0 ? 'lines' : undefined}
              limit={8}
              value={line.description}
              onChange={(description) => describe(at, description)}
            />
            <TextInput
              className={classes.amount}
              inputMode="decimal"
              autoComplete="off"
              label="Quantity"
              value={line.quantity}
              onChange={({ currentTarget }) => set(at, { quantity: currentTarget.value })}
            />
            {/* A phone's decimal keypad has no minus sign. */}
            <TextInput
              {...AMOUNT}
              inputMode="text"
              label="Price"
              value={line.unitPrice}
              onChange={({ currentTarget }) => set(at, { unitPrice: currentTarget.value })}
            />
            <span className={classes.figure}>{formatCents(priced([itemOf(line)])[0]?.amount ?? 0)}</span>
            <Group gap={16}>
              <Checkbox
                size="md"
                label="GST"
                checked={line.gst}
                onChange={({ currentTarget }) => set(at, { gst: currentTarget.checked })}
              />
              <Checkbox
                size="md"
                label="PST"
                checked={line.pst}
                onChange={({ currentTarget }) => set(at, { pst: currentTarget.checked })}
              />
              <Group gap={0} ml="auto">
                {forInvoice && !problemInLines([line]) && !isSaved(line) && (
                  <Button variant="subtle" size="sm" onClick={() => saveService(line)}>
                    Save as a service
                  </Button>
                )}
                {(forInvoice || lines.length > 1) && (
                  <ActionIcon
                    aria-label={`Remove line ${at + 1}`}
                    title="Remove"
                    onClick={() => onChange(lines.toSpliced(at, 1))}
                  >
                    <X size={18} />
                  </ActionIcon>
                )}
              </Group>
            </Group>
          </div>
        </fieldset>
      ))}
      {error && (
        <Input.Error role="alert" size="md" mb={8}>
          {error}
        </Input.Error>
      )}
      <Button
        variant="outline"
        size="sm"
        leftSection={<Plus size={16} />}
        disabled={lines.length >= invoiceLimits.lines}
        onClick={add}
      >
        Add a line
      </Button>
    </div>
  );
}
