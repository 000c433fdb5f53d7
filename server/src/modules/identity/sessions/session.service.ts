import type { Request } from 'express';
import { DAY_MS, MINUTE_MS } from '#common/limits';
import { NO_SESSION } from '#common/problem';
import { cleanLine } from '#common/text';
import type { OnForbidden } from '../../../graphql/access';
import type { Context, Reach, Viewer } from '../../../graphql/context';
import { addMs } from '../../../platform/clock';
import type { Transaction } from '../../../platform/database';
import type { Platform } from '../../../platform/platform';
import { Refusal } from '../../../platform/refusal';
import { hashToken, randomToken } from '../../../platform/tokens';
import type { SecurityEventService } from '../../audit';
import { Account } from '../accounts/account.entity';
import type { AccountService } from '../accounts/account.service';
import { sameCredentials } from '../accounts/passwords';
import { ACCESS_TOKEN_SECONDS, AccessTokens } from './access-tokens';
import { SessionCookie } from './session-cookie';
import { Session } from './session.entity';

const lifetimeMs = (account: Account): number => (account.isAdmin ? DAY_MS : 30 * DAY_MS);

const TWO_STEP_FRESH_MS = 10 * MINUTE_MS;

const PASSWORD_FRESH_MS = 15 * MINUTE_MS;

const ended = (): Refusal => new Refusal({ code: 'SESSION_ENDED', message: NO_SESSION });

/** Who has just proved themselves, and with what. */
export interface SignIn {
  account: Account;
  by?: 'password' | 'password reset' | 'invitation';
  method?: string | null;
}

type LiveSession = Pick<Session, 'id' | 'account' | 'createdAt' | 'expiresAt'>;

export interface SessionTokens {
  accessToken: string;
  expiresInSeconds: number;
  viewer: Account;
  deviceKey: string;
}

export class SessionService {
  /** Gives the `Reach` of `account` as JSON. The clients module sets it, so that one statement still says who is asking. */
  reachSql = 'null';
  private readonly tokens: AccessTokens;
  private readonly cookie: SessionCookie;

  constructor(
    private readonly platform: Platform,
    private readonly accounts: AccountService,
    private readonly securityEvents: SecurityEventService,
  ) {
    this.tokens = new AccessTokens(platform.secrets.sessionSecret, platform.clock);
    this.cookie = new SessionCookie(platform.appUrl);
  }

  /** Signs in someone who has just proved who they are, unless their credentials have changed since they did. */
  async start(
    { account: proved, by, method }: SignIn,
    { request, response, address }: Context,
  ): Promise<SessionTokens> {
    const token = randomToken();
    const now = this.platform.clock.now();
    const session = await this.platform.db.transaction(async (tx) => {
      const account = await this.accounts.lock(tx, proved.id);
      if (!sameCredentials(account, proved) || (account.twoStepSince && !method)) throw ended();
      // The new cookie takes the place of the old, whose session must not live on unseen.
      const replaced = this.cookie.read(request);
      if (replaced) await tx.nativeDelete(Session, { tokenHash: hashToken(replaced) });
      const detail = `By ${[by, method].filter(Boolean).join(' and ')}`;
      await this.securityEvents.record('signed_in', { accountId: account.id, address, detail }, tx);
      return tx.create(Session, {
        account,
        tokenHash: hashToken(token),
        address,
        userAgent: cleanLine((request.get('user-agent') ?? '').slice(0, 300)),
        createdAt: now,
        twoStepProvedAt: method ? now : null,
        expiresAt: addMs(now, lifetimeMs(account)),
      });
    });
    this.cookie.write(response, token, lifetimeMs(session.account));
    return this.issueTokens(session);
  }

  async refresh(request: Request): Promise<SessionTokens> {
    const session = await this.byCookie(request);
    if (!session) throw ended();
    return this.issueTokens(session);
  }

  async end({ request, response, viewer }: Context): Promise<void> {
    const em = this.platform.db.em();
    const token = this.cookie.read(request);
    if (token) await em.nativeDelete(Session, { tokenHash: hashToken(token) });
    if (viewer) await em.nativeDelete(Session, viewer.sessionId);
    this.cookie.clear(response);
  }

  async endAll(tx: Transaction, accountId: string, exceptSessionId?: string): Promise<void> {
    await tx.nativeDelete(Session, { account: accountId, ...(exceptSessionId && { id: { $ne: exceptSessionId } }) });
  }

  /** For a change made under the account's lock, which a reset or a sign-out may have beaten to it. */
  async requireStillOpen(tx: Transaction, { sessionId }: Viewer): Promise<void> {
    if ((await tx.count(Session, sessionId)) === 0) throw ended();
  }

  async noteTwoStepProved(tx: Transaction, id: string): Promise<void> {
    await tx.nativeUpdate(Session, id, { twoStepProvedAt: this.platform.clock.now() });
  }

  async provedTwoStepLately(id: string): Promise<boolean> {
    const { db, clock } = this.platform;
    return (await db.em().count(Session, { id, twoStepProvedAt: { $gt: addMs(clock.now(), -TWO_STEP_FRESH_MS) } })) > 0;
  }

  async notePasswordProved(id: string): Promise<void> {
    const { db, clock } = this.platform;
    await db.transaction((tx) => tx.nativeUpdate(Session, id, { passwordProvedAt: clock.now() }));
  }

  /** For what someone at an unattended desk must not do. Having just signed in counts. */
  async requireRecentPassword({ sessionId: id }: Viewer, em: Transaction = this.platform.db.em()): Promise<void> {
    const lately = { $gt: addMs(this.platform.clock.now(), -PASSWORD_FRESH_MS) };
    if (await em.count(Session, { id, $or: [{ createdAt: lately }, { passwordProvedAt: lately }] })) return;
    throw new Refusal({ code: 'PASSWORD_REQUIRED', message: 'Confirm your password first, or sign in again.' });
  }

  readonly noteForbidden: OnForbidden = ({ id, address }, detail) =>
    this.securityEvents.record('forbidden', { accountId: id, address, detail });

  async viewerByToken(request: Request): Promise<Viewer | null> {
    const [, token] = /^Bearer +(\S+)$/i.exec(request.get('authorization') ?? '') ?? [];
    const id = token && (await this.tokens.sessionId(token));
    return id ? this.toViewer(await this.live('id', id), request) : null;
  }

  /**
   * For plain links and downloads. A request that carries a token is judged by that alone. Staff who must enrol count
   * as nobody, so that no route can forget them.
   */
  async viewerByTokenOrCookie(request: Request): Promise<Viewer | null> {
    const viewer = request.get('authorization')
      ? await this.viewerByToken(request)
      : this.toViewer(await this.byCookie(request), request);
    return viewer?.mustEnrol ? null : viewer;
  }

  isLive({ account, createdAt, expiresAt }: LiveSession): boolean {
    // A client who has since become staff gets the shorter life.
    const end = Math.min(+expiresAt, +createdAt + lifetimeMs(account));
    return this.accounts.isUsable(account) && +this.platform.clock.now() < end;
  }

  /** Whose session this is, for as long as it lasts. */
  async holderOf(id: string): Promise<Viewer | null> {
    return this.toViewer(await this.live('id', id));
  }

  async removeExpired(): Promise<void> {
    await this.platform.db.em().nativeDelete(Session, { expiresAt: { $lte: this.platform.clock.now() } });
  }

  private async byCookie(request: Request): Promise<(LiveSession & Reach) | null> {
    const token = this.cookie.read(request);
    return token ? this.live('token_hash', hashToken(token)) : null;
  }

  /** Every request starts here, so its SQL is written out: building it took longer than running it. */
  private async live(by: 'id' | 'token_hash', value: string): Promise<(LiveSession & Reach) | null> {
    const sql = `select account.*, session.id as session_id, session.created_at as began_at, session.expires_at,
        (${this.reachSql}) as reach
      from session join account on account.id = account_id where session.${by} = $1`;
    const [row] = (await this.platform.db.query(sql, [value])).rows;
    if (!row) return null;
    const { session_id: id, began_at: began, expires_at: expires, reach, ...columns } = row;
    const account = this.platform.db.em().map(Account, columns);
    const session = { id, account, createdAt: new Date(began), expiresAt: new Date(expires), ...reach };
    return this.isLive(session) ? session : null;
  }

  private toViewer(session: (LiveSession & Reach) | null, request?: Request): Viewer | null {
    if (!session) return null;
    const { id, email, firstName, lastName, companyName } = session.account;
    const { clientIds, ownClientId } = session;
    const person = { id, email, firstName, lastName, companyName, clientIds, ownClientId };
    const mustEnrol = this.accounts.mustEnrol(session.account);
    const role = mustEnrol ? null : session.account.role;
    return { ...person, role, isAdmin: role !== null, mustEnrol, sessionId: session.id, address: request?.ip ?? '' };
  }

  private async issueTokens({ id, account }: LiveSession): Promise<SessionTokens> {
    await this.accounts.noteActivity(account.id);
    await this.platform.db.em().nativeUpdate(Session, id, { lastSeenAt: this.platform.clock.now() });
    const accessToken = await this.tokens.issue(id, account.id);
    return { accessToken, expiresInSeconds: ACCESS_TOKEN_SECONDS, viewer: account, deviceKey: account.deviceKey };
  }
}
