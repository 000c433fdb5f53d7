import { signingLimits } from '#common/signing';
import { displayName } from '#common/text';
import { letterSendingSchema } from '#common/validation/signing';
import type { Viewer } from '../../../graphql/context';
import { idOrNone, type Transaction } from '../../../platform/database';
import type { Queue } from '../../../platform/jobs';
import type { Platform } from '../../../platform/platform';
import { notFound, parseInput, Refusal } from '../../../platform/refusal';
import type { Actor } from '../../audit';
import { type BulkFailure, Client, listed, lockClients, scope } from '../../clients';
import { type ClientFile, type DocumentsServices, type MadeFile, makeFile } from '../../documents';
import { Account } from '../../identity';
import { printer } from '../printer';
import type { NoticeService } from '../requests/notice.service';
import { SignatureRequest, SignatureStatus } from '../requests/request.entity';
import { type SendService, storeAll } from '../requests/send.service';
import type { Choice, SignerService } from '../signers/signer.service';
import type { Letter, Particulars } from './render';
import type { LetterTemplate } from './template.entity';
import type { LetterTemplateService } from './template.service';

interface Collaborators extends Pick<DocumentsServices, 'scans'> {
  letterTemplates: LetterTemplateService;
  signatureSending: SendService;
  signers: SignerService;
  signingNotices: NoticeService;
}

interface Wanted {
  clientId: string;
  /** Left out, the fee in the client's latest letter from the same template. */
  fee?: number | null;
}

interface Renewal {
  templateId: string;
  year: number;
  actorId: string;
  clientIds: string[];
}

export interface Outcome {
  sentCount: number;
  failures: BulkFailure[];
}

type Terms = Pick<Particulars, 'year' | 'fee'> & { client: Client; signer: Choice };

export type Obstacle = BulkFailure & { clientId: string };

type Stored = Terms & Letter & { add(tx: Transaction, details: MadeFile): ClientFile };

const NOT_CANCELLED = { $ne: SignatureStatus.CANCELLED };

function renderLetter(
  body: string,
  { client, signer: { name, capacity, title }, year, fee }: Terms,
  now: Date,
): Promise<Letter> {
  return printer(
    'renderLetter',
    body,
    { name: displayName(client), signer: { name, capacity, title }, year, fee },
    now,
  );
}

/** Engagement letters. A client has one for each template and year, so sending or renewing twice changes nothing. */
export class LetterService {
  private readonly renewals: Queue<Renewal>;

  constructor(
    private readonly platform: Platform,
    private readonly use: Collaborators,
  ) {
    this.renewals = platform.jobs.queue('letter-renewal', (renewal) => this.renewNow(renewal));
  }

  /** Why each of these letters could not be sent. Nothing is drawn or stored. */
  async obstacles(viewer: Viewer, input: { templateId: string }): Promise<Obstacle[]> {
    const { template, year, letters, clients } = await this.read(viewer, input);
    const [em, obstacles] = [this.platform.db.em(), [] as Obstacle[]];
    for (const client of clients) {
      const fee = letters.find(({ clientId }) => clientId === client.id)?.fee;
      const terms = await this.termsFor(em, client, template, year, fee);
      if (typeof terms === 'string') obstacles.push({ clientId: client.id, who: displayName(client), reason: terms });
    }
    return obstacles;
  }

  async send(viewer: Viewer, input: { templateId: string }): Promise<Outcome> {
    const { template, year, letters, clients } = await this.read(viewer, input);
    const seen = new Set(clients.map(({ id }) => id));
    const { sentCount, failures } = await this.sendTo(
      viewer,
      template,
      year,
      letters.filter(({ clientId }) => seen.has(clientId)),
    );
    const unknown = letters
      .filter(({ clientId }) => !seen.has(clientId))
      .map(({ clientId }) => ({ who: clientId, reason: 'Client not found' }));
    return { sentCount, failures: [...failures, ...unknown] };
  }

  /** The letter as a client would get it. Nothing is stored. */
  async preview(
    viewer: Viewer,
    templateId: string,
    clientId: string,
    year: number,
    fee: number | null,
  ): Promise<Buffer | null> {
    const em = this.platform.db.em();
    const template = await this.use.letterTemplates.find(templateId);
    const client = await em.findOne(Client, { id: idOrNone(clientId), ...scope(viewer).sees('id') });
    const [signer] = client ? await this.use.signers.choices(em, client) : [];
    if (!template || !client || !signer) return null;
    const terms = { client, signer, year, fee: fee ?? (await this.lastFee(em, client, template)) };
    return (await renderLetter(template.body, terms, this.platform.clock.now())).bytes;
  }

  /** Queues this year's letter, at the same fee, for each of these clients who signed last year's. A household's go together. */
  async renew(tx: Transaction, actorId: string, year: number, clientIds: string[]): Promise<void> {
    const letterTemplate = (await this.use.letterTemplates.list(tx)).filter(({ renews }) => renews).map(({ id }) => id);
    const where = { client: clientIds, letterTemplate, letterYear: year - 1, state: SignatureStatus.SIGNED };
    const renewals = new Map<string, Renewal>();
    for (const { client, letterTemplate: templateId } of await tx.find(SignatureRequest, where, {
      populate: ['client'],
    })) {
      const key = `${templateId} ${client.householdId ?? client.id}`;
      renewals.set(key, {
        templateId: templateId ?? '',
        year,
        actorId,
        clientIds: [...(renewals.get(key)?.clientIds ?? []), client.id],
      });
    }
    for (const renewal of renewals.values()) await this.renewals.add(tx, renewal);
  }

  private async renewNow({ templateId, year, actorId, clientIds }: Renewal): Promise<void> {
    const template = await this.use.letterTemplates.find(templateId);
    if (!template?.renews) return;
    const { id, email, firstName, lastName } = await this.platform.db.em().findOneOrFail(Account, actorId);
    await this.sendTo(
      { id, email, firstName, lastName, address: '' },
      template,
      year,
      clientIds.map((clientId) => ({ clientId })),
    );
  }

  /** `clients` are those of the letters that the viewer may reach. */
  private async read(
    viewer: Viewer,
    input: { templateId: string },
  ): Promise<{ template: LetterTemplate; year: number; letters: Wanted[]; clients: Client[] }> {
    const { year, letters } = parseInput(letterSendingSchema, input);
    if (letters.length > signingLimits.lettersAtOnce) {
      throw new Refusal({
        code: 'INVALID_INPUT',
        field: 'letters',
        message: `One request can name at most ${signingLimits.lettersAtOnce} clients.`,
      });
    }
    const template = await this.requireTemplate(input.templateId);
    const where = {
      $and: [{ id: letters.map(({ clientId }) => idOrNone(clientId)) }, listed(), scope(viewer).sees('id')],
    };
    return { template, year, letters, clients: await this.platform.db.em().find(Client, where) };
  }

  private async requireTemplate(id: string): Promise<LetterTemplate> {
    const template = await this.use.letterTemplates.find(id);
    if (!template) throw notFound('Template');
    return template;
  }

  private async lastFee(em: Transaction, client: Client, { id }: LetterTemplate): Promise<number | null> {
    const where = { client, letterTemplate: id, state: NOT_CANCELLED };
    return (await em.findOne(SignatureRequest, where, { orderBy: { letterYear: 'desc' } }))?.letterFee ?? null;
  }

  private async whyNot(
    em: Transaction,
    client: Client,
    { id }: LetterTemplate,
    year: number,
  ): Promise<string | undefined> {
    if (client.deactivatedAt) return 'They are deactivated.';
    const has = await em.count(SignatureRequest, {
      client,
      letterTemplate: id,
      letterYear: year,
      state: NOT_CANCELLED,
    });
    return has ? `They already have this letter for ${year}. Cancel it to send another.` : undefined;
  }

  private async termsFor(
    em: Transaction,
    client: Client,
    template: LetterTemplate,
    year: number,
    given?: number | null,
  ): Promise<Terms | string> {
    const why = await this.whyNot(em, client, template, year);
    if (why) return why;
    const [fee, [signer]] = [
      given ?? (await this.lastFee(em, client, template)),
      await this.use.signers.choices(em, client),
    ];
    if (fee === null && template.body.includes('{fee}')) return 'They have no earlier fee. Enter one.';
    return signer?.name
      ? { client, signer, year, fee }
      : 'Nobody is known to sign for them. Add a contact’s name, or give someone access.';
  }

  private async sendTo(actor: Actor, template: LetterTemplate, year: number, wanted: Wanted[]): Promise<Outcome> {
    const { db, clock } = this.platform;
    const [em, failures, drawn] = [db.em(), [] as BulkFailure[], [] as (Terms & Letter)[]];
    for (const client of await em.find(Client, { id: wanted.map(({ clientId }) => clientId) })) {
      const terms = await this.termsFor(
        em,
        client,
        template,
        year,
        wanted.find(({ clientId }) => clientId === client.id)?.fee,
      );
      if (typeof terms === 'string') failures.push({ who: displayName(client), reason: terms });
      else drawn.push({ ...terms, ...(await renderLetter(template.body, terms, clock.now())) });
    }
    return storeAll<Terms & Letter, Stored, Outcome>(
      drawn,
      (letter, next) => makeFile(this.platform, letter.bytes, (add) => next({ ...letter, add })),
      (letters) =>
        db.transaction(async (tx) => {
          let sentCount = 0;
          for (const client of await lockClients(
            tx,
            letters.map((letter) => letter.client.id),
          )) {
            const [letter, reason] = [
              letters.find((each) => each.client.id === client.id),
              await this.whyNot(tx, client, template, year),
            ];
            if (reason) failures.push({ who: displayName(client), reason });
            if (reason || !letter) continue;
            await this.open(tx, actor, template, { ...letter, client });
            sentCount++;
          }
          if (sentCount > 0) await this.use.scans.wake(tx);
          return { sentCount, failures };
        }),
    );
  }

  private async open(
    tx: Transaction,
    actor: Actor,
    template: LetterTemplate,
    { add, client, signer, year, fee, pages, place }: Stored,
  ): Promise<void> {
    const filing = {
      name: `${year} ${template.name.replace(/[\\/]/g, '-')}.pdf`,
      category: 'CONTRACTS',
      taxYear: year,
      filedBy: 'staff',
    } as const;
    const original = add(tx, {
      owner: client,
      uploader: actor.id,
      fromFirm: true,
      reviewedAt: this.platform.clock.now(),
      ...filing,
    });
    const signatories = [
      { ...signer, account: signer.account && tx.getReference(Account, signer.account.id), places: [place] },
    ];
    const letter = { letterTemplate: template.id, letterYear: year, letterFee: fee };
    await this.use.signingNotices.ask(
      tx,
      this.use.signatureSending.open(tx, actor, { original, shown: pages, signatories, ...letter }),
    );
  }
}
