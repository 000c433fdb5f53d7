import { Entity, PrimaryKey, Property } from '@mikro-orm/core';
import type { AnswerFields } from '#common/chat/answer-fields';

/** An answer that the firm wrote, or its changes to a shipped one. */
@Entity({ tableName: 'chat_answer' })
export class StoredAnswer {
  /** A shipped answer's id, or a UUID. */
  @PrimaryKey({ type: 'text' })
  id!: string;

  /** Only the fields that differ from the shipped answer, so that an upgrade keeps these and improves the rest. */
  @Property({ type: 'json' })
  fields!: Partial<AnswerFields>;
}
