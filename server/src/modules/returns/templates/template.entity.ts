import { Entity, PrimaryKey, Property } from '@mikro-orm/core';

export interface TemplateItem {
  label: string;
  hint: string | null;
}

/** A checklist that the firm has saved. One with a starter's id stands in place of that starter. */
@Entity({ tableName: 'request_template' })
export class RequestTemplate {
  @PrimaryKey({ type: 'text' })
  id!: string;

  @Property({ type: 'text' })
  name!: string;

  @Property({ type: 'json' })
  items!: TemplateItem[];
}
