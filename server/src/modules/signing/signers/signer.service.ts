import DataLoader from 'dataloader';
import { type Capacity, identityMethodLabels, type Place, signingLimits } from '#common/signing';
import { displayName, foldForSearch, withStop } from '#common/text';
import { dayOf } from '#common/time';
import { identitySchema, type SignerDetails } from '#common/validation/signing';
import type { Viewer } from '../../../graphql/context';
import { idOrNone, type Transaction } from '../../../platform/database';
import type { Platform } from '../../../platform/platform';
import { notFound, parseInput, Refusal } from '../../../platform/refusal';
import type { AuditService } from '../../audit';
import { Client, ClientAccess, scope } from '../../clients';
import { memberNamed } from '../../documents';
import type { Account } from '../../identity';
import { checksOf, IdentityCheck, type Person } from './identity-check.entity';
import { Signer } from './signer.entity';

/** Someone who could sign for a client. */
export interface Choice {
  account: Account | null;
  name: string;
  capacity: Capacity;
  title: string | null;
  /** They are the client, or sign for it in a stated capacity. Anyone else only has access to its papers. */
  speaksForClient: boolean;
}

export type Signatory = Choice & { places: Place[] };

const USUAL_CAPACITY = {
  PERSON: 'SELF',
  CORPORATION: 'OFFICER',
  PARTNERSHIP: 'OFFICER',
  TRUST: 'REPRESENTATIVE',
} as const;

const invalid = (message: string, code = 'INVALID_INPUT'): Refusal => new Refusal({ code, field: 'signers', message });

const personalName = ({ firstName, lastName }: Client | Account): string =>
  [firstName, lastName].filter(Boolean).join(' ');

/** A couple often share one login, which is then the one whose name it has. */
const isNamed = (name: string, client: Client, household: Client[]): boolean =>
  memberNamed({ issuer: null, recipient: name }, household) === client ||
  foldForSearch(name) === foldForSearch(displayName(client));

async function householdOf(em: Transaction, client: Client): Promise<Client[]> {
  const { householdId, id } = client;
  const others = householdId ? await em.find(Client, { householdId, id: { $ne: id }, kind: 'PERSON' }) : [];
  return [client, ...others];
}

/** Two members of a household with one name, such as a father and son, are told apart only by the login's id. */
function isClientsOwn(login: Account, client: Client, household: Client[]): boolean {
  const own = household.find(({ id }) => id === login.id);
  const isShared = household.filter((member) => displayName(member) === displayName(client)).length > 1;
  return own
    ? own === client
    : !isShared && Boolean(personalName(login)) && isNamed(personalName(login), client, household);
}

async function loginsOf(em: Transaction, client: Client): Promise<Account[]> {
  const options = { populate: ['account'], orderBy: { grantedAt: 'asc', id: 'asc' } } as const;
  const rows = await em.find(ClientAccess, { client, revokedAt: null }, options);
  return rows.map(({ account }) => account).filter(({ isAdmin }) => !isAdmin);
}

export const personOf = ({ request, account, name }: Signer): Person => ({
  clientId: request.client.id,
  accountId: account?.id,
  name,
});

/** Who signs for whom, and how the firm knows who they are. */
export class SignerService {
  readonly checks = new DataLoader((people: readonly Person[]) => checksOf(this.platform.db.em(), people), {
    cache: false,
  });

  /** A request's signers, for a field to show. All that one page asks for are fetched together. */
  readonly ofRequest = new DataLoader<string, Signer[]>(
    async (ids) => {
      const options = { populate: ['account', 'request.client'], orderBy: { position: 'asc' } } as const;
      const signers = await this.platform.db.em().find(Signer, { request: [...ids] }, options);
      return ids.map((id) => signers.filter(({ request }) => request.id === id));
    },
    { cache: false },
  );

  readonly hasAccess = new DataLoader<Signer, boolean>(
    async (signers) => {
      const account = signers.flatMap((signer) => signer.account?.id ?? []);
      const rows = await this.platform.db.em().find(ClientAccess, { account, revokedAt: null });
      return signers.map((signer) =>
        rows.some((row) => row.account.id === signer.account?.id && row.client.id === signer.request.client.id),
      );
    },
    { cache: false },
  );

  constructor(
    private readonly platform: Platform,
    private readonly audit: AuditService,
  ) {}

  /** The first is the one who usually signs: the client, or else whoever last signed for them. It is never a spouse by default. */
  async choices(em: Transaction, client: Client): Promise<Choice[]> {
    const [logins, household] = [await loginsOf(em, client), await householdOf(em, client)];
    const stated = { request: { client }, capacity: { $ne: 'SELF' as const }, signedAt: { $ne: null } };
    const earlier = await em.find(Signer, stated, { orderBy: { signedAt: 'desc' }, limit: 10 });
    const usual = { capacity: USUAL_CAPACITY[client.kind], title: null };
    const isPerson = client.kind === 'PERSON';
    const isContact = (login: Account): boolean => login.id === client.id || login.email === client.email;
    const ranked = logins.map((account): [number, Choice] => {
      const name = personalName(account) || account.email;
      const before = earlier.find((signer) => signer.account?.id === account.id);
      if (isPerson && isClientsOwn(account, client, household))
        return [0, { account, name, ...usual, speaksForClient: true }];
      if (before)
        return [
          1 + earlier.indexOf(before) / 100,
          { account, name, capacity: before.capacity, title: before.title, speaksForClient: true },
        ];
      return [!isPerson && isContact(account) ? 2 : 4, { account, name, ...usual, speaksForClient: !isPerson }];
    });
    const name =
      personalName(client) || (isPerson ? displayName(client) : (earlier.find(({ account }) => !account)?.name ?? ''));
    ranked.push([isPerson || logins.length !== 1 ? 3 : 5, { account: null, name, ...usual, speaksForClient: true }]);
    return ranked.toSorted(([a], [b]) => a - b).map(([, choice]) => choice);
  }

  async choicesFor(viewer: Viewer, clientId: string): Promise<Choice[]> {
    const em = this.platform.db.em();
    const client = await em.findOne(Client, { id: idOrNone(clientId), ...scope(viewer).sees('id') });
    return client ? this.choices(em, client) : [];
  }

  /** Makes people of what staff entered. One who is named twice signs once, in both places. */
  async identify(em: Transaction, client: Client, entered: SignerDetails[]): Promise<Signatory[]> {
    const [logins, household] = [await loginsOf(em, client), await householdOf(em, client)];
    const found = new Map<string, Signatory>();
    for (const { email, name: typed, capacity: stated, title, ...place } of entered) {
      const account = email ? logins.find((login) => login.email === email) : null;
      if (account === undefined) {
        throw invalid(
          `${email} has no access to ${withStop(displayName(client))} Give them access first, or have them sign in person or on paper.`,
          'SIGNER_HAS_NO_ACCESS',
        );
      }
      // A login signs under its own name, or a spouse's name could be put beside it.
      const name = account ? personalName(account) || account.email : (typed ?? '');
      const capacity = stated ?? USUAL_CAPACITY[client.kind];
      const isClient =
        client.kind === 'PERSON' &&
        (account ? isClientsOwn(account, client, household) : isNamed(name, client, household));
      const key = account?.id ?? foldForSearch(name);
      const signatory = found.get(key) ?? {
        account,
        name,
        capacity,
        title: capacity === 'SELF' ? null : title,
        speaksForClient: isClient || capacity !== 'SELF',
        places: [],
      };
      if (signatory.capacity !== capacity) throw invalid(`${name} can sign a document in only one capacity.`);
      signatory.places.push(place);
      found.set(key, signatory);
    }
    if (found.size > signingLimits.signers)
      throw invalid(`A document can have at most ${signingLimits.signers} signers.`);
    return [...found.values()];
  }

  /** It holds for all that this person signs from now on, and for what has yet to be sealed. */
  async verify(viewer: Viewer, { id, ...input }: { id: string }): Promise<void> {
    const { db, clock } = this.platform;
    const details = parseInput(identitySchema, input);
    if (details.verifiedOn > dayOf(clock.now())) {
      throw new Refusal({ code: 'INVALID_INPUT', field: 'verifiedOn', message: 'That day has not come yet.' });
    }
    await db.transaction(async (tx) => {
      const where = { id: idOrNone(id), request: scope(viewer).sees('client') };
      const signer = await tx.findOne(Signer, where, { populate: ['request.client'] });
      if (!signer) throw notFound('Signer');
      const { request, account, name } = signer;
      const recorded = { recordedBy: displayName(viewer), recordedAt: clock.now() };
      const check = tx.create(IdentityCheck, { client: request.client, account, name, ...details, ...recorded });
      const detail = `${name}: ${identityMethodLabels[details.method]}`;
      this.audit.record(tx, 'IDENTITY_VERIFIED', viewer, { person: request.client, recordId: check.id, detail });
    });
  }
}
