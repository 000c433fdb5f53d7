const severities = ['low', 'medium', 'high'] as const;

export type Severity = (typeof severities)[number];

/** Each name is stored and logged, so it never changes. */
export const securityEventKinds = {
  signed_in: { label: 'Signed in', severity: 'low' },
  auth_failed: { label: 'Failed sign-in', severity: 'medium' },
  reset_requested: { label: 'Password reset requested', severity: 'low' },
  password_changed: { label: 'Password changed', severity: 'low' },
  factor_changed: { label: 'Two-step sign-in changed', severity: 'medium' },
  factor_reset: { label: 'Two-step sign-in reset', severity: 'high' },
  sessions_ended: { label: 'Sessions ended', severity: 'low' },
  rate_limited: { label: 'Rate limit reached', severity: 'medium' },
  forbidden: { label: 'Forbidden request', severity: 'medium' },
  suspicious_activity: { label: 'Suspicious activity', severity: 'medium' },
  csp_violation: { label: 'Content policy violation', severity: 'low' },
  file_infected: { label: 'Infected file', severity: 'high' },
} as const satisfies Record<string, { label: string; severity: Severity }>;

export type SecurityEventKind = keyof typeof securityEventKinds;

export const SECURITY_EVENTS_SHOWN = 1000;

/** This many of a kind within an hour, from anywhere, raise a flag on the security screen. */
export const suspiciousInAnHour = { auth_failed: 5, rate_limited: 3 } satisfies Partial<
  Record<SecurityEventKind, number>
>;
