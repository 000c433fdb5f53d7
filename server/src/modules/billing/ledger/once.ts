import { formatCents } from '#common/money';
import type { Transaction } from '../../../platform/database';
import type { Platform } from '../../../platform/platform';
import { Refusal } from '../../../platform/refusal';

/** False for a repeat. One that was changed after it had been recorded is refused, since it would pass for recorded. */
export async function isFirstTry(
  { operations }: Platform,
  tx: Transaction,
  act: string,
  request: { requestId: string; wasBalance?: number | null },
): Promise<boolean> {
  const name = `${act} ${request.requestId}`;
  const exactly = `${name} ${JSON.stringify({ ...request, wasBalance: undefined })}`;
  const fresh = await operations.claimNew(tx, [name, exactly], String);
  if (fresh.includes(name) || fresh.length === 0) return fresh.length > 0;
  const message = 'This had already been recorded, before your last changes. Reverse it if it is wrong.';
  throw new Refusal({ code: 'ALREADY_RECORDED', message });
}

export function refuseIfChanged(balance: number, was: number | null | undefined): void {
  if (was == null || was === balance) return;
  const message = `The balance has just changed from ${formatCents(was)} to ${formatCents(balance)}. A colleague may have recorded this already: check before you try again.`;
  throw new Refusal({ code: 'EDIT_CONFLICT', message });
}
