import { createHmac } from 'node:crypto';
import { DAY_MS, HOUR_MS, SECOND_MS } from '#common/limits';
import { normaliseCode } from '#common/text';
import { normaliseEmail } from '#common/validation/fields';
import { addMs } from '../../../platform/clock';
import type { Transaction } from '../../../platform/database';
import type { Platform } from '../../../platform/platform';
import { Refusal, refuseIf } from '../../../platform/refusal';
import { hashToken, randomCode, randomToken } from '../../../platform/tokens';
import type { SecurityEventService } from '../../audit';
import type { MailPriority, MailService } from '../../mail';
import type { Account } from '../accounts/account.entity';
import type { AccountService } from '../accounts/account.service';
import { passwordLinkMail } from './password-link.email';
import { type LinkPurpose, PasswordLink } from './password-link.entity';

const CODE_LENGTH = 10;
const MAX_GUESSES = 5;
const DOUBLE_CLICK_MS = 30 * SECOND_MS;

const PURPOSES = {
  invitation: { lifetimeMs: 14 * DAY_MS, page: '/client-portal/accept', remedy: 'Ask us for a new invitation.' },
  reset: { lifetimeMs: HOUR_MS, page: '/client-portal/reset', remedy: 'Ask for a new one from the sign-in page.' },
};

export interface IssuedLink {
  url: string;
  code: string;
  expiresAt: Date;
}

/** The link's token, or else the address and the typed code. */
export interface Proof {
  token?: string | null;
  email?: string | null;
  code?: string | null;
}

export class PasswordLinkService {
  constructor(
    private readonly platform: Platform,
    private readonly accounts: AccountService,
    private readonly mail: MailService,
    private readonly securityEvents: SecurityEventService,
  ) {
    for (const purpose of ['invitation', 'reset'] as const) {
      mail.renewals.set(purpose, async (tx, { personId }) =>
        this.issue(tx, await accounts.lock(tx, String(personId)), purpose),
      );
    }
  }

  /** Those who may be written to. An invitation may have been revoked because its address was wrong. */
  async contactable(em: Transaction, clients: Account[]): Promise<Account[]> {
    const usable = clients.filter((client) => this.accounts.isUsable(client));
    const pending = usable.filter(({ acceptedAt }) => !acceptedAt);
    const invitations =
      pending.length > 0 ? await em.find(PasswordLink, { account: pending, purpose: 'invitation' }) : [];
    const invited = new Set(invitations.map(({ account }) => account.id));
    return usable.filter(({ id, acceptedAt }) => acceptedAt !== null || invited.has(id));
  }

  /** Whether a link was mailed so lately that another request for one is a double click. */
  async justIssued(tx: Transaction, account: Account, purpose: LinkPurpose): Promise<boolean> {
    const since = addMs(this.platform.clock.now(), -DOUBLE_CLICK_MS);
    return (await tx.count(PasswordLink, { account, purpose, createdAt: { $gt: since } })) > 0;
  }

  /** Mails a link that replaces any earlier one. The caller holds the account's lock. */
  async issue(tx: Transaction, account: Account, purpose: LinkPurpose, priority?: MailPriority): Promise<IssuedLink> {
    const { clock, appUrl } = this.platform;
    const [token, code, createdAt] = [randomToken(), randomCode(CODE_LENGTH), clock.now()];
    const expiresAt = addMs(createdAt, PURPOSES[purpose].lifetimeMs);
    const replaced = await tx.nativeDelete(PasswordLink, { account, purpose });
    const hashes = { tokenHash: hashToken(token), codeHash: this.hashCode(code) };
    const link = tx.create(PasswordLink, { account, purpose, ...hashes, guesses: 0, createdAt, expiresAt });
    // A fragment is never sent to a server, so the token stays out of logs and referrers.
    const url = `${appUrl}${PURPOSES[purpose].page}#token=${token}`;
    const issued = { url, code: `${code.slice(0, 5)}-${code.slice(5)}`, expiresAt };
    if (replaced) await this.mail.reconsider(tx, account.id);
    await this.mail.queue(tx, { ...passwordLinkMail(link, issued), priority });
    return issued;
  }

  /** As `issue`, but refuses while an invitation of a moment ago is still on its way. */
  async reinvite(tx: Transaction, account: Account, priority?: MailPriority): Promise<void> {
    const earlier = await tx.findOne(PasswordLink, { account, purpose: 'invitation' });
    if (earlier) refuseIf(await this.mail.justWritten(tx, earlier.id));
    await this.issue(tx, account, 'invitation', priority);
  }

  /** Ends the account's links and codes, and the mail that carries them. False if it had none. */
  async revokeAll(tx: Transaction, account: Account): Promise<boolean> {
    const revoked = await tx.nativeDelete(PasswordLink, { account });
    await this.mail.reconsider(tx, account.id);
    return revoked > 0;
  }

  /** Looking spends nothing, because mail scanners open links. */
  async byToken(token: string, purpose: LinkPurpose): Promise<PasswordLink | null> {
    const where = { tokenHash: hashToken(token), purpose, expiresAt: { $gt: this.platform.clock.now() } };
    const link = await this.platform.db.em().findOne(PasswordLink, where, { populate: ['account'] });
    return link && this.accounts.isUsable(link.account) ? link : null;
  }

  async prove({ token, email, code }: Proof, purpose: LinkPurpose, address: string): Promise<PasswordLink> {
    const link = token ? await this.byToken(token, purpose) : await this.byCode(email ?? '', code ?? '', purpose);
    if (link) return link;
    await this.securityEvents.record('auth_failed', {
      address,
      detail: `Refused: ${purpose} ${token ? 'link' : 'code'}`,
    });
    if (token) throw this.spent(purpose);
    const message = `That email and code do not match, or the code has expired or had ${MAX_GUESSES} wrong tries. Check both, or use the link in the email.`;
    throw new Refusal({ code: 'TICKET_INVALID', field: 'code', message });
  }

  /** Uses the link up, and returns its account, locked. Of two submissions at once, one is refused. */
  async spend(tx: Transaction, link: PasswordLink): Promise<Account> {
    const account = await this.accounts.lock(tx, link.account.id);
    if ((await tx.nativeDelete(PasswordLink, link.id)) === 0) throw this.spent(link.purpose);
    return account;
  }

  private spent(purpose: LinkPurpose): Refusal {
    const message = `This link has expired or has already been used. ${PURPOSES[purpose].remedy}`;
    return new Refusal({ code: 'TICKET_INVALID', message });
  }

  /** A wrong code costs one statement, whether or not the address has an account or a link. */
  private async byCode(email: string, code: string, purpose: LinkPurpose): Promise<PasswordLink | null> {
    const { db, clock } = this.platform;
    const { rows } = await db.query(
      `update password_link set guesses = guesses + (code_hash <> $1)::int
        where account_id = (select id from account where email = $2) and purpose = $3 and expires_at > $4 and guesses < $5
        returning id, code_hash = $1 as matches`,
      [this.hashCode(normaliseCode(code)), normaliseEmail(email), purpose, clock.now(), MAX_GUESSES],
    );
    if (!rows[0]?.matches) return null;
    const link = await db.em().findOne(PasswordLink, { id: rows[0].id }, { populate: ['account'] });
    return link && this.accounts.isUsable(link.account) ? link : null;
  }

  /** Keyed, because a copy of the database would otherwise be enough to try every code. */
  private hashCode(code: string): string {
    return createHmac('sha256', this.platform.secrets.sessionSecret).update(`ticket ${code}`).digest('hex');
  }
}
