import { Entity, PrimaryKey, Property } from '@mikro-orm/core';

/** How many calls went to the chat provider on one of the firm's calendar days. */
@Entity({ tableName: 'chat_provider_day' })
export class ProviderDay {
  @PrimaryKey({ type: 'text' })
  day!: string;

  @Property({ type: 'integer' })
  calls!: number;
}
