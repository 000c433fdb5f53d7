import { Field, Int, ObjectType } from 'type-graphql';
import { Identified, Payload } from '../../../graphql/payload';
import { Cents, DateTime } from '../../../graphql/scalars';

@ObjectType('SalesFigures')
export class SalesFigures {
  @Field(() => Cents, { description: 'Before tax.' })
  sales!: number;

  @Field(() => Cents)
  gstBase!: number;

  @Field(() => Cents)
  gst!: number;

  @Field(() => Cents)
  pstBase!: number;

  @Field(() => Cents)
  pst!: number;
}

@ObjectType('SalesTaxReport')
export class SalesTaxReport {
  @Field(() => SalesFigures)
  billed!: SalesFigures;

  @Field(() => SalesFigures, { description: 'Credit notes, and the voiding of earlier invoices.' })
  credited!: SalesFigures;

  @Field(() => SalesFigures)
  net!: SalesFigures;

  @Field(() => Cents, { description: 'With its tax, which the other figures still count.' })
  writtenOff!: number;
}

@ObjectType('BooksExport', { description: 'Its files are at /exports/books.csv?export={id}.' })
class BooksExportType extends Identified {
  @Field(() => String)
  madeBy!: string;

  @Field(() => DateTime)
  createdAt!: Date;
}

@ObjectType('BooksStanding')
export class BooksStanding {
  @Field(() => Int, { description: 'How many invoices, credits and payments the next export would hold.' })
  unexported!: number;

  @Field(() => [BooksExportType], { description: 'The latest 12.' })
  exports!: BooksExportType[];
}

@ObjectType('BooksExportPayload')
export class BooksExportPayload extends Payload {
  @Field(() => BooksExportType, { nullable: true })
  export?: BooksExportType | null;
}
