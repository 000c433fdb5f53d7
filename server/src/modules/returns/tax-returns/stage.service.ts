import type { Named } from '#common/text';
import { idOrNone, type Transaction } from '../../../platform/database';
import type { Platform } from '../../../platform/platform';
import type { OwnSlips } from '../../documents';
import { lockReturns, moveOn, type PlainEvent } from './changes';
import { TaxReturn } from './return.entity';

/** How other modules, and the events that they emit, move a return. */
export class StageService {
  constructor(private readonly platform: Platform) {}

  /** Takes the return's lock, and writes its history. False if there is no such return, or the event does not move it. */
  async advance(tx: Transaction, id: string, event: PlainEvent, actor?: Named | null): Promise<boolean> {
    const [taxReturn] = await lockReturns(tx, { id: idOrNone(id) });
    return taxReturn ? moveOn({ tx, now: this.platform.clock.now(), actor }, taxReturn, event) : false;
  }

  async clientOf(tx: Transaction, id: string): Promise<string | undefined> {
    return (await tx.findOne(TaxReturn, idOrNone(id), { fields: ['client'], disableIdentityMap: true }))?.client.id;
  }

  async slipsFound(tx: Transaction, { file, slips }: OwnSlips): Promise<void> {
    const taxYear = slips.flatMap((slip) => (slip.kind === 'Notice of assessment' && slip.taxYear) || []);
    if (taxYear.length === 0) return;
    const assessed = await lockReturns(tx, { client: file.owner, kind: 'T1', taxYear, stage: 'FILED' });
    for (const each of assessed) moveOn({ tx, now: this.platform.clock.now() }, each, 'ASSESSMENT_READ');
  }
}
