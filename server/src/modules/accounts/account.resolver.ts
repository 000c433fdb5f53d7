import { Arg, Ctx, FieldResolver, Mutation, Query, Resolver, Root } from 'type-graphql';
import { EvenBeforeEnrolment, SignedIn } from '../../graphql/access';
import type { SignedInContext } from '../../graphql/context';
import type { Account } from './account.entity';
import type { AccountService } from './account.service';
import { AccountType, DetailsEditInput, ProfileUpdatePayload } from './account.types';

@Resolver(() => AccountType)
export class AccountResolver {
  constructor(private readonly services: { accounts: AccountService }) {}

  @FieldResolver(() => Boolean, { description: 'True for staff in production, until they have a second factor.' })
  mustEnrol(@Root() account: Account): boolean {
    return this.services.accounts.mustEnrol(account);
  }

  @EvenBeforeEnrolment()
  @Query(() => AccountType, { description: 'The signed-in person.' })
  viewer(@Ctx() { viewer }: SignedInContext): Promise<AccountType> {
    return this.services.accounts.get(viewer.id);
  }

  @SignedIn()
  @Mutation(() => ProfileUpdatePayload)
  async profileUpdate(
    @Arg('input', () => DetailsEditInput) input: DetailsEditInput,
    @Ctx() { viewer }: SignedInContext,
  ): Promise<ProfileUpdatePayload> {
    return { viewer: await this.services.accounts.updateProfile(viewer, input), userErrors: [] };
  }
}
