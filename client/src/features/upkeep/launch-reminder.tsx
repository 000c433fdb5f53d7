import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { may } from '#common/permissions';
import { LaunchStatesDocument } from '../../gql/graphql';
import { useLiveQuery } from '../../lib/apollo/use-live-query';
import { adminPath } from '../../lib/portal-paths';
import { useViewer } from '../../lib/session/use-session';
import { Notice } from '../../ui/portal/notice';

/** For Today. It shows to owners, while anything is left to do. */
export function LaunchReminder(): ReactNode {
  const { data } = useLiveQuery(LaunchStatesDocument, {}, { skip: !may(useViewer(), 'settings') });
  if (!data?.launchChecklist.items.some(({ state }) => state === 'TO_DO')) return null;
  return (
    <Notice
      tone="active"
      title="Not quite ready for clients"
      action={<Link to={adminPath('launch')}>See what is left</Link>}
    >
      The launch checklist has steps to finish.
    </Notice>
  );
}
