import { Migration } from '@mikro-orm/migrations';

export class Signing extends Migration {
  override up(): void {
    this.addSql(`
      create table signature_request (
        id uuid primary key,
        client_id uuid not null constraint signature_request_client_id_foreign references client on update cascade,
        title text not null,
        original_id uuid constraint signature_request_original_id_foreign references client_file on update cascade,
        original_sha256 text not null,
        excerpt jsonb,
        copy_sha256 text,
        page_sizes jsonb not null,
        state text not null,
        sent_by_id uuid not null constraint signature_request_sent_by_id_foreign references account on update cascade,
        sent_by_name text not null,
        created_at timestamptz not null,
        expires_at timestamptz not null,
        chased_at timestamptz,
        ended_at timestamptz,
        signed_file_id uuid constraint signature_request_signed_file_id_foreign references client_file on update cascade,
        letter_template text,
        letter_year integer,
        letter_fee bigint
      );
      create index signature_request_by_client on signature_request (client_id);
      create index signature_request_by_original on signature_request (original_id);
      create index signature_request_by_signed_file on signature_request (signed_file_id);
      create index signature_request_by_state on signature_request (state, created_at, id);

      create table signer (
        id uuid primary key,
        request_id uuid not null constraint signer_request_id_foreign references signature_request on update cascade,
        position integer not null,
        account_id uuid constraint signer_account_id_foreign references account on update cascade,
        name text not null,
        capacity text not null,
        title text,
        places jsonb not null,
        viewed_at timestamptz,
        signed_at timestamptz,
        evidence jsonb,
        drawing jsonb,
        paper_file_id uuid constraint signer_paper_file_id_foreign references client_file on update cascade,
        declined_at timestamptz,
        decline_reason text,
        hand_over_hash text,
        hand_over jsonb
      );
      create index signer_by_request on signer (request_id);
      create index signer_by_login on signer (account_id);
      create index signer_by_paper_file on signer (paper_file_id);
      create index signer_by_hand_over on signer (hand_over_hash);

      create table identity_check (
        id uuid primary key,
        client_id uuid not null constraint identity_check_client_id_foreign references client on update cascade,
        account_id uuid constraint identity_check_account_id_foreign references account on update cascade,
        name text not null,
        method text not null,
        note text,
        verified_on text not null,
        recorded_by text not null,
        recorded_at timestamptz not null
      );
      create index identity_check_by_client on identity_check (client_id);
      create index identity_check_by_login on identity_check (account_id);

      create table saved_form (
        id uuid primary key,
        name text not null,
        pages jsonb not null,
        saved_at timestamptz not null
      );

      create table letter_template (id text primary key, name text not null, body text not null, renews boolean not null);
    `);
  }
}
