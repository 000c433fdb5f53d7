import { incomeReturnOf, type ReturnKind } from '#common/returns/kinds';
import { displayName, type Named } from '#common/text';
import { namedIn, type ReturnText } from './read-return';

type Taxpayer = Named & { id: string; kind: keyof typeof incomeReturnOf };

interface OpenReturn {
  kind: ReturnKind;
  taxYear: number;
  periodEnd: string;
}

/** `doubt` says why nothing is chosen. */
export type Whose<Client> = { client: Client; doubt?: undefined } | { candidates: Client[]; doubt: string };

/** `clients` must be all of the firm's, since a namesake whom the viewer cannot see makes a match unsure too. */
export function whoseIs<Client extends Taxpayer>(text: ReturnText, clients: Client[]): Whose<Client> {
  const named = namedIn(text, text.kind ? clients.filter(({ kind }) => incomeReturnOf[kind] === text.kind) : clients);
  const candidates = [...new Set(named.flat())];
  const [client] = candidates;
  if (text.heads.every((rows) => rows.length === 0))
    return { candidates, doubt: 'It has no text to match, as when it is a scan.' };
  if (!client) return { candidates, doubt: 'No client’s name was found where the taxpayer’s belongs.' };
  if (candidates.length > 1) {
    const areNamesakes = new Set(candidates.map(displayName)).size === 1;
    return {
      candidates,
      doubt: areNamesakes
        ? 'More than one client has this name.'
        : 'It names more than one client. If it holds several returns, print each by itself.',
    };
  }
  if (named.some((found) => found.length === 0))
    return { candidates, doubt: 'It has an authorization for someone else too. Print each return by itself.' };
  return text.kind ? { client } : { candidates, doubt: 'It does not say what kind of return it is.' };
}

/** The one return whose kind and period are those printed. A fiscal year is known by its last day. */
export function whichOf<Return extends OpenReturn>(
  { kind, years, days }: ReturnText,
  returns: Return[],
): Return | undefined {
  const byDay = kind !== 'T1' && days.length > 0;
  const fitting = returns.filter(
    (each) =>
      each.kind === kind && (byDay ? days.includes(each.periodEnd) : years.length === 1 && years[0] === each.taxYear),
  );
  return fitting.length === 1 ? fitting[0] : undefined;
}
