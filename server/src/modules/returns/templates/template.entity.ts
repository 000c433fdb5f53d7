import { Entity, PrimaryKey, Property } from '@mikro-orm/core';
import type { ClientKind } from '#common/clients';
import type { ItemRules } from '#common/returns/questions';

export interface TemplateItem {
  label: string;
  hint: string | null;
  rules?: ItemRules | null;
}

/** A checklist that the firm has saved. One with a starter's id stands in place of that starter. */
@Entity({ tableName: 'request_template' })
export class RequestTemplate {
  @PrimaryKey({ type: 'text' })
  id!: string;

  @Property({ type: 'text' })
  name!: string;

  /** Whom it is for. Null is any kind, and any tag. */
  @Property({ type: 'text', nullable: true })
  forKind!: ClientKind | null;

  @Property({ type: 'text', nullable: true })
  forTag!: string | null;

  /** A rollover puts it in the checklist of each client that it is for. */
  @Property({ type: 'boolean', default: false })
  yearly!: boolean;

  @Property({ type: 'json' })
  items!: TemplateItem[];
}
