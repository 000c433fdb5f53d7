import { displayName, foldForSearch, type Named, withStop } from '#common/text';
import { groupBy } from './groups';
import { sharesAWord } from './names';
import type { Listed } from './read-row';
import type { Known } from './standing';

type Names = Omit<Named, 'email'>;

/** The client that a row is, the reason that nobody can tell, or a namesake of a new one. */
export type Match = { client: Known } | { doubt: string } | { lookalike?: Known };

const personOf = ({ firstName, lastName }: Names): string =>
  foldForSearch(`${firstName ?? ''} ${lastName ?? ''}`).trim();
const companyOf = ({ companyName }: Names): string => foldForSearch(companyName ?? '');

export const nameKey = (names: Names): string => `${personOf(names)}|${companyOf(names)}`;

const isNameless = (names: Names): boolean => nameKey(names) === '|';

/** Excel drops the zeros from the front of a code. */
export const codeKey = (code: string | null): string => (code ?? '').toLowerCase().replace(/^0+(?=\d+$)/, '');

const mayShareCode = ({ details }: Listed, { code }: Known): boolean =>
  !details.code || !code || codeKey(details.code) === codeKey(code);

function mayShareName({ details, statedKind }: Listed, client: Known): boolean {
  if (isNameless(details) || isNameless(client)) return true;
  if (statedKind && statedKind !== client.kind)
    return statedKind !== 'PERSON' && !personOf(client) && companyOf(details) === companyOf(client);
  const nameOf = client.kind === 'PERSON' && personOf(client) ? personOf : companyOf;
  return nameOf(details) === nameOf(client);
}

/**
 * Which client each row is. A code decides. Without one it takes the name, with an address that the client has or had,
 * or the name alone where the row has no address. `known` includes merged duplicates, which stand for their survivors.
 */
export function matchRows(rows: Listed[], known: Known[]): Map<Listed, Match> {
  const byCode = groupBy(known, ({ code }) => [code?.toLowerCase() ?? null]);
  const byEmail = groupBy(known, ({ email, formerEmails }) => [email, ...formerEmails]);
  const byName = groupBy(known, (client) => [nameKey(client)]);
  const byEmailAndName = groupBy(known, (client) =>
    [client.email, ...client.formerEmails].map((email) => email + nameKey(client)),
  );
  const [matches, taken] = [new Map<Listed, Match>(), new Set<Known>()];

  function pass(find: (row: Listed) => Known[] | string): void {
    for (const row of rows.filter((each) => !matches.has(each))) {
      const found = find(row);
      if (typeof found === 'string') matches.set(row, { doubt: found });
      else if (found[0]) {
        taken.add(found[0]);
        matches.set(row, { client: found[0] });
      }
    }
  }
  const free = (row: Listed, clients: Known[] = []): Known[] =>
    clients.filter((client) => !taken.has(client) && mayShareCode(row, client));

  pass(({ details }) => {
    const [client] = byCode.get(details.code?.toLowerCase() ?? '') ?? [];
    if (!client) return [];
    const isSame =
      isNameless(details) ||
      isNameless(client) ||
      (details.email && details.email === client.email) ||
      sharesAWord(nameKey(details).replace('|', ' '), nameKey(client).replace('|', ' '));
    return isSame ? [client] : `Code ${details.code} is that of ${withStop(displayName(client))}`;
  });
  pass((row) => {
    const { email, kind, postalCode } = row.details;
    const named = free(
      row,
      email ? byEmailAndName.get(email + nameKey(row.details)) : byName.get(nameKey(row.details)),
    );
    const alike =
      named.length > 1
        ? named.filter((client) => client.kind === kind && (email || client.postalCode === postalCode))
        : named;
    if (email || named.length === 0 || alike.length === 1) return alike.length > 0 ? alike : named;
    const same = alike.filter(({ phone, street }) => phone === row.details.phone && street === row.details.street);
    return same.length === 1
      ? same
      : `Several clients are named ${withStop(displayName(row.details))} Give the row a code.`;
  });
  pass((row) => free(row, byEmail.get(row.details.email)).filter((client) => mayShareName(row, client)));
  for (const row of rows.filter((each) => !matches.has(each))) {
    const { email, code } = row.details;
    const [atAddress] = free(row, byEmail.get(email));
    // It may be that client under another name, or someone who shares their address.
    if (atAddress && !code) {
      const doubt = `${email} is already a client, ${withStop(displayName(atAddress))} If this is someone else, give the row a code.`;
      matches.set(row, { doubt });
    } else
      matches.set(row, {
        lookalike: atAddress ?? (isNameless(row.details) ? [] : free(row, byName.get(nameKey(row.details))))[0],
      });
  }
  return matches;
}
