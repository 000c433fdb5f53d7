import { Ctx, Mutation, Query, Resolver } from 'type-graphql';
import { AdminOnly } from '../../../graphql/access';
import { Filter, Input, Paging } from '../../../graphql/arguments';
import type { Viewer } from '../../../graphql/context';
import type { Page, PageArgs } from '../../../graphql/pagination';
import { IdInput, Payload } from '../../../graphql/payload';
import type { DraftService } from './draft.service';
import {
  DraftConnection,
  type DraftType,
  InvoiceDraftPayload,
  InvoiceDraftSaveInput,
  InvoiceSchedulePauseInput,
  InvoiceSchedulePayload,
  InvoiceScheduleSaveInput,
  ScheduleConnection,
  type ScheduleType,
  UnsentFilter,
} from './draft.types';
import type { ScheduleService } from './schedule.service';

@Resolver()
export class DraftResolver {
  constructor(private readonly services: { invoiceDrafts: DraftService; invoiceSchedules: ScheduleService }) {}

  @AdminOnly()
  @Query(() => DraftConnection)
  invoiceDrafts(
    @Ctx('viewer') viewer: Viewer,
    @Paging() page: PageArgs,
    @Filter(UnsentFilter) filter?: UnsentFilter | null,
  ): Promise<Page<DraftType>> {
    return this.services.invoiceDrafts.list(viewer, filter ?? {}, page);
  }

  @AdminOnly()
  @Query(() => ScheduleConnection)
  invoiceSchedules(
    @Ctx('viewer') viewer: Viewer,
    @Paging() page: PageArgs,
    @Filter(UnsentFilter) filter?: UnsentFilter | null,
  ): Promise<Page<ScheduleType>> {
    return this.services.invoiceSchedules.list(viewer, filter ?? {}, page);
  }

  @AdminOnly()
  @Mutation(() => InvoiceDraftPayload, {
    description: 'It takes no number until `invoiceSend` is given its `draftId`.',
  })
  async invoiceDraftSave(
    @Input(InvoiceDraftSaveInput) input: InvoiceDraftSaveInput,
    @Ctx('viewer') viewer: Viewer,
  ): Promise<InvoiceDraftPayload> {
    return { draft: await this.services.invoiceDrafts.save(viewer, input) };
  }

  @AdminOnly()
  @Mutation(() => Payload, { description: 'A schedule does not make it again.' })
  async invoiceDraftDelete(@Input(IdInput) input: IdInput, @Ctx('viewer') viewer: Viewer): Promise<Payload> {
    await this.services.invoiceDrafts.delete(viewer, input.id);
    return {};
  }

  @AdminOnly()
  @Mutation(() => InvoiceSchedulePayload, { description: 'Dates that have passed send nothing.' })
  async invoiceScheduleSave(
    @Input(InvoiceScheduleSaveInput) input: InvoiceScheduleSaveInput,
    @Ctx('viewer') viewer: Viewer,
  ): Promise<InvoiceSchedulePayload> {
    return { schedule: await this.services.invoiceSchedules.save(viewer, input) };
  }

  @AdminOnly()
  @Mutation(() => InvoiceSchedulePayload, { description: 'Dates that pass during a pause are skipped.' })
  async invoiceSchedulePause(
    @Input(InvoiceSchedulePauseInput) input: InvoiceSchedulePauseInput,
    @Ctx('viewer') viewer: Viewer,
  ): Promise<InvoiceSchedulePayload> {
    return { schedule: await this.services.invoiceSchedules.pause(viewer, input) };
  }

  @AdminOnly()
  @Mutation(() => Payload, { description: 'Its invoices and drafts stay.' })
  async invoiceScheduleDelete(@Input(IdInput) input: IdInput, @Ctx('viewer') viewer: Viewer): Promise<Payload> {
    await this.services.invoiceSchedules.delete(viewer, input.id);
    return {};
  }
}
