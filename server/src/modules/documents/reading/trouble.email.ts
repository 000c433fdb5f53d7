import { problemWords } from '#common/files/slips';
import { displayName } from '#common/text';
import type { Client } from '../../clients';
import { type Account, toPerson } from '../../identity';
import { type Draft, mailKind } from '../../mail';
import { greeting } from '../../notify';
import { ClientFile, TROUBLED } from '../files/file.entity';

const TROUBLED_FILES = mailKind({
  name: 'troubled-files',
  async judge(mail) {
    const left = await mail.em.count(ClientFile, { owner: mail.clientId, ...TROUBLED });
    return left ? toPerson(mail) : { moot: 'The files have been seen to.' };
  },
});

const some = ({ length }: unknown[]): string => (length === 1 ? 'a file' : `${length} files`);

const DOUBTS = { YEAR: 'It seems to be for another year.', PERSON: 'It seems to be someone else’s.' };

/** It has the names that the sender gave, and nothing that was read from inside. */
export function troubleClientMail(to: Account, client: Client, files: ClientFile[], appUrl: string): Draft {
  const subject = `Please check ${some(files)} that you sent`;
  const rows = files.map(({ originalName, name, problem, doubt }) => ({
    name: originalName ?? name,
    value: problem ? problemWords[problem].mark : 'Please check',
    detail: problem ? problemWords[problem].advice : DOUBTS[doubt ?? 'YEAR'],
  }));
  return {
    kind: TROUBLED_FILES,
    to,
    subject,
    heading: subject,
    blocks: [...greeting(to, client), { rows }, { button: 'See your files', url: `${appUrl}/client-portal?tab=files` }],
  };
}

export function troubleStaffMail(to: Account, client: Client, files: ClientFile[], appUrl: string): Draft {
  const subject = `We cannot open ${some(files)} from ${displayName(client)}`;
  return {
    kind: TROUBLED_FILES,
    to,
    subject,
    heading: subject,
    blocks: [
      { rows: files.map(({ name, problem }) => ({ name, value: problemWords[problem ?? 'DAMAGED'].mark })) },
      { paragraph: 'Each is kept as it came. The portal asks the client for its password, or for another copy.' },
      { button: 'Open the inbox', url: `${appUrl}/client-portal?tab=admin&panel=inbox&client=${client.id}` },
    ],
  };
}
