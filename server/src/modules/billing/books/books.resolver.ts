import { Arg, Ctx, Mutation, Query, Resolver } from 'type-graphql';
import { Needs } from '../../../graphql/access';
import type { Viewer } from '../../../graphql/context';
import { CalendarDate } from '../../../graphql/scalars';
import type { BooksService } from './books.service';
import { BooksExportPayload, BooksStanding, SalesTaxReport } from './books.types';

@Resolver()
export class BooksResolver {
  constructor(private readonly services: { books: BooksService }) {}

  @Needs('wholeFirm')
  @Query(() => SalesTaxReport, { description: 'GST and PST billed, by invoice date. Both days are included.' })
  salesTax(
    @Arg('from', () => CalendarDate) from: string,
    @Arg('to', () => CalendarDate) to: string,
  ): Promise<SalesTaxReport> {
    return this.services.books.salesTax(from, to);
  }

  @Needs('wholeFirm')
  @Query(() => BooksStanding)
  books(): Promise<BooksStanding> {
    return this.services.books.standing();
  }

  @Needs('wholeFirm')
  @Mutation(() => BooksExportPayload, { description: 'Gathers all that is new since the last export.' })
  async booksExport(@Ctx('viewer') viewer: Viewer): Promise<BooksExportPayload> {
    return { export: await this.services.books.exportNew(viewer) };
  }
}
