import { stringify } from 'csv-stringify/sync';

// From the range that is kept for made-up numbers, with a valid check digit.
export const SAMPLE_SIN = '046 454 286';

const surname = (n: number) =>
  `Sample-${n.toString(26).replace(/./g, (digit) => 'abcdefghijklmnopqrstuvwxyz'[parseInt(digit, 26)]!)}`;

/** 410 taxpayers as a small practice lists them: 141 at someone else's address, and 25 with none. */
export function practiceList(domain: string) {
  const rows: Record<string, string>[] = [];
  const add = (name: string, type: string, email: string, more: object = {}) =>
    rows.push({
      'Client Code': `${domain.slice(0, 3).toUpperCase()}${rows.length + 1}`,
      'Client Name': name,
      Type: type,
      SIN: type === 'T1' ? SAMPLE_SIN : '',
      'E-mail': email,
      Address: `${rows.length + 1} Sample Street`,
      City: 'Saskatoon',
      Prov: 'SK',
      'Postal Code': 'S7K 0A1',
      'Year End': '',
      Spouse: '',
      Tags: '',
      'Date of Birth': '1980-01-01',
      ...more,
    });
  for (let n = 0; n < 244; n++) {
    const [last, email] = [surname(n), `home${n}@${domain}`];
    add(`${last}, Ann`, 'T1', email, n < 110 ? { Spouse: 'Bo' } : {});
    if (n < 110) add(`${last}, Bo`, 'T1', email, { Spouse: 'Ann' });
    if (n < 31) add(`${last} Acres`, 'T2', email, { 'Year End': 'Jun 30', Tags: 'Farm; Monthly' });
  }
  for (let n = 300; n < 325; n++) add(`${surname(n)}, Gran`, 'T1', '');
  return { rows, csv: () => Buffer.from(stringify(rows, { header: true })) };
}
