import { foldForSearch } from '#common/text';
import { groupBy } from './groups';
import type { Listed } from './read-row';

export interface ProposedHousehold {
  members: Listed[];
  /** Why they seem to belong together. */
  reasons: string[];
}

const folded = (...words: (string | null)[]): string =>
  foldForSearch(words.filter(Boolean).join(' ').replaceAll(',', ''));

/** Each row with the one other that its Spouse cell can mean. A spouse who is not in the list goes in the notes. */
function couplesIn(clients: Listed[]): Listed[][] {
  const named = groupBy(clients, ({ details: { code, firstName, lastName } }) => [
    folded(code),
    ...(firstName && lastName ? [folded(firstName, lastName), folded(lastName, firstName)] : []),
  ]);
  return clients.flatMap((client) => {
    const { spouse, details } = client;
    if (!spouse) return [];
    const found = named.get(folded(spouse)) ?? named.get(folded(spouse, details.lastName)) ?? [];
    const [other] = found;
    if (other && other !== client && found.length === 1) return [[client, other]];
    details.notes = [details.notes, `Spouse: ${spouse}`].filter(Boolean).join('\n');
    return [];
  });
}

/** Those who share an address, name each other as spouses, or have the same Household cell. */
export function findHouseholds(clients: Listed[]): ProposedHousehold[] {
  const links: [reason: string, members: Listed[]][] = [];
  for (const [email, members] of groupBy(clients, ({ details }) => [details.email]))
    links.push([`Share ${email}`, members]);
  for (const members of couplesIn(clients)) links.push(['Listed as spouses', members]);
  for (const members of groupBy(clients, ({ household }) => [folded(household)]).values())
    links.push(['Listed as one household', members]);

  const homes = new Map<Listed, ProposedHousehold>();
  for (const [reason, members] of links.filter(([, linked]) => linked.length > 1)) {
    const known = new Set(members.map((member) => homes.get(member) ?? { members: [member], reasons: [] }));
    // The largest takes in the rest, so that no long chain is copied again and again.
    const [home, ...others] = [...known].toSorted((a, b) => b.members.length - a.members.length);
    if (!home) continue;
    const joining = others.flatMap((other) => other.members);
    home.members.push(...joining);
    home.reasons = [...new Set([...home.reasons, ...others.flatMap(({ reasons }) => reasons), reason])].slice(0, 5);
    for (const member of [...members, ...joining]) homes.set(member, home);
  }
  const households = [...new Set(clients.flatMap((client) => homes.get(client) ?? []))];
  for (const { members } of households) members.sort((a, b) => a.row - b.row);
  return households;
}
