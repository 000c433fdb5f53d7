import { Ctx, Int, Query, Resolver } from 'type-graphql';
import { AdminOnly, SignedIn } from '../../graphql/access';
import type { SignedInContext } from '../../graphql/context';
import type { AttentionService } from './attention.service';
import { Attention } from './attention.types';

@Resolver()
export class AttentionResolver {
  constructor(private readonly services: { attention: AttentionService }) {}

  @AdminOnly()
  @Query(() => Attention)
  attention(@Ctx() { viewer }: SignedInContext): Promise<Attention> {
    return this.services.attention.forStaff(viewer);
  }

  @SignedIn()
  @Query(() => Int, { description: "The number for the app's icon." })
  async badgeCount(@Ctx() { viewer }: SignedInContext): Promise<number> {
    return (await this.services.attention.waitingFor(viewer)).badge;
  }
}
