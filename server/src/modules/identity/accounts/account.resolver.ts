import { Ctx, FieldResolver, Mutation, Query, Resolver, Root } from 'type-graphql';
import { EvenBeforeEnrolment, SignedIn } from '../../../graphql/access';
import { Input } from '../../../graphql/arguments';
import type { Viewer } from '../../../graphql/context';
import type { Account } from './account.entity';
import type { AccountService } from './account.service';
import { AccountType, DetailsEditInput, ProfileUpdatePayload } from './account.types';

@Resolver(() => AccountType)
export class AccountResolver {
  constructor(private readonly services: { accounts: AccountService }) {}

  @FieldResolver(() => Boolean, { description: 'True for staff in production, until they have two-step sign-in.' })
  mustEnrol(@Root() account: Account): boolean {
    return this.services.accounts.mustEnrol(account);
  }

  @EvenBeforeEnrolment()
  @Query(() => AccountType, { description: 'The signed-in person.' })
  viewer(@Ctx('viewer') viewer: Viewer): Promise<AccountType> {
    return this.services.accounts.get(viewer.id);
  }

  @SignedIn()
  @Mutation(() => ProfileUpdatePayload)
  async profileUpdate(
    @Input(DetailsEditInput) input: DetailsEditInput,
    @Ctx('viewer') viewer: Viewer,
  ): Promise<ProfileUpdatePayload> {
    return { viewer: await this.services.accounts.updateProfile(viewer, input) };
  }
}
