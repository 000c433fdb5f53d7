import { expect, test } from 'vitest';
import { readBankFile } from '../../client/src/features/billing/bank/file/read';
import { matchAll } from '../../server/src/modules/billing/bank/match';
import { BANK_FILES } from '../support/bank-files';

const read = (text: string, order?: any): any => readBankFile(Buffer.from(text), order);

test.each(Object.entries(BANK_FILES))('reads the deposits in the layout of %s', (_bank, text) => {
  expect(read(text).deposits).toEqual([
    { day: '2026-03-04', amount: 125_050, description: 'E-TRANSFER SAMPLE FARM' },
    { day: '2026-03-16', amount: 7500, description: 'DEPOSIT' },
  ]);
});

test('asks where day and month could be either way round', () => {
  const text = '03/03/2026,DEPOSIT,,5.00\n03/04/2026,DEPOSIT,,75.00';
  expect(read(text).question).toEqual({
    example: '03/04/2026',
    choices: [
      { order: 'MDY', day: '2026-03-04' },
      { order: 'DMY', day: '2026-04-03' },
    ],
  });
  expect(read(text, 'DMY').deposits[1].day).toBe('2026-04-03');
});

test.each([
  ['Date,Description,Amount\n2026-03-04,A,5.00\n2026-03-05,B,1.250', 'Row 3 has "1.250"'],
  ['Date,Description,Amount\n2026-03-04,A,5.00\n2026-02-30,B,1.00', 'Row 3 has "2026-02-30"'],
  ['13/04/2026,A,,5.00\n04/13/2026,B,,5.00', 'day first and others the month'],
  [BANK_FILES.OFX.slice(0, -40), 'stops part way'],
  [BANK_FILES.OFX.replace('CAD', 'USD'), 'Canadian dollars'],
  ['%PDF-1.4', 'not a CSV or OFX'],
  ['', 'No row has a date'],
  [BANK_FILES.TD.replace('1250.50', 'n/a'), '"n/a" is not an amount'],
  [BANK_FILES.TD.replace('1250.50', ''), 'could not be told from its other figures'],
])('says why it cannot read file %#', (text, why) => {
  expect(read(text).problem).toContain(why);
});

test('matches by number, name and amount, and a guess never takes a surer deposit’s invoice', () => {
  const invoice = (number: string, balance: number, name: string, household = name) => ({
    id: number,
    number,
    balance,
    household,
    names: [name],
    issuedOn: '2026-03-01',
  });
  const open = [
    invoice('INV-0012', 300, 'Sample Farm Ltd.'),
    invoice('INV-0120', 300, 'Sample Farm Ltd.'),
    invoice('INV-0121', 300, 'Sample Bakery'),
    invoice('INV-0122', 100, 'Ann Côté', 'family'),
    invoice('INV-0123', 150, 'Bo Côté', 'family'),
    invoice('INV-0124', 900, 'Sample Photography Studio'),
  ];
  const lines = [
    [300, 'DEPOSIT'],
    [300, 'ETRANSFER SAMPLE FARM'],
    [300, 'e-Transfer inv12'],
    [250, 'COTE, ANN'],
    [400, 'SAMPLE PHOTOGRAPHY STU'],
    [7, 'INTEREST'],
  ];
  const matches = matchAll(
    lines.map(([amount, description]: any) => ({ day: '2026-03-04', amount, description })),
    open,
  );
  expect(
    matches.map((match) => match && [match.sure, match.by.join(), ...match.shares.map(({ invoiceId }) => invoiceId)]),
  ).toEqual([
    [false, 'amount', 'INV-0121'],
    [true, 'name,amount', 'INV-0120'],
    [true, 'number,amount', 'INV-0012'],
    [true, 'name,amount', 'INV-0122', 'INV-0123'],
    [false, 'name', 'INV-0124'],
    null,
  ]);
});

test('a company named for a surname is not meant by a person who has it', () => {
  const open = [
    { id: 'co', number: 'INV-0001', balance: 100, issuedOn: '2026-01-01', household: 'co', names: ['Sample Co.'] },
  ];
  const by = (description: string) => matchAll([{ day: '2026-02-01', amount: 100, description }], open)[0];
  expect(by('E-TRANSFER PARENT SAMPLE')).toMatchObject({ by: ['amount'], sure: false });
  expect(by('E-TRANSFER SAMPLE CO 123')).toMatchObject({ by: ['name', 'amount'], sure: true });
});

test('money from a client who owes nothing is theirs, and not put to another’s invoice of that amount', () => {
  const open = [
    { id: 'farm', number: 'INV-0001', balance: 100, issuedOn: '2026-01-01', household: 'farm', names: ['Lee Farm'] },
  ];
  const payers = ['Lee Farm', 'Ann Côté', 'Bo Roy', 'Bo Roy'].map((name, at) => ({ id: `${at}`, names: [name] }));
  const by = (description: string) => matchAll([{ day: '2026-02-01', amount: 100, description }], open, payers)[0];
  expect(by('E-TRANSFER COTE ANN')).toMatchObject({ payer: { id: '1' }, shares: [], by: ['name'], sure: false });
  expect(by('E-TRANSFER BO ROY')).toBeNull();
  expect(by('E-TRANSFER LEE FARM')).toMatchObject({ shares: [{ invoiceId: 'farm' }], sure: true });
});
