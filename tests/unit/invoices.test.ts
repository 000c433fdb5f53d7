import { expect, test } from 'vitest';
import { draftDocument } from '#common/invoices/document';
import { figuresOf } from '#common/invoices/figures';
import { sumsOf } from '#common/invoices/wording';
import { dayOf } from '#common/time';
import { invoiceSchema } from '#common/validation/invoice';
import { unprintableIn } from '../../server/src/modules/billing/pdf/fonts';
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
  expect(unprintableIn(`${words}\n陳 🌾`)).toEqual(['陳', '🌾']);
  const { text } = await pdfOf({ clientName: 'ᒥᓵᐢᑲᐧᑑᒥᓈᐦᐠ Sample 陳', description: words });
  expect(text).toContain('ᒥᓵᐢᑲᐧᑑᒥᓈᐦᐠ Sample [U+9673]');
  expect(text).toContain(words);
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
