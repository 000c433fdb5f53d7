import { Entity, PrimaryKey, Property } from '@mikro-orm/core';

/** The text of an engagement letter. One with the starter's id stands in place of the starter. */
@Entity({ tableName: 'letter_template' })
export class LetterTemplate {
  @PrimaryKey({ type: 'text' })
  id!: string;

  @Property({ type: 'text' })
  name!: string;

  @Property({ type: 'text' })
  body!: string;

  /** The rollover sends it again to those who signed it the year before. */
  @Property({ type: 'boolean' })
  renews!: boolean;
}
