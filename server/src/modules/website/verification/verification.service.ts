import * as z from 'zod';
import { firm } from '#common/firm/current';
import { HUMAN_ACTIONS, type HumanAction } from '#common/human-actions';
import { HOUR_MS, KIB } from '#common/limits';
import type { Context } from '../../../graphql/context';
import type { Captcha, Pass } from '../../../platform/captcha/captcha';
import { addMs } from '../../../platform/clock';
import type { Platform } from '../../../platform/platform';
import { parseInput, Refusal } from '../../../platform/refusal';
import { hashToken } from '../../../platform/tokens';
import type { SessionService } from '../../identity';
import { SpentProof } from './spent-proof.entity';
import type { HumanChallenge } from './verification.types';

const MAX_PROOF_LENGTH = 16 * KIB;
const tryAgain = (): string => `Please try again, or call us at ${firm.phone.display}.`;

const actionSchema = z.enum(HUMAN_ACTIONS, `The action must be one of ${HUMAN_ACTIONS.join(', ')}.`);

const failed = (): Refusal =>
  new Refusal({ code: 'VERIFICATION_FAILED', message: `We could not confirm that you are a person. ${tryAgain()}` });

/** Keeps scripts away from what a visitor can do without signing in. */
export class VerificationService {
  constructor(
    private readonly platform: Platform,
    private readonly sessions: SessionService,
  ) {}

  async challenge(context: Context, named: string): Promise<HumanChallenge | null> {
    const action = parseInput(actionSchema, named);
    if (await this.hasSession(context)) return null;
    const { altcha, recaptcha } = this.platform.captchas;
    return { altcha: await altcha.challenge(action), recaptcha: (await recaptcha?.challenge(action)) ?? null };
  }

  /** Spends the proof, or throws a refusal. It may wait on the network, so call it before a transaction, never in one. */
  async requireHuman(context: Context, action: HumanAction, proof: string | null | undefined): Promise<void> {
    if (await this.hasSession(context)) return;
    const { captchas, rateLimits } = this.platform;
    if (!proof || proof.length > MAX_PROOF_LENGTH) throw failed();
    const [, method, body = ''] = /^(altcha|recaptcha):(.+)$/s.exec(proof) ?? [];
    const captcha = method === 'altcha' || method === 'recaptcha' ? captchas[method] : null;
    const pass = captcha && (await this.check(captcha, body, action));
    if (!pass || !(await this.spend(pass))) throw failed();
    if (captchas.recaptcha && captcha !== captchas.recaptcha) {
      await rateLimits.consume('altchaFallback', context.address, { reason: 'Too many forms were sent from here.' });
    }
  }

  /** An hour late, so that a process whose clock is behind still finds the proof spent. */
  async removeExpired(): Promise<void> {
    const { db, clock } = this.platform;
    await db.em().nativeDelete(SpentProof, { expiresAt: { $lt: addMs(clock.now(), -HOUR_MS) } });
  }

  /** Public pages hold no access token, so there the cookie speaks for the session. */
  private async hasSession({ viewer, request }: Context): Promise<boolean> {
    return Boolean(viewer ?? (await this.sessions.viewerByTokenOrCookie(request)));
  }

  private async check(captcha: Captcha, proof: string, action: HumanAction): Promise<Pass | null> {
    try {
      return await captcha.verify(proof, action);
    } catch (err) {
      this.platform.log.error({ err, action }, 'human verification could not run');
      const message = `Our spam check is not answering. ${tryAgain()}`;
      throw new Refusal({ code: 'VERIFICATION_UNAVAILABLE', message });
    }
  }

  private async spend({ id, expiresAt }: Pass): Promise<boolean> {
    const sql = 'insert into spent_proof (hash, expires_at) values (?, ?) on conflict do nothing returning hash';
    const inserted = await this.platform.db.em().execute(sql, [hashToken(id), expiresAt]);
    return inserted.length > 0;
  }
}
