import type { ReactNode } from 'react';
import { formatShortDay } from '#common/time';
import { Status } from '../../../ui/portal/status';

export function ArticleState({ state, publishOn }: { state: string; publishOn: string | null }): ReactNode {
  const day = publishOn && formatShortDay(publishOn);
  if (state === 'DRAFT') return <Status tone="neutral">Draft</Status>;
  if (state === 'SCHEDULED') return <Status tone="waiting">Scheduled for {day}</Status>;
  return <Status tone="success">Published {day}</Status>;
}
