import type { ReactNode } from 'react';
import { formatDateTime } from '#common/time';
import type { DeviceFragment } from '../../../gql/graphql';
import { Detail } from '../../../ui/portal/detail';
import { Row, Rows } from '../../../ui/portal/rows';
import { Status } from '../../../ui/portal/status';
import { deviceName } from './device-name';

interface SessionRowsProps {
  sessions: DeviceFragment[];
  action?: (session: DeviceFragment) => ReactNode;
}

export function SessionRows({ sessions, action }: SessionRowsProps): ReactNode {
  return (
    <Rows label="Sessions">
      {sessions.map((session) => (
        <Row key={session.id} actions={!session.current && action?.(session)}>
          <strong>{deviceName(session.userAgent)}</strong>
          <Detail>
            Since {formatDateTime(session.createdAt)}, from {session.address}
          </Detail>
          {session.current ? (
            <Status tone="success">This device</Status>
          ) : (
            <Detail>Last active {formatDateTime(session.lastSeenAt)}</Detail>
          )}
        </Row>
      ))}
    </Rows>
  );
}
