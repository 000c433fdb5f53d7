import { expect, test } from 'vitest';
import { priced, unpriced } from '#common/invoices/lines';
import { draftDocument } from '#common/invoices/document';
import { figuresOf } from '#common/invoices/figures';
import { sumsOf } from '#common/invoices/wording';
import { dayOf } from '#common/time';
import { invoiceSchema } from '#common/validation/invoice';
import { runsInOrder } from '../../server/src/platform/pdf/direction';
import { openFont, unprintableIn } from '../../server/src/platform/pdf/fonts';
import { renderPdf } from '../../server/src/modules/billing/pdf/render';
import { invoiceInput, readPdf } from '../support/invoices';

async function pdfOf(details: object) {
  const request = invoiceSchema.parse(invoiceInput({ includeDescription: true, ...details }));
  return readPdf(await renderPdf(draftDocument(request, request.invoiceNumber ?? 'INV-0001', '2026-04-01'), null));
}

test('each tax is rounded once, on the price before tax, and a deposit shows as paid', () => {
  expect(sumsOf(figuresOf({ invoiceAmount: 10_010, deposit: 6112, gst: true, pst: true }))).toEqual([
    ['Subtotal', '$100.10'],
    ['GST (5%)', '$5.01'],
    ['PST (6%)', '$6.01'],
    ['Total', '$111.12'],
    ['Paid', '($61.12)'],
  ]);
});

test('the invoice date turns at midnight in Saskatchewan', () => {
  expect([dayOf('2026-05-01T05:59:59Z'), dayOf('2026-05-01T06:00:00Z')]).toEqual(['2026-04-30', '2026-05-01']);
});

test('the PDF sets Vietnamese, French, Polish, Ukrainian and Cree, and names what it cannot', async () => {
  const words = 'Nguyễn Đặng, Côté Œuvre, Łódź Żółć, Ґудзь Їжак, ᓀᐦᐃᔭᐍᐏᐣ nēhiyawēwin';
  expect(await unprintableIn(`${words}\n陳 ក`)).toEqual(['ក']);
  const { text } = await pdfOf({ clientName: 'ᒥᓵᐢᑲᐧᑑᒥᓈᐦᐠ Sample ក', description: words });
  expect(text).toContain('ᒥᓵᐢᑲᐧᑑᒥᓈᐦᐠ Sample [U+1780]');
  expect(text).toContain(words);
});

test('a name prints in Chinese, Korean, Arabic, Gurmukhi and the other common scripts', async () => {
  const names = '陳大文 张伟 김민준 やまだ محمد ਹਰਮਨ कमल கமல કમલ কমল שרה สมชาย ሰላም';
  expect(await unprintableIn(names)).toEqual([]);
  const { text } = await pdfOf({ clientName: '陳大文', description: names });
  for (const name of names.split(' ')) expect(text).toContain(name);
});

test('letters that join are shaped together, and not set one by one', async () => {
  for (const name of ['ਹਰਪ੍ਰੀਤ', 'ਸਿੰਘ', 'ਗੁਰਿੰਦਰ', 'ਕੌਰ', 'श्रीनिवास', 'শ্রীকান্ত', 'પ્રિયા', 'முருகன்', 'مُحَمَّد']) {
    await unprintableIn(name);
    const [run, ...more] = runsInOrder(name, 'bold');
    const glyphs = openFont(run!.font).layout(name).glyphs;
    expect([more, glyphs.filter(({ id, codePoints }) => id === 0 || codePoints.includes(0x25cc))], name).toEqual([
      [],
      [],
    ]);
  }
});

test('right-to-left words run from the right, around Latin words, brackets and digits', async () => {
  const order = async (text: string) => {
    await unprintableIn(text);
    return runsInOrder(text, 'regular').map((run) => run.text);
  };
  expect(await order('Sample محمد علي Ltd.')).toEqual(['Sample ', 'علي', ' ', 'محمد', ' Ltd.']);
  expect((await order('شركة (نور) 25')).join('')).toBe('25 (نور) شركة');
});

test('each line is rounded half up, and each tax is taken once on the sum of its lines', () => {
  const line = (quantity: number, unitPrice: number, gst: boolean, pst: boolean) => ({
    description: 'Work',
    quantity,
    unitPrice,
    gst,
    pst,
  });
  const lines = [
    line(1.15, 10, true, true),
    line(1, 10, true, false),
    line(1, 10, true, false),
    line(2.5, 1001, false, false),
  ];
  const amounts = { invoiceAmount: null, amountDue: null, deposit: null, gst: false, pst: false, lines };
  const figures = figuresOf(amounts);
  expect(figures.lines!.map(({ amount }) => amount)).toEqual([12, 10, 10, 2503]);
  expect(figures).toMatchObject({ subtotal: 2535, taxes: [{ cents: 2 }, { cents: 1 }], total: 2538 });
  const discounted = figuresOf({
    ...amounts,
    lines: [line(1, 20_000, true, true), line(1, 5000, true, false)],
    discountPercent: 10,
  });
  expect(discounted).toMatchObject({ subtotal: 22_500, taxes: [{ cents: 1125 }, { cents: 1080 }] });
});

test('no pairing of letter and accent stops the PDF', async () => {
  const marks = Array.from({ length: 0x70 }, (_, index) => String.fromCodePoint(0x300 + index));
  const description = [...'aŁґᐃ1ɂ'].flatMap((letter) => marks.map((mark) => letter + mark + marks[1])).join(' ');
  expect((await pdfOf({ description })).text).toContain('Amount due');
});

test('the longest text wraps within the margins, over pages, and loses nothing', async () => {
  const lines = Array.from({ length: 70 }, (_, index) => `Item ${index}: reconciled the accounts for the month`);
  const description = [...lines, 'x'.repeat(400)].join('\n');
  const pdf = await pdfOf({ description, clientName: 'W'.repeat(200), invoiceNumber: 'M'.repeat(40), gst: true });
  expect(pdf.pages).toBe(3);
  for (const line of lines) expect(pdf.text).toContain(line);
  expect(pdf.text.match(/W/g)).toHaveLength(200);
  expect(pdf.right).toBeLessThan(553);
  expect(pdf.lowest).toBeGreaterThan(30);
});

test('a copy of an invoice has its discount as a percentage again', () => {
  const items = [true, false].map((pst) => ({ description: 'Work', quantity: 2.25, unitPrice: 8550, gst: true, pst }));
  expect(unpriced(priced(items, 12.5))).toMatchObject({ items, discountPercent: 12.5 });
  const typed = priced([
    ...items,
    { ...items[0]!, description: 'Discount, 10% of last year', quantity: 1, unitPrice: -500 },
  ]);
  expect(unpriced(typed)).toEqual({ items: typed });
});
