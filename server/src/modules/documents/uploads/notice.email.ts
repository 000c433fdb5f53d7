import { categoryLabels } from '#common/files/categories';
import { formatSize } from '#common/files/size';
import { besideName, displayName, plural } from '#common/text';
import type { Client } from '../../clients';
import { type Account, toPerson } from '../../identity';
import { type Draft, mailKind } from '../../mail';
import { ClientFile } from '../files/file.entity';

/** It is about one file of the batch, whose row stays even if it is withdrawn. */
export const NEW_FILES = mailKind({
  name: 'new-files',
  async judge(mail) {
    const file = await mail.em.findOne(ClientFile, { id: mail.aboutId });
    const left =
      file &&
      (await mail.em.count(ClientFile, {
        owner: mail.clientId ?? file.owner,
        batchId: file.batchId,
        state: 'received',
        staffOnly: false,
      }));
    return left ? toPerson(mail) : { moot: 'The files were withdrawn.' };
  },
});

interface Batch {
  owner: Client;
  files: ClientFile[];
  /** How many of the batch's files have not arrived. */
  missing: number;
  appUrl: string;
}

export function batchNoticeMail(to: Account, { owner, files, missing, appUrl }: Batch): Draft {
  const subject = `${plural(files.length, 'new file')} from ${displayName(owner)}`;
  const facts = besideName(owner, 'companyName', 'email');
  const notes = new Set(files.flatMap((file) => file.notes ?? []));
  const rows = files.map(({ name, size, category, taxYear }) => ({
    name,
    value: formatSize(size),
    detail: [categoryLabels[category], taxYear].filter(Boolean).join(', '),
  }));
  const unfinished = `${plural(missing, 'more file')} in this batch ${missing === 1 ? 'has' : 'have'} not arrived. You will get another notice if that changes.`;
  return {
    kind: NEW_FILES,
    to,
    about: files[0]?.id,
    subject,
    heading: subject,
    blocks: [
      ...(facts ? [{ paragraph: facts }] : []),
      { rows },
      ...[...notes].map((note) => ({ paragraph: `Notes: ${note}` })),
      ...(missing > 0 ? [{ paragraph: unfinished }] : []),
      { button: 'Open the inbox', url: `${appUrl}/client-portal?tab=admin&panel=inbox&client=${owner.id}` },
    ],
  };
}
