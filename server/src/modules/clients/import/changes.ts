import type { Change } from '#common/edits';
import { CLIENT_FIELDS, type ClientDetails, clientLabels, tagLine, tagsIn } from '#common/validation/client';
import { textOf } from '../detail-text';
import { codeKey } from './matching';
import type { Listed } from './read-row';
import type { Known } from './standing';

/** A blank cell clears nothing, and tags and notes only grow. */
function wanted(key: keyof ClientDetails, { details, statedKind }: Listed, client: Known): string | null {
  const now = textOf(client, key);
  if (key === 'kind') return statedKind ?? now;
  if (key === 'code' && codeKey(details.code) === codeKey(now)) return now;
  if (key === 'tags') return tagLine(tagsIn(tagLine([...client.tags, details.tags ?? '']))) || null;
  if (key !== 'notes') return details[key] ?? now;
  const added = details.notes?.split('\n').filter((line) => !now?.includes(line)) ?? [];
  return [now, ...added].filter(Boolean).join('\n') || null;
}

/** What a row would change about its client, and why it changes no more. */
export function changesFor(row: Listed, client: Known): { changes: Change[]; warnings: string[] } {
  const [changes, warnings]: [Change[], string[]] = [[], []];
  for (const key of CLIENT_FIELDS) {
    const [label, from, to] = [clientLabels[key], textOf(client, key), wanted(key, row, client)];
    if (from === to) continue;
    if (client.edits.some((edit) => edit.key === key && edit.from === to))
      warnings.push(`${label} was corrected in the portal, and stays as it is.`);
    else changes.push({ key, label, from, to });
  }
  const { email } = row.details;
  if (!email || email === client.email) return { changes, warnings };
  if (client.formerEmails.includes(email))
    warnings.push(`${email} was replaced in the portal, and is not brought back.`);
  else if (client.addressSignsIn)
    warnings.push(`They sign in as ${client.email}. To make that ${email}, use Change email on their page.`);
  else changes.push({ key: 'email', label: 'Email', from: client.email || null, to: email });
  return { changes, warnings };
}
