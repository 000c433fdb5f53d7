import { Entity, Property } from '@mikro-orm/core';
import type { Place } from '#common/signing';
import { Keyed } from '../../../platform/keyed.entity';

/** A place, and which of a document's signers signs there, counted from 0. */
export type SignersPlace = Place & { signer: number };

export interface FormPage {
  /** Keyed hashes of its words, among which a client's name may be. */
  words: number[];
  /** Width over height. */
  shape: number;
  places: Omit<SignersPlace, 'page'>[];
}

/** Where a form is signed. It is known again by its words, on whatever page of whatever file. */
@Entity({ tableName: 'saved_form' })
export class SavedForm extends Keyed {
  @Property({ type: 'text' })
  name!: string;

  /** Those that have a signature. */
  @Property({ type: 'json' })
  pages!: FormPage[];

  @Property({ type: 'datetime' })
  savedAt!: Date;
}
