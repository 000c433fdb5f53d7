import { Button, Checkbox, Group, Text } from '@mantine/core';
import { type ReactNode, useState } from 'react';
import type { Movement } from './file/cells';
import { sum } from '#common/invoices/lines';
import { formatCents } from '#common/money';
import { listed, plural } from '#common/text';
import { formatShortDay } from '#common/time';
import { BankDepositsRecordDocument, BankMatchesDocument, type SuggestionFragment } from '../../../gql/graphql';
import { useAction } from '../../../lib/apollo/use-action';
import { useLiveQuery } from '../../../lib/apollo/use-live-query';
import { type Column, DataTable } from '../../../ui/portal/data-table';
import { Detail } from '../../../ui/portal/detail';
import { Loaded } from '../../../ui/portal/loaded';
import { Notice } from '../../../ui/portal/notice';
import { Status } from '../../../ui/portal/status';
import { toast } from '../../../ui/portal/toast';
import { ChooseDialog, type Target } from './choose-dialog';

/** What staff have said, by each deposit's key. A tick holds what it was given to, so a newer suggestion cannot change it. */
export type Choices = Record<string, { ticked: boolean; target?: Target; byHand?: boolean }>;

interface Line extends Movement, SuggestionFragment {
  id: string;
  ticked: boolean;
  byHand: boolean;
}

const targetOf = ({ clientId, payer, shares }: Target): Target => ({ clientId, payer, shares });

const hasTarget = ({ clientId, shares }: Target): boolean => Boolean(clientId) || shares.length > 0;

function Verdict({ line: { recorded, doubt, byHand, sure, by, shares } }: { line: Line }): ReactNode {
  if (recorded) return <Status tone="success">Recorded</Status>;
  if (doubt)
    return (
      <>
        <Status tone="error">May be recorded already</Status>
        <Detail>{doubt}</Detail>
      </>
    );
  if (byHand) return <Status tone="active">Your choice</Status>;
  if (by.length === 0) return <Status tone="neutral">No match</Status>;
  return (
    <>
      <Status tone={sure ? 'active' : 'waiting'}>{sure ? 'Likely' : 'A guess'}</Status>
      <Detail>By {listed(by)}</Detail>
      <Detail>{shares.length === 0 && 'They had no open invoice'}</Detail>
    </>
  );
}

function Destination({ line }: { line: Line }): ReactNode {
  if (!line.recorded && !hasTarget(line)) return <Detail>Nobody yet</Detail>;
  const rest = line.amount - sum(line.shares.map(({ amount }) => amount));
  const parts = [
    ...line.shares.map(({ number, amount }) => `${number}: ${formatCents(amount)}`),
    ...(rest > 0 ? [`Credit: ${formatCents(rest)}`] : []),
  ];
  return (
    <>
      {line.payer}
      <Detail>{parts.join('\n')}</Detail>
    </>
  );
}

interface DepositsTableProps {
  deposits: Movement[];
  choices: Choices;
  onChoices: (choices: Choices) => void;
}

export function DepositsTable({ deposits, choices, onChoices }: DepositsTableProps): ReactNode {
  const query = useLiveQuery(BankMatchesDocument, { deposits });
  const record = useAction(BankDepositsRecordDocument);
  const [choosing, setChoosing] = useState<Line>();
  const [refusal, setRefusal] = useState('');
  const lines = (query.data?.bankMatches ?? []).map((match, at): Line => {
    const { ticked = match.sure, target, byHand = false } = choices[match.key] ?? {};
    return {
      ...(deposits[at] as Movement),
      ...match,
      // A colleague may have recorded it meanwhile, to someone else.
      ...(!match.recorded && target),
      id: match.key,
      ticked: ticked && !match.recorded,
      byHand,
    };
  });
  const ticked = lines.filter((line) => line.ticked);
  const choose = ({ key }: Line, choice: Choices[string]): void => onChoices({ ...choices, [key]: choice });

  async function confirm(): Promise<void> {
    const confirmed = ticked.map(({ key, day, amount, description, clientId, shares }) => {
      return {
        key,
        day,
        amount,
        description,
        clientId,
        shares: shares.map((share) => ({ invoiceId: share.invoiceId, amount: share.amount })),
      };
    });
    const outcome = await record.run({ input: { deposits: confirmed } });
    setRefusal(outcome.ok ? '' : outcome.message);
    if (!outcome.ok) return;
    const count = outcome.payload.recordedCount ?? 0;
    toast.success(
      `${plural(count, 'payment')} recorded`,
      count < confirmed.length ? 'The others had been recorded already.' : undefined,
    );
    onChoices(Object.fromEntries(Object.entries(choices).filter(([, choice]) => !choice.ticked)));
  }

  const columns: Column<Line>[] = [
    {
      heading: 'Deposit',
      cell: (line) => (
        <Checkbox
          label={line.description || 'No description'}
          description={formatShortDay(line.day)}
          checked={line.ticked}
          disabled={line.recorded}
          onChange={({ currentTarget: { checked } }) => {
            if (hasTarget(line))
              choose(line, {
                ticked: checked,
                byHand: line.byHand,
                target: checked || line.byHand ? targetOf(line) : undefined,
              });
            else setChoosing(line);
          }}
        />
      ),
    },
    { heading: 'Amount', kind: 'figure', cell: ({ amount }) => formatCents(amount) },
    { heading: 'Goes to', cell: (line) => <Destination line={line} /> },
    { heading: 'Match', cell: (line) => <Verdict line={line} /> },
    {
      heading: 'Actions',
      kind: 'actions',
      cell: (line) =>
        !line.recorded && (
          <Button variant="subtle" size="sm" onClick={() => setChoosing(line)}>
            {hasTarget(line) ? 'Change' : 'Choose'}
          </Button>
        ),
    },
  ];
  const taken = (id: string): number =>
    sum(
      ticked
        .filter(({ key }) => key !== choosing?.key)
        .flatMap(({ shares }) => shares.map(({ invoiceId, amount }) => (invoiceId === id ? amount : 0))),
    );
  return (
    <Loaded query={query} what="matches">
      {() => (
        <>
          <DataTable label="Deposits" columns={columns} rows={lines} />
          {refusal && <Notice tone="error">{refusal}</Notice>}
          <Group gap={16}>
            <Button disabled={ticked.length === 0} loading={record.busy} onClick={confirm}>
              Record {plural(ticked.length, 'payment')}
            </Button>
            <Text c="dimmed">
              {ticked.length > 0
                ? `${formatCents(sum(ticked.map(({ amount }) => amount)))} in all.`
                : 'Only ticked deposits are recorded.'}
            </Text>
          </Group>
          {choosing && (
            <ChooseDialog
              deposit={choosing}
              from={choosing}
              taken={taken}
              onClose={() => setChoosing(undefined)}
              onChoose={(target) => {
                choose(choosing, { ticked: true, target, byHand: true });
                setChoosing(undefined);
              }}
            />
          )}
        </>
      )}
    </Loaded>
  );
}
