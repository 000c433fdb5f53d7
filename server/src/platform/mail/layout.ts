import { brandColour } from '#common/firm/colour';
import { firm, mailingAddress } from '#common/firm/current';
import { picturePath } from '#common/firm/pages';
import { isSampleText } from '#common/firm/samples';
import { escape, MUTED, SANS, SERIF } from '#common/html';
import { fitLogo } from '#common/logos';

/** Mail is built from these and never from markup, so whatever a person typed stays text. */
export type Block =
  | { paragraph: string }
  | { button: string; url: string }
  | { code: string }
  /** Each row is a name, a figure beside it, and an optional line beneath. */
  | { rows: { name: string; value: string; detail?: string }[] }
  | { smallPrint: string; link?: { label: string; url: string } };

export interface MailContent {
  heading: string;
  blocks: Block[];
}

const CELL = 'padding:10px 0;border-top:1px solid #d9d5c7;vertical-align:top';

function blockHtml(block: Block): string {
  if ('paragraph' in block) return `<p style="margin:0 0 16px">${escape(block.paragraph)}</p>`;
  if ('button' in block) {
    const style = `display:inline-block;padding:12px 22px;border-radius:3px;background:${brandColour()};color:#ffffff`;
    return `<p style="margin:24px 0"><a href="${escape(block.url)}" style="${style};font-weight:bold;text-decoration:none">${escape(block.button)}</a></p>`;
  }
  if ('code' in block) {
    return `<p style="margin:0 0 16px;font:bold 22px Consolas,Menlo,monospace;letter-spacing:3px">${escape(block.code)}</p>`;
  }
  if ('rows' in block) {
    const rows = block.rows.map(({ name, value, detail }) => {
      const under = detail ? `<br><span style="${MUTED}">${escape(detail)}</span>` : '';
      return `<tr><td style="${CELL}">${escape(name)}${under}</td><td align="right" style="${CELL};padding-left:16px;min-width:90px">${escape(value)}</td></tr>`;
    });
    return `<table role="presentation" width="100%" cellspacing="0" style="margin:0 0 16px;font-size:15px">${rows.join('')}</table>`;
  }
  const link = block.link
    ? ` <a href="${escape(block.link.url)}" style="color:#1f5a7a">${escape(block.link.label)}</a>`
    : '';
  return `<p style="margin:0 0 12px;${MUTED}">${escape(block.smallPrint)}${link}</p>`;
}

function blockText(block: Block): string {
  if ('paragraph' in block) return block.paragraph;
  if ('button' in block) return `${block.button}:\n${block.url}`;
  if ('code' in block) return `    ${block.code}`;
  if ('rows' in block) {
    return block.rows
      .map(({ name, value, detail }) => `- ${name}: ${value}${detail ? `\n  ${detail}` : ''}`)
      .join('\n');
  }
  return block.link ? `${block.smallPrint}\n${block.link.label}: ${block.link.url}` : block.smallPrint;
}

/** A mail program fetches it from the site, so it waits for the site to have an address. */
function logoRow(): string {
  if (!firm.logo || isSampleText(firm.siteUrl)) return '';
  const { width, height } = fitLogo(firm.logo);
  const image = `<img src="${escape(firm.siteUrl + picturePath(firm.logo.id))}" width="${width}" height="${height}" alt="" style="display:block;border:0">`;
  return `<tr><td style="padding:18px 28px;background:#ffffff">${image}</td></tr>\n`;
}

export function renderMail({ heading, blocks }: MailContent): { html: string; text: string } {
  const footer = `${firm.name}\n${mailingAddress()}\n${firm.phone.display} · ${firm.email}`;
  const html = `<!doctype html>
<html lang="en-CA"><head><meta charset="utf-8"><meta name="viewport" content="width=device-width,initial-scale=1"><title>${escape(heading)}</title></head>
<body style="margin:0;background:#faf8f2">
<table role="presentation" width="100%" cellspacing="0" style="background:#faf8f2"><tr><td align="center" style="padding:24px 12px">
<table role="presentation" width="100%" cellspacing="0" style="max-width:580px;${SANS};font-size:16px;line-height:1.55;color:#14232b;word-break:break-word">
${logoRow()}<tr><td style="padding:18px 28px;border-bottom:4px solid #d9a93f;background:${brandColour()};${SERIF};font-size:20px;color:#faf8f2">${escape(firm.name)}</td></tr>
<tr><td style="padding:28px 28px 16px;background:#ffffff">
<h1 style="margin:0 0 16px;${SERIF};font-size:24px;font-weight:normal;line-height:1.25">${escape(heading)}</h1>
${blocks.map(blockHtml).join('\n')}
</td></tr>
<tr><td style="padding:16px 28px;border-top:1px solid #d9d5c7;${MUTED}">${escape(footer)}</td></tr>
</table></td></tr></table>
</body></html>`;
  return { html, text: `${[heading, ...blocks.map(blockText), `-- \n${footer}`].join('\n\n')}\n` };
}
