import { ref } from '@mikro-orm/core';
import { Ctx, FieldResolver, Int, Mutation, Query, Resolver, Root } from 'type-graphql';
import { fiscalKinds } from '#common/returns/kinds';
import { yearEnding } from '#common/returns/periods';
import { isOpen } from '#common/returns/stages';
import { AdminOnly, SignedIn } from '../../../graphql/access';
import { Filter, Id, Input, Paging } from '../../../graphql/arguments';
import type { Viewer } from '../../../graphql/context';
import type { Page, PageArgs } from '../../../graphql/pagination';
import { Payload } from '../../../graphql/payload';
import { CalendarDate } from '../../../graphql/scalars';
import { loadClient } from '../../clients';
import { AccountType } from '../../identity';
import type { ReturnBulkService } from './bulk.service';
import type { OwnReturnsService } from './own-returns.service';
import type { TaxReturn } from './return.entity';
import {
  ReturnAssignInput,
  ReturnCreateInput,
  ReturnDatesSetInput,
  ReturnFilter,
  ReturnMoveInput,
  ReturnUpdateInput,
} from './return.inputs';
import type { ReturnService } from './return.service';
import {
  OwnReturns,
  ReturnCounts,
  ReturnCreatePayload,
  ReturnEventType,
  ReturnsChanged,
  TaxReturnConnection,
  TaxReturnType,
} from './return.types';
import type { TableService } from './table.service';

interface Services {
  ownReturns: OwnReturnsService;
  returnBulk: ReturnBulkService;
  returnTable: TableService;
  returns: ReturnService;
}

@Resolver(() => TaxReturnType)
export class ReturnResolver {
  constructor(private readonly services: Services) {}

  @FieldResolver(() => AccountType)
  client(@Root() { client }: TaxReturn): Promise<AccountType> {
    return loadClient(client);
  }

  @FieldResolver(() => String, { nullable: true })
  async clientCode(@Root() { client }: TaxReturn): Promise<string | null> {
    return (await loadClient(client)).code;
  }

  @FieldResolver(() => AccountType, { nullable: true })
  assignee(@Root() { assignee }: TaxReturn): Promise<AccountType | null> | null {
    return assignee && ref(assignee).load({ dataloader: true });
  }

  @FieldResolver(() => CalendarDate, {
    nullable: true,
    description:
      "Where its period would end by the client's year end, if that has changed and staff have yet to decide.",
  })
  async otherPeriodEnd(@Root() taxReturn: TaxReturn): Promise<string | null> {
    const { client, kind, stage, taxYear, periodEnd, clientYearEnd } = taxReturn;
    const { yearEnd } = await loadClient(client);
    if (!fiscalKinds.includes(kind) || !isOpen(stage) || !yearEnd || yearEnd === clientYearEnd) return null;
    const other = yearEnding(taxYear, kind, yearEnd).periodEnd;
    return other === periodEnd ? null : other;
  }

  @FieldResolver(() => [ReturnEventType], { description: 'Newest first.' })
  history(@Root() taxReturn: TaxReturn): Promise<ReturnEventType[]> {
    return this.services.returns.historyOf(taxReturn);
  }

  @AdminOnly()
  @Query(() => TaxReturnConnection)
  taxReturns(
    @Ctx('viewer') viewer: Viewer,
    @Paging() page: PageArgs,
    @Filter(ReturnFilter) filter?: ReturnFilter | null,
  ): Promise<Page<TaxReturn>> {
    return this.services.returnTable.list(viewer, filter ?? {}, page);
  }

  @AdminOnly()
  @Query(() => TaxReturnType, { nullable: true })
  taxReturn(@Ctx('viewer') viewer: Viewer, @Id() id: string): Promise<TaxReturn | null> {
    return this.services.returnTable.find(viewer, id);
  }

  @AdminOnly()
  @Query(() => ReturnCounts, {
    description: "The filter's view narrows only the stages, and its stage narrows nothing.",
  })
  returnCounts(
    @Ctx('viewer') viewer: Viewer,
    @Filter(ReturnFilter) filter?: ReturnFilter | null,
  ): Promise<ReturnCounts> {
    return this.services.returnTable.counts(viewer, filter ?? {});
  }

  @AdminOnly()
  @Query(() => [Int], { description: 'The tax years that the returns span, newest first.' })
  returnYears(@Ctx('viewer') viewer: Viewer): Promise<number[]> {
    return this.services.returnTable.years(viewer);
  }

  @SignedIn()
  @Query(() => OwnReturns, { description: 'For the clients that the viewer acts for.' })
  myReturns(@Ctx('viewer') viewer: Viewer): Promise<OwnReturns> {
    return this.services.ownReturns.of(viewer);
  }

  @AdminOnly()
  @Mutation(() => ReturnCreatePayload)
  async returnCreate(
    @Ctx('viewer') viewer: Viewer,
    @Input(ReturnCreateInput) input: ReturnCreateInput,
  ): Promise<ReturnCreatePayload> {
    return { returnId: await this.services.returns.create(viewer, input) };
  }

  @AdminOnly()
  @Mutation(() => Payload, { description: 'A field that is left out is untouched.' })
  returnUpdate(@Ctx('viewer') viewer: Viewer, @Input(ReturnUpdateInput) input: ReturnUpdateInput): Promise<void> {
    return this.services.returns.update(viewer, input);
  }

  @AdminOnly()
  @Mutation(() => ReturnsChanged)
  returnMove(@Ctx('viewer') viewer: Viewer, @Input(ReturnMoveInput) input: ReturnMoveInput): Promise<ReturnsChanged> {
    return this.services.returnBulk.move(viewer, input);
  }

  @AdminOnly()
  @Mutation(() => ReturnsChanged)
  returnAssign(
    @Ctx('viewer') viewer: Viewer,
    @Input(ReturnAssignInput) input: ReturnAssignInput,
  ): Promise<ReturnsChanged> {
    return this.services.returnBulk.assign(viewer, input);
  }

  @AdminOnly()
  @Mutation(() => ReturnsChanged, { description: 'Overrides the computed dates, or goes back to them.' })
  returnDatesSet(
    @Ctx('viewer') viewer: Viewer,
    @Input(ReturnDatesSetInput) input: ReturnDatesSetInput,
  ): Promise<ReturnsChanged> {
    return this.services.returnBulk.setDates(viewer, input);
  }
}
