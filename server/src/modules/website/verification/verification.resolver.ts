import { Arg, Ctx, Query, Resolver } from 'type-graphql';
import { Public } from '../../../graphql/access';
import type { Context } from '../../../graphql/context';
import type { VerificationService } from './verification.service';
import { HumanChallenge } from './verification.types';

@Resolver()
export class VerificationResolver {
  constructor(private readonly services: { verification: VerificationService }) {}

  @Public()
  @Query(() => HumanChallenge, { nullable: true, description: 'Null with a portal session, which needs no proof.' })
  humanChallenge(@Arg('action', () => String) action: string, @Ctx() context: Context): Promise<HumanChallenge | null> {
    return this.services.verification.challenge(context, action);
  }
}
