import { Ctx, Field, ID, InputType, Mutation, ObjectType, Query, Resolver } from 'type-graphql';
import { AdminOnly, Needs } from '../../../graphql/access';
import { Input } from '../../../graphql/arguments';
import type { Viewer } from '../../../graphql/context';
import { IdInput, Payload } from '../../../graphql/payload';
import { InvoiceItem } from '../invoice.inputs';
import type { SetupService } from './setup.service';

@ObjectType('SavedService')
class SavedServiceType extends InvoiceItem {
  @Field(() => ID)
  id!: string;
}

@ObjectType('BillingSettings')
class BillingSettingsType {
  @Field(() => String, { description: 'Such as 7, 21, 45. Blank while reminders are off.' })
  reminderDays!: string;

  @Field(() => String)
  salesAccount!: string;

  @Field(() => String)
  badDebtAccount!: string;

  @Field(() => String)
  taxBoth!: string;

  @Field(() => String)
  taxGst!: string;

  @Field(() => String)
  taxPst!: string;

  @Field(() => String)
  taxNone!: string;
}

@InputType('BillingSettingsUpdateInput')
class BillingSettingsUpdateInput {
  @Field(() => String, { nullable: true })
  reminderDays?: string | null;

  @Field(() => String, { nullable: true })
  salesAccount?: string | null;

  @Field(() => String, { nullable: true })
  badDebtAccount?: string | null;

  @Field(() => String, { nullable: true })
  taxBoth?: string | null;

  @Field(() => String, { nullable: true })
  taxGst?: string | null;

  @Field(() => String, { nullable: true })
  taxPst?: string | null;

  @Field(() => String, { nullable: true })
  taxNone?: string | null;
}

@Resolver()
export class SetupResolver {
  constructor(private readonly services: { billingSetup: SetupService }) {}

  @AdminOnly()
  @Query(() => [SavedServiceType])
  savedServices(): Promise<SavedServiceType[]> {
    return this.services.billingSetup.services();
  }

  @AdminOnly()
  @Query(() => BillingSettingsType)
  billingSettings(): Promise<BillingSettingsType> {
    return this.services.billingSetup.settings();
  }

  @AdminOnly()
  @Mutation(() => Payload, { description: 'Replaces one with the same description.' })
  async savedServiceSave(@Input(InvoiceItem) input: InvoiceItem, @Ctx('viewer') viewer: Viewer): Promise<Payload> {
    await this.services.billingSetup.saveService(viewer, input);
    return {};
  }

  @AdminOnly()
  @Mutation(() => Payload, { description: 'Invoices and schedules keep their own copies.' })
  async savedServiceDelete(@Input(IdInput) input: IdInput, @Ctx('viewer') viewer: Viewer): Promise<Payload> {
    await this.services.billingSetup.deleteService(viewer, input.id);
    return {};
  }

  @Needs('settings')
  @Mutation(() => Payload, { description: 'Changes only those that are given.' })
  async billingSettingsUpdate(
    @Input(BillingSettingsUpdateInput) input: BillingSettingsUpdateInput,
    @Ctx('viewer') viewer: Viewer,
  ): Promise<Payload> {
    await this.services.billingSetup.update(viewer, input);
    return {};
  }
}
