import type { useTestApp } from './test-app';

export const calendarOf = (app: ReturnType<typeof useTestApp>) => ({
  timed: (task: string) => app.server.parts.find((part) => part.timed?.[task])!.timed![task]!(),
  /** To 10 in the morning in Saskatchewan. */
  moveTo: (day: string) => app.advance(Date.parse(`${day}T16:00:00Z`) - +app.now()),
});
