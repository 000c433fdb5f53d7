import { Field, Int, ObjectType, registerEnumType } from 'type-graphql';
import { scanStates } from '#common/files/scan-states';

export const ScanStateEnum = Object.fromEntries(scanStates.map((state) => [state, state]));
registerEnumType(ScanStateEnum, {
  name: 'ScanState',
  description: 'A file can be downloaded only when it is CLEAN, or NOT_SCANNED because no scanner is set up.',
});

@ObjectType('ScanStatus')
export class ScanStatus {
  @Field(() => Boolean, { description: 'Whether a virus scanner is set up.' })
  enabled!: boolean;

  @Field(() => Int, { description: 'How many files arrived over five minutes ago and are still waiting for it.' })
  overdue!: number;
}
