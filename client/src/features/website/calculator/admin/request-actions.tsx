import { Button, Group } from '@mantine/core';
import { type ReactNode, useState } from 'react';
import { CalculatorCodeRevokeDocument, type CalculatorRequestSummaryFragment } from '../../../../gql/graphql';
import { useAction } from '../../../../lib/apollo/use-action';
import { ConfirmDialog } from '../../../../ui/portal/confirm-dialog';
import { toast } from '../../../../ui/portal/toast';
import { useIssueCode } from './use-issue-code';

async function copy(code: string): Promise<void> {
  try {
    await navigator.clipboard.writeText(code);
    toast.success('Code copied');
  } catch {
    toast.error('Could not copy', `This browser would not allow it. The code is ${code}.`);
  }
}

export function RequestActions({ request }: { request: CalculatorRequestSummaryFragment }): ReactNode {
  const { id, email, code, isWaiting } = request;
  const { issue, busy } = useIssueCode();
  const revoke = useAction(CalculatorCodeRevokeDocument);
  const [asking, setAsking] = useState<'replace' | 'revoke'>();
  const close = (): void => setAsking(undefined);

  async function send(): Promise<void> {
    const failure = await issue(email);
    if (failure) toast.error('Could not issue a code', failure.message);
    close();
  }

  async function withdraw(): Promise<void> {
    const outcome = await revoke.run({ input: { id } });
    if (outcome.ok) toast.success('Code revoked');
    else toast.error('Could not revoke the code', outcome.message);
    close();
  }

  return (
    <Group gap={4} justify="end" wrap="nowrap">
      {code && (
        <>
          <Button variant="subtle" size="sm" onClick={() => copy(code)}>
            Copy
          </Button>
          <Button variant="subtle" size="sm" color="error" onClick={() => setAsking('revoke')}>
            Revoke
          </Button>
        </>
      )}
      <Button
        variant={isWaiting ? 'filled' : 'subtle'}
        size="sm"
        loading={busy}
        onClick={code ? () => setAsking('replace') : send}
      >
        {code ? 'Replace' : 'Issue code'}
      </Button>
      {asking === 'replace' && (
        <ConfirmDialog
          title="Replace this code?"
          confirm="Send a new code"
          destructive={false}
          busy={busy}
          onConfirm={send}
          onClose={close}
        >
          A new code goes to {email}, and {code} stops working.
        </ConfirmDialog>
      )}
      {asking === 'revoke' && (
        <ConfirmDialog
          title="Revoke this code?"
          confirm="Revoke code"
          busy={revoke.busy}
          onConfirm={withdraw}
          onClose={close}
        >
          The code for {email} stops working. A device that has used it keeps it for offline use until it next tries it
          online.
        </ConfirmDialog>
      )}
    </Group>
  );
}
