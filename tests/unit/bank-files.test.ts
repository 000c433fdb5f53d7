import { expect, test } from 'vitest';
import { readBankFile } from '../../client/src/features/billing/bank/file/read';
import { matchAll } from '../../server/src/modules/billing/bank/match';

const read = (text: string, order?: any): any => readBankFile(Buffer.from(text), order);

// The same three movements in each layout. docs/bank-deposits.md says where the layouts come from.
const FILES = {
  RBC: `"Account Type","Account Number","Transaction Date","Cheque Number","Description 1","Description 2","CAD$","USD$"
Chequing,00000-0000000,3/4/2026,,"E-TRANSFER","SAMPLE FARM",1250.50,
Chequing,00000-0000000,3/5/2026,12,"CHEQUE",,-80.00,
Savings,00000-0000001,3/5/2026,,"WIRE",,,900.00
Chequing,00000-0000000,3/16/2026,,"DEPOSIT",,75.00,`,
  BMO: `Following data is valid as of 20260320120000 (Year/Month/Day/Hour/Minute/Second)\n\n
First Bank Card,Transaction Type,Date Posted, Transaction Amount,Description\n\n
'0000000000000000',CREDIT,20260304,1250.5,E-TRANSFER SAMPLE FARM
'0000000000000000',DEBIT,20260305,-80.0,CHEQUE
'0000000000000000',CREDIT,20260316,75.0,DEPOSIT`,
  TD: `03/04/2026,E-TRANSFER SAMPLE FARM,,1250.50,2250.50\r\n03/05/2026,CHEQUE,80.00,,2170.50\r\n03/16/2026,DEPOSIT,,75.00,2245.50`,
  CIBC: `2026-03-16,DEPOSIT,,75.00\n2026-03-05,CHEQUE,80.00,\n2026-03-04,E-TRANSFER SAMPLE FARM,,1250.50`,
  'Scotiabank, older': `3/4/2026,1250.50,-,"E-TRANSFER","SAMPLE FARM"\n3/5/2026,-80.00,12,"CHEQUE",""\n3/16/2026,75.00,-,"DEPOSIT",""`,
  Scotiabank: `\ufeffFilter,Date,Description,Sub-description,Type of Transaction,Amount,Balance
"From date=2026-03-01","2026-03-16","DEPOSIT"," ","Credit","75.00","2245.50"
"","2026-03-05","CHEQUE"," ","Debit","80.00","2170.50"
"","2026-03-04","E-TRANSFER","SAMPLE FARM","Credit","1250.50","2250.50"`,
  'French, with a total': `Date;Libellé;Retrait;Dépôt;Solde\n4 mars 2026;E-TRANSFER SAMPLE FARM;;1 250,50 $;0\n5 mars 2026;CHEQUE;80,00 $;;0\n16 mars 2026;DEPOSIT;;75,00 $;0\nTotal;;80,00;1 325,50;`,
  'deposits first, day first': `04/03/2026,E-TRANSFER SAMPLE FARM,"$1,250.50",,2250.50\n05/03/2026,CHEQUE,,80,2170.50\n16/03/2026,DEPOSIT,75,,2245.50`,
  OFX: `OFXHEADER:100\n<OFX><STMTRS><CURDEF>CAD<BANKTRANLIST>
<STMTTRN><TRNTYPE>CREDIT<DTPOSTED>20260304120000[-5:EST]<TRNAMT>1250.50<NAME>E-TRANSFER<MEMO>SAMPLE FARM</STMTTRN>
<STMTTRN><DTPOSTED>20260305<TRNAMT>-80.00<NAME>CHEQUE</STMTTRN>
<STMTTRN><DTPOSTED>20260316</DTPOSTED><TRNAMT>+75.00</TRNAMT><NAME>DEPOSIT</NAME></STMTTRN></BANKTRANLIST></STMTRS></OFX>`,
};

test.each(Object.entries(FILES))('reads the deposits in the layout of %s', (_bank, text) => {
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
  [FILES.OFX.slice(0, -40), 'stops part way'],
  [FILES.OFX.replace('CAD', 'USD'), 'Canadian dollars'],
  ['%PDF-1.4', 'not a CSV or OFX'],
  ['', 'No row has a date'],
  [FILES.TD.replace('1250.50', 'n/a'), '"n/a" is not an amount'],
  [FILES.TD.replace('1250.50', ''), 'could not be told from its other figures'],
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
