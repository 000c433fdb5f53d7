import { withoutSins } from '#common/sin';
import { cellText } from './cells';
import { simplify } from './headings';

const HEADING = /(?:^|[^\p{L}])(?:s\.? ?i\.? ?n|n\.? ?a\.? ?s|ssn)(?![\p{L}])/iu;
const SPELLED_OUT =
  /socialinsurance|socialsecurity|assurancesociale|^(?:client|spouse|taxpayer)?sin(?:no|num|number)?$/;

/** By its heading, or because most of its cells are nothing else. */
export function holdsSins(heading: string, cells: string[]): boolean {
  if (HEADING.test(heading) || SPELLED_OUT.test(simplify(heading))) return true;
  const sins = cells.filter((cell) => cell.length < 20 && withoutSins(cellText(cell), '#') === '#');
  return sins.length > cells.length / 2;
}
