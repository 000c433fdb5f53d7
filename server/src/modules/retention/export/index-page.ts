import { escape } from '#common/html';
import { formatDate } from '#common/time';
import type { Entry } from './section';

const STYLE = `body{max-width:900px;margin:32px auto;padding:0 16px;font:16px/1.5 Helvetica,Arial,sans-serif;color:#14232b}
h1,h2{font-family:Georgia,serif;font-weight:normal}h2{margin:32px 0 8px}a{color:#1f5a7a}
table{width:100%;border-collapse:collapse}td{padding:8px 12px 8px 0;border-top:1px solid #d9d5c7;vertical-align:top;overflow-wrap:anywhere}
td:first-child{width:40%}td:last-child{width:7em;padding-right:0;text-align:right}small{display:block;color:#4a5a61}
@media(max-width:600px){td{display:block;width:auto!important;text-align:left!important}td+td{padding-top:0;border:0}td:empty{display:none}}`;

export interface Placed {
  path: string;
  entry: Entry;
}

function rowFor({ path, entry }: Placed): string {
  const name = escape(path.slice(path.lastIndexOf('/') + 1));
  const href = escape(path.split('/').map(encodeURIComponent).join('/'));
  const link =
    'leftOut' in entry
      ? `${name}<br><strong>Left out.</strong> ${escape(entry.leftOut)}`
      : `<a href="./${href}">${name}</a>`;
  const hash = entry.sha256 ? `<small>Digital fingerprint: ${entry.sha256}</small>` : '';
  return `<tr><td>${link}</td><td>${escape(entry.about)}${hash}</td><td>${entry.date ? formatDate(entry.date) : ''}</td></tr>`;
}

/** A page that opens from the unpacked folder, with no network, and links to every file. */
export function indexPage(title: string, introduction: string, placed: Placed[]): string {
  const folderOf = ({ entry }: Placed): string => entry.folder.join(', ');
  const tables = [...new Set(placed.map(folderOf))].map((folder) => {
    const rows = placed.filter((each) => folderOf(each) === folder).map(rowFor);
    return `${folder && `<h2>${escape(folder)}</h2>`}\n<table>\n${rows.join('\n')}\n</table>`;
  });
  return `<!doctype html>
<html lang="en-CA"><head><meta charset="utf-8"><meta name="viewport" content="width=device-width,initial-scale=1">
<title>${escape(title)}</title><style>${STYLE}</style></head>
<body><h1>${escape(title)}</h1><p>${escape(introduction)}</p>
${tables.join('\n')}
</body></html>
`;
}
