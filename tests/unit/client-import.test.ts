import { stringify } from 'csv-stringify/sync';
import iconv from 'iconv-lite';
import { describe, expect, test } from 'vitest';
import { MIB } from '#common/limits';
import { readAddress } from '../../server/src/modules/clients/import/cells';
import { readClients } from '../../server/src/modules/clients/import/read-clients';
import { readYearEnd } from '../../server/src/modules/clients/import/year-end';
import { SAMPLE_SIN } from '../support/practice-list';
import { textCells, textRows, workbook } from '../support/workbook';

/** Each client as one line: row, email, first name, last name, company and phone. */
async function read(file: string | Buffer) {
  const { clients, skipped, note } = await readClients(Buffer.from(file));
  const lines = clients.map(({ row, details: c }) =>
    [row, c.email, c.firstName, c.lastName, c.companyName, c.phone].join('|'),
  );
  return { lines, skipped, note };
}

const readOne = async (cells: Record<string, string>) =>
  (await readClients(Buffer.from(stringify([{ Name: 'Ann Sample', ...cells }], { header: true })))).clients[0]!;

describe('what programs write', () => {
  test("QuickBooks Online's contact list, with its title, labelled phones and footer", async () => {
    const { lines, skipped } = await read(`"Sample Practice, office@example.com",,,,
Customer Contact List,,,,

,Customer,Phone Numbers,Email,Full Name,Billing Address
,Sample Grain Ltd.,"Fax: (306) 555-0100
Phone: (306) 555-0101","grain@example.com, books@example.com",Dr. Ann Sample,"1 Main St
Regina"
,"Sample, Bo",Phone: 306-555-0102 Mobile: 306-555-0103,BO@Example.com ,,
,Bluebird,,bird@example.com,Cy Sample,
,Walk-in,,,,
TOTAL,,,,,

"Friday, Dec 25, 2026 09:00:00 AM GMT-6",,,,`);
    expect(lines).toEqual([
      '5|grain@example.com|Ann|Sample|Sample Grain Ltd.|(306) 555-0101',
      '6|bo@example.com|Bo|Sample||306-555-0102',
      '7|bird@example.com|Cy|Sample|Bluebird|',
      '8||Walk-in|||',
    ]);
    expect(skipped).toEqual([
      { row: 9, reason: 'A total or a footer.' },
      { row: 11, reason: 'A total or a footer.' },
    ]);
  });

  test("Xero's contacts, whose ContactName is a business or a person", async () => {
    const { lines } =
      await read(`*ContactName,AccountNumber,EmailAddress,FirstName,LastName,PhoneNumber,MobileNumber,Person1Email
Sample Farms,7,farm@example.com,Ann,Sample,,306 555 0101,other@example.com
Bo van der Sample Jr.,8,bo@example.com,,,,,
Cy Sample,9,cy@example.com,Cyrus,Sample,,,
Sample Holdings Inc,10,hold@example.com,,,,,`);
    expect(lines).toEqual([
      '2|farm@example.com|Ann|Sample|Sample Farms|306 555 0101',
      '3|bo@example.com|Bo|van der Sample Jr.||',
      '4|cy@example.com|Cyrus|Sample||',
      '5|hold@example.com|||Sample Holdings Inc|',
    ]);
  });

  test("Outlook's contacts, where the address may be the second one", async () => {
    const { lines } =
      await read(`"First Name","Last Name","Company","Business Fax","Home Phone","Business Phone","E-mail Type","E-mail 2 Address","E-mail Address"
"Ann","Sample","","555-0100","555-0101","555-0102","SMTP","second@example.com","ann@example.com"
"Bo","Sample","Sample Co.",,"555-0103",,"EX","bo@example.com","/o=ExchangeLabs/cn=Recipients/cn=bo"`);
    expect(lines).toEqual(['2|ann@example.com|Ann|Sample||555-0102', '3|bo@example.com|Bo|Sample|Sample Co.|555-0103']);
  });

  test.each([
    ['utf-8', true, ',', '\r\n'],
    ['utf-16le', true, '\t', '\r\n'],
    ['utf-8', false, '|', '\r'],
    ['utf-16be', true, ';', '\n'],
  ] as const)('French headings in %s, BOM %s, split by %j', async (encoding, addBOM, delimiter, end) => {
    const rows = [
      ['Liste'],
      [],
      ['NOM', 'Prénom', 'Adresse courriel', 'Société'],
      ['Côté', 'Élise', 'e@example.com', 'Crêpes'],
    ];
    const text = rows.map((cells) => cells.join(delimiter) + end).join('');
    expect((await read(iconv.encode(text, encoding, { addBOM }))).lines).toEqual([
      '4|e@example.com|Élise|Côté|Crêpes|',
    ]);
  });

  test.each([
    ['windows-1252', 'Line 3 has a character that cannot be read, after "Ren".'],
    ['macintosh', 'Line 3 has a character that cannot be read, after "Ren".'],
    ['cp850', 'Line 3 has a character that cannot be read, after "Ren".'],
    ['utf-16le', 'Line 1 has a character that cannot be read, after "N".'],
  ])('%s, which nothing marks as such, is not guessed at', async (encoding, cause) => {
    const file = iconv.encode('Name,Email\r\nAnn,a@example.com\r\nRenée,r@example.com', encoding);
    await expect(read(file)).rejects.toThrow(`${cause} Save the list as "CSV UTF-8" or as XLSX, and import that.`);
  });

  test.each([
    [
      'a sep= line, which is not a row',
      'sep=;\r\nName;Email\r\nSample, Ann;a@example.com',
      '2|a@example.com|Ann|Sample||',
    ],
    ['a bare list', '\nAnn Sample <a@example.com>\n', '2|a@example.com|Ann|Sample||'],
    ['an unknown heading over the addresses', 'Surname,Write to\nSample,a@example.com', '2|a@example.com||Sample||'],
    [
      'a contact beside the client',
      'Client,Contact,Email\nBluebird,Ann Sample,a@example.com',
      '2|a@example.com|Ann|Sample|Bluebird|',
    ],
    ['spaces before quotes', 'Name, Email\n "Sample, Ann", "a@example.com"', '2|a@example.com|Ann|Sample||'],
    [
      'our own export',
      `Company,Email,Phone\n"'=Sum Co.",a@example.com,"'+1 555-0101"`,
      '2|a@example.com|||=Sum Co.|+1 555-0101',
    ],
    ['a phone that Excel rounded', 'Email,Phone\na@example.com,3.06556E+09', '2|a@example.com||||'],
    ['a formatted million rows', `Email,Name\na@example.com,\n${',\n'.repeat(1_000_000)}`, '2|a@example.com||||'],
  ])('%s', async (_, text, line) => expect(await read(text)).toEqual({ lines: [line], skipped: [] }));
});

test.each([
  ['mailto:a%2Bb@example.com?subject=Hi', 'a+b@example.com'],
  ['"Sample, Ann" <A@example.com>; b@example.com', 'a@example.com'],
  ['Ann Sample (a@example.com)', 'a@example.com'],
  ['a@example.com (work) or b@example.com', 'a@example.com'],
  ['=HYPERLINK("mailto:a@example.com","Write")', 'a@example.com'],
  ['\u00a0o’sample@example.com.\u200b', "o'sample@example.com"],
  ['""a'.repeat(300), undefined],
  ['ann sample@example.com', undefined],
  ['ann,sample@example.com', undefined],
  ['a@mail.example,com', undefined],
])('the address in cell %# is read whole or not at all', (cell, email) => expect(readAddress(cell).email).toBe(email));

test('every row that is left out has its number and a reason', async () => {
  const { lines, skipped } = await read(
    `Name,Email\nAnn,a@example.com\n,\nANN,A@EXAMPLE.COM\nBo,bo@example\nName,Email\n${'x'.repeat(101)},c@example.com
"Di,d@example.com\nEd",e@example.com`,
  );
  expect(lines).toEqual(['2|a@example.com|Ann|||']);
  expect(skipped).toEqual([
    { row: 4, reason: 'a@example.com is already in row 2.' },
    { row: 5, reason: '"bo@example" is not a valid email address.' },
    { row: 6, reason: 'The headings again.' },
    { row: 7, reason: 'First name can have at most 100 characters.' },
    { row: 8, reason: expect.stringContaining('stray quotation mark') },
  ]);
});

test('a title is not taken for headings, nor an address for a name, and a client above the headings is reported', async () => {
  expect((await read('Customer\nEmail\na@example.com')).lines).toEqual(['3|a@example.com||||']);
  expect(await read('Ann,a@example.com\nName,Email\nz@example.com,z@example.com')).toEqual({
    lines: ['3|z@example.com||||'],
    skipped: [{ row: 1, reason: 'Above the row of headings.' }],
  });
});

describe("a practice's own list", () => {
  test('keeps those who share an address or have none, and proposes their households', async () => {
    const { clients, households, skipped } = await readClients(
      Buffer.from(`Last Name,First Name,Email,Spouse,Family
Sample,Ann,home@example.com,,
Sample,Bo,home@example.com,Cy Other,
Other,Cy,none,,
Single,Di,di@example.com,Ed Absent,
Elder,Fay,,,Elders
Elder,Gus,,,elders
Total Farm Services,,,,
Total: 7,,,,`),
    );
    expect(households.map(({ members }) => members.map(({ row }) => row))).toEqual([
      [2, 3, 4],
      [6, 7],
    ]);
    expect([clients.length, clients[3]!.details.notes, skipped]).toEqual([
      7,
      'Spouse: Ed Absent',
      [{ row: 9, reason: 'A total or a footer.' }],
    ]);
  });

  test("takes the first of Google's values in a cell, and only the owner's own labels", async () => {
    const cells = {
      'E-mail 1 - Value': 'a@example.com ::: b@example.com',
      'Phone 1 - Value': '306-555-0101 ::: 306-555-0102',
      Labels: '* myContacts ::: Farm',
    };
    expect((await readOne(cells)).details).toMatchObject({
      email: 'a@example.com',
      phone: '306-555-0101',
      tags: 'Farm',
    });
  });

  test.each<Record<string, string>>([
    { 'S.I.N.': '111 111 111' },
    { 'Client ID': SAMPLE_SIN.replaceAll(' ', '') },
    { Phone: SAMPLE_SIN },
    { Notes: `Her SIN is ${SAMPLE_SIN.replaceAll(' ', '-')}.` },
  ])('keeps no SIN from %j', async (cells) => expect(JSON.stringify(await readOne(cells))).not.toMatch(/286|111/));

  test('keeps what it cannot read in the notes, and says so', async () => {
    const { details, warnings } = await readOne({ Type: 'Retail', Phone: '555', 'Year end': '04/05' });
    expect(details).toMatchObject({
      kind: 'PERSON',
      phone: null,
      yearEnd: null,
      notes: 'Kind: Retail\nPhone: 555\nYear end: 04/05',
    });
    expect(warnings).toHaveLength(3);
  });

  test.each([
    [
      '06-30',
      [
        'June 30',
        'Jun-30',
        '30-Jun',
        '30 juin',
        'June',
        '6',
        '2025-06-30',
        '30/06/2025',
        '6/30/25',
        '45838',
        '20250630',
        'Jun 2025',
      ],
    ],
    ['04-05', ['April 5', '2025-04-05', '2025-04-05 00:00:00']],
    ['02-28', ['February', '28/02']],
    [null, ['04/05', '04/05/2025', 'Dec-25', 'June 31', 'soon', '13', '']],
  ])('reads a year end as %s', (yearEnd, cells) => expect(cells.map(readYearEnd)).toEqual(cells.map(() => yearEnd)));
});

describe('a workbook', () => {
  test('gives rich text, formula results, numbers and links as they show, under the row numbers that show', async () => {
    const rows = `<row r="3">${textCells('Name', 'Notes', 'Email', 'Phone')}</row>
      <row r="5"><c r="A5" t="s"><v>0</v></c><c r="C5" t="str"><f>LOWER(Z5)</f><v>ann@example.com</v></c>
        <c r="D5"><v>3.065550101E9</v></c></row>
      <row r="6">${textCells('Bo Sample', '', 'Write to Bo')}<c r="D6" t="e"><v>#DIV/0!</v></c></row>
      <row r="9"><c r="C9" t="str"><f>HYPERLINK("mailto:cy@example.com","Mail")</f><v>Mail</v></c></row>`;
    const rich = '<r><t>An</t></r><r><rPr><b/></rPr><t xml:space="preserve">n_x000D_Sample</t></r><rPh><t>an</t></rPh>';
    const links = { C5: 'mailto:stale@example.com', C6: 'mailto:bo@example.com' };
    expect((await read(await workbook([{ rows, links }], [rich]))).lines).toEqual([
      '5|ann@example.com|Ann|Sample||3065550101',
      '6|bo@example.com|Bo|Sample||',
      '9|cy@example.com||||',
    ]);
  });

  test('is read from one visible sheet, by preference that of clients, and says which', async () => {
    const list = (name: string, state?: string) => ({
      name,
      state,
      rows: textRows(['Email'], [`${name}@example.com`]),
    });
    const notes = { name: 'Notes', rows: textRows(['Read this first']) };
    expect((await read(await workbook([list('Old', 'hidden'), notes, list('People')]))).lines).toEqual([
      '2|people@example.com||||',
    ]);
    expect(await read(await workbook([list('Suppliers'), list('Clients')]))).toMatchObject({
      lines: ['2|clients@example.com||||'],
      note: expect.stringContaining('Only the sheet "Clients"'),
    });
  });

  test('that unpacks far past its size is refused, whether or not it admits to it', async () => {
    const honest = await workbook([{ rows: ' '.repeat(65 * MIB) }]);
    await expect(read(honest)).rejects.toThrow('unpacks to over 64 MB');
    const lying = Buffer.from(honest);
    // The unpacked size is 22 bytes before the name, in the directory at the end.
    lying.writeUInt32LE(100, lying.lastIndexOf('xl/worksheets/0.xml') - 22);
    await expect(read(lying)).rejects.toThrow('damaged');
    await expect(read(honest.subarray(0, 2000))).rejects.toThrow('damaged');
  });
});

test('10,000 rows are read and 10,001 are refused', async () => {
  const list = (count: number) =>
    `Title\n\nEmail\n${Array.from({ length: count }, (_, n) => `c${n}@example.com\n`).join('')}`;
  expect((await read(list(10_000))).lines).toHaveLength(10_000);
  await expect(read(list(10_001))).rejects.toThrow('more than 10,000 rows');
});

test.each([
  ['', 'is empty'],
  ['BEGIN:VCARD\nVERSION:3.0\nFN:Ann Sample\nEND:VCARD', 'This is a vCard file'],
  ['Sample,Ann,a@example.com', 'needs a row of headings'],
  ['Name,Email\n\n"Ann,a@example.com\nBo,b@example.com', 'Row 3 opens a quotation mark'],
  [Buffer.from('d0cf11e0a1b11ae1', 'hex'), 'Save it as XLSX or CSV'],
  ['%PDF-1.7', 'not a CSV or XLSX file'],
])('%j is refused with its cause', (file, cause) => expect(read(file)).rejects.toThrow(cause));
