import { cleanLine, foldForSearch } from '#common/text';
import { withoutLongNumbers } from '../words';
import { type KindRules, KINDS } from './kinds';
import { beside, gapAcross, gapDown, heightOf, inOneRow, type Line, under } from './line';
import { anyIn, phrases, squash } from '#common/phrases';

const MAX_NAME = 80;

interface Role {
  /** Matches a label that is only the role: "Employer". */
  bare: RegExp;
  labels: string[];
}

function role(english: string, french: string, more: string): Role {
  const [en, fr] = [english.split('|'), french.split('|')];
  const labels = [
    ...en.flatMap((who) => [`${who}'s name`, `${who} name`, `name of ${who}`, `address of ${who}`]),
    ...fr.flatMap((who) => [`nom ${who}`, `adresse ${who}`]),
  ];
  const words = [...en, ...fr.map((who) => who.replace(/^d[ue] (?:l'|la )?/, '')), ...more.split('|')].map(squash);
  return { bare: new RegExp(`^(?:${words.join('|')}|information|detaiis){1,3}$`), labels: phrases(labels.join('|')) };
}

const ISSUER = role(
  'employer|payer|payor|issuer|trust|filer|partnership|trader|dealer|charity|organization|institution|school|designated educational|carrier',
  "de l'employeur|du payeur|de l'émetteur|de la fiducie|du déclarant|du négociant|de l'organisme|de l'établissement",
  'issued by|émis par|délivré par|financial institution|educational institution',
);
const RECIPIENT = role(
  'employee|recipient|beneficiary|student|partner|holder|contributor|annuitant|donor|taxpayer',
  "de l'employé|du bénéficiaire|de l'étudiant|de l'associé|du titulaire|du cotisant|du rentier|du donateur",
  'name|nom|received from|donated by|issued to|reçu de|don de|account holder|paid to',
);

// What forms print, and so what is nobody's name.
const PRINTED = [
  ...phrases(`last name|first name|nom de famille|prénom|address|adresse|number|numéro|amount|montant|social insurance
    |assurance sociale|see over|verso|protected b|protégé b|revenue agency|canada revenue|agence du revenu|income tax|impôt
    |capital letters|postal code|code postal|statement of|receipt|signature|other information|renseignements|tax year|clear data
    |privacy|contributions|cotisations|annuities`),
  ...KINDS.flatMap(({ titles, fields }) => [...titles, ...fields.filter((field) => field.length > 11)]),
];
const PRINTED_WORD =
  /\b(?:year|annee|box|case|code|date|total|page|copy|initials?|initiales?|name|nom|sin|nas|dear|recu|issued|slip)\b|^(?:canada|agency|du canada)$/;
const STREET =
  /^(?:(?:unit|suite|apt|bureau)\b|(?:p\.? ?o\.? ?)?box ?\d|c\.? ?p\.? ?\d|rr ?#?\d|#?\d{1,5}[a-z]?(?:[ ,-]|[a-z]{3}))/;
const POSTAL_CODE = /\b[a-z][\dO][a-z] ?[\dO][a-z][\dO]$/i;
const ORGANISATION =
  /\b(?:ltd|ltee|limited|inc|corp|corporation|company|co|llp|lp|ulc|bank|banque|caisse|credit union|trust|fiducie|funds?|fonds|co-?op\w*|universit\w+|college|cegep|polytechnic|institut\w*|school|ecole|foundation|fondation|society|societe|association|church|eglise|parish|board|ministry|government|securities|investments?|placements|financial|insurance|assurances?|services|partners\w*|group|groupe|authority|plan)\b/;

const isOrganisation = (text: string): boolean => ORGANISATION.test(foldForSearch(text));

function isName(text: string): boolean {
  const folded = foldForSearch(text);
  const letters = folded.replace(/\P{L}/gu, '').length;
  if (
    letters < 2 ||
    text.length > MAX_NAME ||
    letters < folded.length / 2 ||
    /[:$@]|www\.|^\p{Ll}+[ '’]\p{Ll}/u.test(text)
  )
    return false;
  if (POSTAL_CODE.test(text) || (STREET.test(folded) && !/\b(?:ltd|inc|corp)\b/.test(folded))) return false;
  const squashed = squash(text);
  if (/^t\d/.test(folded) || ISSUER.bare.test(squashed) || RECIPIENT.bare.test(squashed)) return false;
  return !PRINTED_WORD.test(folded) && !anyIn([...PRINTED, ...ISSUER.labels, ...RECIPIENT.labels], squashed);
}

const isPerson = (text: string): boolean =>
  isName(text) && !isOrganisation(text) && /^(?:\p{Lu}[\p{L}'’.,-]*(?: (?:and |et |& |de |van )?|$)){2,6}$/u.test(text);

const tidy = (text: string): string =>
  cleanLine(withoutLongNumbers(text))
    .replace(/\s+/g, ' ')
    .replace(/^[\s,:–-]+|[\s,:–-]+$/g, '');

/** A name that has its address on the same line. */
const beforeAddress = (text: string): string => tidy(text.replace(/(?:,| [–|·-]) (?:\d|(?:P\.?O\.? )?Box ).*/, ''));

/** "SAMPLE, Ann" as "Ann SAMPLE". */
const inOrder = (name: string): string => (isOrganisation(name) ? name : name.replace(/^([^,]+), ?([^,]+)$/, '$2 $1'));

function isLabel(text: string, own: Role): boolean {
  const squashed = squash(text);
  if (own.bare.test(squashed)) return true;
  // "Nom de l'employé" begins "Nom de l'employeur", and is one letter from it in English.
  const exact = (who: Role): number =>
    Math.max(0, ...who.labels.map((label) => (squashed.includes(label) ? label.length : 0)));
  const other = own === ISSUER ? RECIPIENT : ISSUER;
  if (text.length > 130 || exact(other) > exact(own)) return false;
  return exact(own) > 0 || (anyIn(own.labels, squashed) && !anyIn(other.labels, squashed));
}

/** The name under a label, or beside it. A surname and a given name may have a box each. */
function valueOf(label: Line, lines: Line[], own: Role): string | undefined {
  const isValue = (line: Line): boolean => isName(beforeAddress(line.text)) && /\p{L}{2}/u.test(line.text);
  const [next] = beside(label, lines);
  const right = next && isValue(next) && gapAcross(label, next) < 20 * heightOf(label) ? next : undefined;
  const column = under(label, lines, 7).filter((line) => Math.abs(line.left - label.left) < 6 * heightOf(label));
  const end = column.findIndex(
    (line) =>
      isLabel(line.text.split(':')[0] ?? '', own === ISSUER ? RECIPIENT : ISSUER) ||
      (STREET.test(foldForSearch(line.text)) && line.text.length > 6 && !isValue(line)),
  );
  const below = column.slice(0, end < 0 ? undefined : end).find(isValue);
  const value =
    label.text.endsWith(':') || !below || gapDown(label, below) > 4 * heightOf(label) ? (right ?? below) : below;
  if (!value) return undefined;
  const firstName = lines.find(
    (line) =>
      /first ?name|prenom/.test(foldForSearch(line.text)) &&
      !/last ?name ?first/i.test(line.text) &&
      gapDown(line, value) < 3 * heightOf(value) &&
      line.top < value.top,
  );
  const [given] =
    own === RECIPIENT && firstName
      ? beside(value, lines).filter((line) => isValue(line) && gapAcross(line, firstName) < 2 * heightOf(line))
      : [];
  return given ? `${tidy(given.text)} ${tidy(value.text)}` : beforeAddress(value.text);
}

function labelled(lines: Line[], own: Role): string | undefined {
  const names = lines.flatMap((line) => {
    const [label = '', ...rest] = line.text.split(':');
    if (!isLabel(label, own)) return [];
    const inline = beforeAddress(rest.join(':'));
    const name = inline ? (isName(inline) ? inline : undefined) : valueOf(line, lines, own);
    // A spousal plan's receipt is for the contributor, and a bare "Name" could be anyone's.
    const rank = /contributor|cotisant/i.test(label) ? 0 : /^(?:name|nom)+$/.test(squash(label)) ? 2 : 1;
    return name && !(rank === 2 && isOrganisation(name)) ? [{ name, rank }] : [];
  });
  return names.sort((a, b) => a.rank - b.rank)[0]?.name;
}

/** Names that head a postal address. */
function addressees(lines: Line[]): string[] {
  return lines.flatMap((line) => {
    const [next] = under(line, lines, 1.5).filter((other) => !inOneRow(line, other));
    const isAddress =
      next && next.text.length > 6 && (STREET.test(foldForSearch(next.text)) || POSTAL_CODE.test(next.text));
    return isAddress && isName(line.text) ? [tidy(line.text)] : [];
  });
}

/** A letterhead is at the top, and is a company's name or in large type. */
function letterhead(lines: Line[]): string | undefined {
  const top = lines.filter((line) => isName(beforeAddress(line.text)) && line.text.length > 5).slice(0, 6);
  const largest = Math.max(...lines.map(heightOf));
  const line =
    top.find(({ text }) => isOrganisation(text) && /^[\p{Lu}\d]/u.test(text)) ??
    top.find((other) => heightOf(other) > 0.9 * largest);
  return line && beforeAddress(line.text);
}

export interface Parties {
  issuer: string | null;
  recipient: string | null;
}

/** Who issued a slip and to whom: by their labels, or else by the addresses and the letterhead. */
export function partiesOf(rules: KindRules, unordered: Line[]): Parties {
  const lines = unordered.toSorted((a, b) => a.top - b.top);
  const addressed = addressees(lines);
  const named = rules.issuer ?? labelled(lines, ISSUER);
  const recipient = labelled(lines, RECIPIENT) ?? addressed.findLast((name) => name !== named && isPerson(name));
  const others = lines.filter((line) => tidy(line.text) !== recipient);
  const issuer = named ?? addressed.find((name) => name !== recipient && isOrganisation(name)) ?? letterhead(others);
  return { issuer: issuer ?? null, recipient: recipient ? inOrder(recipient) : null };
}
