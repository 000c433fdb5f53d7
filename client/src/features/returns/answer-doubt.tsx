import type { ReactNode } from 'react';
import { doubtAbout } from '#common/returns/questions';
import type { ChecklistItemFragment } from '../../gql/graphql';
import { Status } from '../../ui/portal/status';
import { today } from './request-status';

export function AnswerDoubt({ item }: { item: ChecklistItemFragment }): ReactNode {
  const doubt = item.state !== 'ACCEPTED' && doubtAbout(item, item.answer, today());
  return doubt && <Status tone="waiting">{doubt} Check it.</Status>;
}
