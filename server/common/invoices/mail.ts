import { formatSize } from '../files/size';
import { SPRUCE } from '../firm/settings';
import { escape, MUTED, SANS, SERIF } from '../html';
import { fitLogo, type Size } from '../logos';
import { formatDay } from '../time';
import type { InvoiceDocument } from './document';
import { type Line, type Wording, wordingOf } from './wording';

export interface Enclosures {
  logo?: Size & { src: string };
  /** With a link, the file is too large for a mailbox. */
  attachment?: { name: string; size: number; link?: { url: string; expiresOn: string } };
}

const TABLE = 'role="presentation" width="100%" cellspacing="0" cellpadding="0"';
const LABEL = 'font-size:11px;font-weight:bold;letter-spacing:1px;text-transform:uppercase;color:#4a5a61';
const FIGURE = 'padding-left:16px;white-space:nowrap';
const RULED = 'padding:9px 0;border-bottom:1px solid #d9d5c7';
const DOUBLE_RULED = 'padding:12px 0;border-bottom:3px double #14232b;font-size:18px;font-weight:bold';

function row([label, value]: Line, style: string): string {
  return `<tr><td style="${style}">${escape(label)}</td><td align="right" style="${style};${FIGURE}">${escape(value)}</td></tr>`;
}

function letterhead({ supplier, colour = SPRUCE }: InvoiceDocument, { logo }: Enclosures): string {
  const name = `<div style="${SERIF};font-size:20px;color:${colour}">${escape(supplier.name)}</div>`;
  const address = `<div style="${MUTED}">${escape(supplier.address.join(', '))}</div>`;
  if (!logo) return name + address;
  const { width, height } = fitLogo(logo);
  const image = `<img src="${escape(logo.src)}" width="${width}" height="${height}" alt="" style="display:block;margin:0 0 14px;border:0">`;
  return image + name + address;
}

function enclosureNote({ title }: Wording, { attachment }: Enclosures): string {
  const pdf = `A PDF of this ${title.toLowerCase()} is attached`;
  if (!attachment) return `${pdf}.`;
  const file = `${attachment.name} (${formatSize(attachment.size)})`;
  if (!attachment.link) return `${pdf}, along with ${file}.`;
  return `${pdf}. ${file} is too large for email, so please download it before ${formatDay(attachment.link.expiresOn)}.`;
}

function closingHtml({ cardLink }: InvoiceDocument, { closing }: Wording): string {
  const [words, url] = [escape(closing.text), escape(cardLink ?? '')];
  if (!url || !words.endsWith(url)) return words;
  return `${words.slice(0, -url.length)}<a href="${url}" style="color:#1f5a7a;font-weight:bold">${url}</a>`;
}

function html(document: InvoiceDocument, wording: Wording, enclosures: Enclosures): string {
  const { clientName, clientEmail, clientAddress, paid } = document;
  const link = enclosures.attachment?.link;
  const facts = wording.facts.map(
    ([label, value]) =>
      `<tr><td style="padding:2px 16px 2px 0;width:120px;color:#4a5a61">${escape(label)}</td><td>${escape(value)}</td></tr>`,
  );
  const quiet = (words: string | null): string =>
    words ? `<div style="padding-top:4px;font-size:14px;color:#4a5a61">${escape(words)}</div>` : '';
  const items = wording.items.map(
    ({ name, detail, amount }) =>
      `<tr><td style="${RULED}"><b>${escape(name)}</b>${quiet(detail)}</td><td align="right" valign="top" style="${RULED};${FIGURE}">${amount}</td></tr>`,
  );
  const remark = wording.remark ? `<tr><td colspan="2" style="${RULED}">${quiet(wording.remark)}</td></tr>` : '';
  const download = link
    ? `<p style="margin:8px 0 0"><a href="${escape(link.url)}" style="color:#1f5a7a;font-weight:bold">Download the attachment</a></p>`
    : '';
  return `<!doctype html>
<html lang="en-CA"><head><meta charset="utf-8"><meta name="viewport" content="width=device-width,initial-scale=1"><title>${escape(wording.subject)}</title></head>
<body style="margin:0;background:#faf8f2">
<table ${TABLE} style="background:#faf8f2"><tr><td align="center" style="padding:16px 10px">
<table ${TABLE} style="max-width:600px;${SANS};font-size:15px;line-height:1.5;color:#14232b;word-break:break-word">
<tr><td style="padding:26px 24px 20px;border-top:6px solid ${document.colour ?? SPRUCE};border-bottom:2px solid #d9a93f;background:#ffffff">${letterhead(document, enclosures)}</td></tr>
<tr><td style="padding:24px;background:#ffffff">
<h1 style="margin:0 0 10px;${SERIF};font-size:30px;font-weight:normal;line-height:1.2">${wording.title}</h1>
<table ${TABLE} style="font-size:15px">${facts.join('')}</table>
<div style="margin:20px 0 2px;${LABEL}">Bill to</div>
<div style="font-weight:bold">${escape(clientName)}</div>
<div style="color:#4a5a61">${escape([clientAddress, clientEmail].filter(Boolean).join('\n'))}</div>
<table ${TABLE} style="margin:20px 0 24px;font-size:15px">
${row(['Service', 'Amount'], `padding:0 0 6px;border-bottom:2px solid #14232b;${LABEL}`)}
${items.join('\n')}${remark}
${wording.sums.map((line) => row(line, RULED)).join('\n')}
${row(wording.due, DOUBLE_RULED)}
</table>
<table ${TABLE} style="font-size:15px"><tr><td style="padding:14px 16px;border-left:4px solid ${paid ? '#1e6b41' : '#d9a93f'};background:#faf8f2"><b>${wording.closing.heading}</b><br>${closingHtml(document, wording)}</td></tr></table>
<p style="margin:20px 0 0">${escape(enclosureNote(wording, enclosures))}</p>${download}
</td></tr>
<tr><td style="padding:16px 24px;border-top:1px solid #d9d5c7;${MUTED}">${escape(`${wording.thanks}\n${wording.registrations}`)}</td></tr>
</table></td></tr></table>
</body></html>`;
}

function text(document: InvoiceDocument, wording: Wording, enclosures: Enclosures): string {
  const { supplier, clientName, clientEmail, clientAddress } = document;
  const lines = (rows: Line[]): string[] => rows.map((line) => line.join(': '));
  const paragraphs = [
    [wording.subject],
    [...lines(wording.facts), `Bill to: ${clientName}${clientEmail && ` (${clientEmail})`}`, clientAddress],
    [...wording.items.flatMap(({ name, amount, detail }) => [`${name}: ${amount}`, detail]), wording.remark],
    lines([...wording.sums, wording.due]),
    [wording.closing.heading, wording.closing.text],
    [enclosureNote(wording, enclosures), enclosures.attachment?.link?.url],
    [wording.thanks],
    ['-- ', supplier.name, supplier.address.join(', '), wording.registrations],
  ];
  return `${paragraphs.map((paragraph) => paragraph.filter(Boolean).join('\n')).join('\n\n')}\n`;
}

/** The mail that carries an invoice. The form's preview calls this too, so the two cannot differ. */
export function invoiceMail(
  document: InvoiceDocument,
  enclosures: Enclosures,
): { subject: string; html: string; text: string } {
  const wording = wordingOf(document);
  return {
    subject: wording.subject,
    html: html(document, wording, enclosures),
    text: text(document, wording, enclosures),
  };
}
