import { Button } from '@mantine/core';
import type { ReactNode } from 'react';
import { formatDate } from '#common/time';
import type { TwoStepMethodsFragment } from '../../../gql/graphql';
import { passkeyObstacle } from '../../../lib/passkeys';
import { Detail } from '../../../ui/portal/detail';
import { Row, Rows } from '../../../ui/portal/rows';

export type Task =
  | { kind: 'add app' | 'add passkey' | 'renew codes' }
  | { kind: 'remove'; name: string; passkeyId?: string };

export function MethodRows({
  methods,
  start,
}: {
  methods: TwoStepMethodsFragment;
  start: (task: Task) => void;
}): ReactNode {
  const { enabled, authenticatorAddedAt: added, passkeys, recoveryCodesLeft: left } = methods;
  const obstacle = passkeyObstacle();
  const button = (verb: string, what: string, task: Task): ReactNode => (
    <Button
      variant="subtle"
      color={task.kind === 'remove' ? 'error' : undefined}
      px={10}
      aria-label={`${verb} ${what}`}
      onClick={() => start(task)}
    >
      {verb}
    </Button>
  );
  return (
    <Rows label="Two-step sign-in methods">
      <Row
        actions={
          <>
            {button(added ? 'Replace' : 'Set up', 'authenticator app', { kind: 'add app' })}
            {added && button('Remove', 'authenticator app', { kind: 'remove', name: 'your authenticator app' })}
          </>
        }
      >
        <strong>Authenticator app</strong>
        <Detail>{added ? `Added ${formatDate(added)}` : 'A six-digit code from an app on your phone.'}</Detail>
      </Row>
      {passkeys.map(({ id, name, createdAt, lastUsedAt }) => (
        <Row
          key={id}
          actions={button('Remove', `passkey ${name}`, {
            kind: 'remove',
            name: `the passkey “${name}”`,
            passkeyId: id,
          })}
        >
          <strong>{name}</strong>
          <Detail>
            Passkey added {formatDate(createdAt)}
            {lastUsedAt && `, last used ${formatDate(lastUsedAt)}`}
          </Detail>
        </Row>
      ))}
      <Row actions={!obstacle && button('Add', 'a passkey', { kind: 'add passkey' })}>
        <strong>{passkeys.length > 0 ? 'Another passkey' : 'Passkey'}</strong>
        <Detail>{obstacle ?? 'Sign in with your fingerprint, face or device PIN, and no password.'}</Detail>
      </Row>
      {enabled && (
        <Row actions={button('Replace', 'recovery codes', { kind: 'renew codes' })}>
          <strong>Recovery codes</strong>
          <Detail>{`${left} left.${left < 3 ? ' Replace them before you run out.' : ''}`}</Detail>
        </Row>
      )}
    </Rows>
  );
}
