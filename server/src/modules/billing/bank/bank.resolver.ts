import { Arg, Ctx, Mutation, Query, Resolver } from 'type-graphql';
import { Needs } from '../../../graphql/access';
import { Input } from '../../../graphql/arguments';
import type { Viewer } from '../../../graphql/context';
import type { BankService } from './bank.service';
import { BankDepositInput, BankDepositsRecordInput, BankDepositsRecordPayload, BankMatch } from './bank.types';

@Resolver()
export class BankResolver {
  constructor(private readonly services: { bank: BankService }) {}

  @Needs('everyClient')
  @Query(() => [BankMatch], {
    description: "A suggestion for each of one file's deposits, in their order. It stores nothing.",
  })
  bankMatches(@Arg('deposits', () => [BankDepositInput]) deposits: BankDepositInput[]): Promise<BankMatch[]> {
    return this.services.bank.match(deposits);
  }

  @Needs('everyClient')
  @Mutation(() => BankDepositsRecordPayload, { description: 'Records each as a payment, all of them or none.' })
  async bankDepositsRecord(
    @Input(BankDepositsRecordInput) input: BankDepositsRecordInput,
    @Ctx('viewer') viewer: Viewer,
  ): Promise<BankDepositsRecordPayload> {
    return { recordedCount: await this.services.bank.record(viewer, input.deposits) };
  }
}
