import type { Slip } from '#common/files/slips';
import { foldForSearch, type Named } from '#common/text';
import { locate, squash } from '#common/phrases';

/** How well a slip's name fits a client's. */
const FIT = { other: 0, unknown: 1, partly: 2, wholly: 3 } as const;

const NOT_A_NAME = new Set(
  'mr mrs ms dr m mme jr sr and et the ltd ltee limited inc corp corporation co company'.split(' '),
);

// Short forms that begin with another letter than the name does. The rest are allowed for by their first letter.
const SHORT_FORMS =
  'robert bob|william bill|richard dick|edward ted|margaret peggy|elizabeth beth|elizabeth liz|elizabeth betty|anthony tony|andrew drew|rebecca becky|patricia trish|alexander sandy|alexandra sandy'
    .split('|')
    .map((pair) => pair.split(' ').map(squash));

const partsOf = (name: string | null | undefined): string[] =>
  foldForSearch(name ?? '')
    .replaceAll("'", '')
    .split(/[^\p{L}\p{N}]+/u)
    .filter((part) => part && !NOT_A_NAME.has(part))
    .map(squash);

/** OCR misreads a letter here and there, and runs words together. */
const isIn = (part: string, printed: string[]): boolean =>
  printed.includes(part) || (part.length > 3 && Boolean(locate(part, printed.join(''), part.length > 5 ? 1 : 0)));

function fitOfPerson({ firstName, lastName }: Named, printed: string[]): number {
  const [given, family] = [partsOf(firstName).filter(({ length }) => length > 1), partsOf(lastName)];
  if (given.length + family.length === 0) return FIT.unknown;
  const hasFamily = family.some((part) => isIn(part, printed));
  const rest = printed.filter((part) => !family.some((own) => isIn(own, [part])));
  const isShortForm = (own: string): boolean =>
    SHORT_FORMS.some((pair) => pair.includes(own) && rest.some((part) => pair.includes(part)));
  const hasGiven = given.some(
    (part) => isIn(part, printed) || isShortForm(part) || printed.includes(part + family.join('')),
  );
  if (hasGiven && hasFamily) return FIT.wholly;
  // A surname can change, and a given name be left out, shortened or cut to its initial.
  const mayBeGiven = given.length === 0 || rest.length === 0 || given.some((own) => rest[0]?.[0] === own[0]);
  return hasGiven || (hasFamily && mayBeGiven) ? FIT.partly : FIT.other;
}

function fitOfBusiness({ companyName }: Named, printed: string[]): number {
  const own = partsOf(companyName);
  return own.length > 0 && own.every((part) => isIn(part, printed)) ? FIT.wholly : FIT.other;
}

type Parties = Pick<Slip, 'recipient' | 'issuer'>;

function fitOf(client: Named, { recipient, issuer }: Parties): number {
  const printed = partsOf(recipient);
  if (printed.length === 0) return FIT.unknown;
  // An employer keeps the slips that it has issued.
  const asIssuer = fitOfBusiness(client, partsOf(issuer)) === FIT.wholly ? FIT.partly : FIT.other;
  const isPerson = (client.kind ?? 'PERSON') === 'PERSON';
  return Math.max(isPerson ? fitOfPerson(client, printed) : FIT.other, fitOfBusiness(client, printed), asIssuer);
}

/** The one member of the household whose name the slip wholly has. */
export function memberNamed<Member extends Named>(slip: Parties, members: Member[]): Member | undefined {
  const named = members.filter((member) => fitOf(member, slip) === FIT.wholly);
  return named.length === 1 ? named[0] : undefined;
}

/** A slip is taken to be its client's unless its name is plainly another's, or fits another member better. */
export function mayBeOwn(slip: Slip, client: Named, others: Named[]): boolean {
  const fit = fitOf(client, slip);
  return fit === FIT.wholly || (fit !== FIT.other && !others.some((other) => fitOf(other, slip) === FIT.wholly));
}
