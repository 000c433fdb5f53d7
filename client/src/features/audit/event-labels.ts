import { securityEventKinds } from '#common/security-events';
import type { Tone } from '../../ui/portal/status';

const kinds: Record<string, { label: string }> = securityEventKinds;

/** An installed app may meet a kind from a later release. */
export const kindLabel = (kind: string): string => kinds[kind]?.label ?? kind;

export const SEVERITIES: { value: string; label: string; tone: Tone }[] = [
  { value: 'high', label: 'High', tone: 'error' },
  { value: 'medium', label: 'Medium', tone: 'waiting' },
  { value: 'low', label: 'Low', tone: 'neutral' },
];
