import { chatLimits } from '#common/chat/rules';

const STORAGE_KEY = 'chat_session_data';

function startsToday(): number {
  try {
    const { count, lastReset } = JSON.parse(localStorage.getItem(STORAGE_KEY) ?? '{}');
    return lastReset === new Date().toDateString() && Number.isInteger(count) ? count : 0;
  } catch {
    return 0;
  }
}

export const mayStart = (): boolean => startsToday() < chatLimits.startsPerDay;

export function countStart(): void {
  try {
    localStorage.setItem(
      STORAGE_KEY,
      JSON.stringify({ count: startsToday() + 1, lastReset: new Date().toDateString() }),
    );
  } catch {
    // Storage is blocked: the server's limit for each address still holds.
  }
}
