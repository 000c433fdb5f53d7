import { Button, Group, Progress } from '@mantine/core';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { formatCount, plural } from '#common/text';
import { adminPath } from '../../../lib/portal-paths';
import { Detail } from '../../../ui/portal/detail';
import { Notice } from '../../../ui/portal/notice';
import { Row, Rows } from '../../../ui/portal/rows';
import { carryOn, type FolderRun, folderRun, stopRun } from './folder-run';

export function RunProgress({ run }: { run: FolderRun }): ReactNode {
  const { total, arrived, known, refused, waiting, state, failure } = run;
  const isOver = state === 'ended';
  return (
    <>
      <Progress value={(100 * (arrived + refused.length)) / total} aria-label="Bringing in the files" />
      <p role="status">
        {formatCount(arrived - known)} of {plural(total, 'file')} added, for staff only.
        {known > 0 && ` ${formatCount(known)} ${known === 1 ? 'was' : 'were'} here already.`}
        {!isOver && ' Keep this tab open. You can use other screens meanwhile.'}
      </p>
      {failure && isOver && (
        <Notice tone="error" title="It stopped early">
          {failure}
        </Notice>
      )}
      <Group gap={8}>
        {!isOver && (
          <Button variant="outline" loading={state === 'stopping'} onClick={stopRun}>
            Stop
          </Button>
        )}
        {isOver && waiting.length > 0 && (
          <Button onClick={() => carryOn(run)}>Send the other {formatCount(waiting.length)}</Button>
        )}
        {isOver && (
          <>
            <Button variant="outline" onClick={() => folderRun.set(null)}>
              Bring in other folders
            </Button>
            <Link to={adminPath('inbox')}>Open the inbox</Link>
          </>
        )}
      </Group>
      {refused.length > 0 && (
        <>
          <h3>{plural(refused.length, 'file')} left out</h3>
          <Rows label="Files left out">
            {refused.map(({ path, why }) => (
              <Row key={path}>
                <strong>{path}</strong>
                <Detail>{why}</Detail>
              </Row>
            ))}
          </Rows>
        </>
      )}
    </>
  );
}
