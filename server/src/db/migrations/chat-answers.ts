import { Migration } from '@mikro-orm/migrations';

export class ChatAnswers extends Migration {
  override up(): void {
    this.addSql(`
      create table chat_answer (
        id text primary key,
        fields jsonb not null
      );

      create table chat_unanswered (
        thread_hash text not null,
        wording_hash text not null,
        wording text not null,
        asked_at timestamptz not null,
        enquiry_id uuid constraint chat_unanswered_enquiry_id_foreign references enquiry on delete cascade,
        primary key (thread_hash, wording_hash)
      );
      create index chat_unanswered_enquiry on chat_unanswered (enquiry_id);
    `);
  }
}
