// What a client is asked for next year, from the firm's templates and from what they really sent.
import type { Line } from '#common/checklist-lines';
import type { Slip } from '#common/files/slips';
import { requestLimits } from '#common/limits';
import { isQuestion, PLAIN } from '#common/returns/questions';
import { foldForSearch } from '#common/text';
import type { Client } from '../../clients';
import { fitOf } from '../documents/slip-items';
import { AcceptedAs, ItemState, type RequestItem } from '../requests/item.entity';
import type { RequestTemplate, TemplateItem } from '../templates/template.entity';
import { file, ifYes, section, yesNo } from '../templates/starters/lines';

export type PastItem = Pick<RequestItem, 'label' | 'hint' | 'rules' | 'state' | 'acceptedAs'>;

export interface LastYear {
  /** Those that were asked. */
  items: PastItem[];
  slips: Slip[];
}

const SLIPS = 'Your slips';

const ANY_OTHERS = ifYes(
  yesNo('other-slips', 'Do you have slips or receipts that are not listed here?', {
    hint: 'From a new employer, bank or plan, for instance.',
  }),
  file(
    'Other slips and receipts',
    'T4, T4A, T4A(P), T4A(OAS), T4E, T4RSP, T4RIF, T4FHSA, T3, T5, T5007, T5008, T5013 or an RRSP receipt.',
  ),
);

const wasSent = ({ state, acceptedAs }: PastItem): boolean =>
  state === ItemState.PROVIDED || (state === ItemState.ACCEPTED && (!acceptedAs || acceptedAs === AcceptedAs.ON_PAPER));

const wasRuledOut = (item: PastItem): boolean =>
  item.state === ItemState.NOT_APPLICABLE || (item.state === ItemState.ACCEPTED && !wasSent(item));

const isAlwaysAsked = (line: Line): boolean => !isQuestion(line) && !line.rules?.showIfKey;

const identityOf = ({ label, rules }: Line): string => rules?.key ?? foldForSearch(label);

const yearOn = (text: string): string => text.replace(/(?<!\d)20\d\d(?!\d)/g, (year) => String(Number(year) + 1));

/** By kind and tag. One that staff sent last year comes again without its tag, if the others lack its questions. */
function templatesFor(client: Client, all: RequestTemplate[], { items }: LastYear): RequestTemplate[] {
  const ofKind = all.filter(({ yearly, forKind }) => yearly && (!forKind || forKind === client.kind));
  const tags = client.tags.map(foldForSearch);
  const tagged = ofKind.filter(({ forTag }) => !forTag || tags.includes(foldForSearch(forTag)));
  const covered = new Set(tagged.flatMap((template) => template.items.map(identityOf)));
  const asked = new Set(items.filter(isQuestion).map(identityOf));
  const wasAsked = (line: Line): boolean => asked.has(identityOf(line)) && !covered.has(identityOf(line));
  return ofKind.filter((template) => tagged.includes(template) || template.items.some(wasAsked));
}

function slipLines(slips: Slip[]): TemplateItem[] {
  const lines: TemplateItem[] = [];
  // One whose issuer was not read is most likely another copy of one that was.
  const isVague = ({ kind, issuer }: Slip): boolean =>
    !issuer && slips.some((other) => other.kind === kind && other.issuer);
  for (const slip of slips.filter((each) => !isVague(each))) {
    const issuer = slip.issuer?.replace(/^\p{Ll}/u, (first) => first.toUpperCase()).slice(0, 150);
    const line = file(issuer ? `${slip.kind} from ${issuer}` : slip.kind, 'You sent one last year.');
    if (!lines.some((other) => other.label === line.label || fitOf(slip, other) > 1)) lines.push(line);
  }
  return lines.sort((a, b) => a.label.localeCompare(b.label));
}

/** Empty if the firm has no template for the client, and they sent nothing. */
export function nextChecklist(client: Client, templates: RequestTemplate[], lastYear: LastYear): TemplateItem[] {
  // A notice comes from no new issuer, and last year's gifts are no guide to this year's.
  const slips = lastYear.slips.filter(({ kind }) => kind !== 'Notice of assessment' && kind !== 'Donation receipt');
  const offered = templatesFor(client, templates, lastYear).flatMap(({ items }) => items);
  const ruledOut = new Set(lastYear.items.filter(wasRuledOut).map(identityOf));
  const isNamedBetter = (line: TemplateItem): boolean => slips.some((slip) => fitOf(slip, line) > 0);
  const goes = (line: TemplateItem): boolean =>
    isAlwaysAsked(line) && !line.rules?.required && (ruledOut.has(identityOf(line)) || isNamedBetter(line));
  const place = offered.findIndex((line) => line.rules?.section === SLIPS);
  const home = place >= 0 || slips.length > 0 ? SLIPS : 'Anything else';
  const known = new Set(offered.map(identityOf));
  const own = lastYear.items
    .filter((item) => isAlwaysAsked(item) && wasSent(item) && !known.has(identityOf(item)) && !isNamedBetter(item))
    .map(({ label, hint, rules }) => ({
      label: yearOn(label),
      hint: hint && yearOn(hint),
      rules: { ...PLAIN, ...rules, section: rules?.section ?? home },
    }));
  const isTailored = slips.length > 0 || offered.some(goes);
  const named = section(SLIPS, slipLines(slips));
  const kept = offered.filter((line) => !goes(line));
  // The named slips go where the template has its own, or else last.
  const before = new Set(place < 0 ? offered : offered.slice(0, place));
  const lines = [
    ...kept.filter((line) => before.has(line)),
    ...named,
    ...kept.filter((line) => !before.has(line)),
    ...own,
    ...(isTailored ? section(home, ANY_OTHERS) : []),
  ];
  const seen = new Set<string>();
  return lines
    .filter((line) => !seen.has(identityOf(line)) && seen.add(identityOf(line)))
    .slice(0, requestLimits.items);
}
