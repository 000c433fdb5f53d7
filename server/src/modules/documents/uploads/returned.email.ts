import { firm } from '#common/firm/current';
import { plural } from '#common/text';
import type { Account } from '../../identity';
import type { Draft } from '../../mail';
import type { ClientFile } from '../files/file.entity';
import { NEW_FILES } from './notice.email';

/** Names no file: one that went to the wrong client can be taken back, and a mail cannot. */
export function returnedFilesMail(client: Account, files: ClientFile[], appUrl: string): Draft {
  const [count, { firstName }] = [files.length, client];
  const subject = `${plural(count, 'new file')} from your accountant`;
  return {
    kind: NEW_FILES,
    to: client,
    about: files[0]?.id,
    subject,
    heading: subject,
    blocks: [
      { paragraph: firstName ? `Hello ${firstName},` : 'Hello,' },
      { paragraph: `${firm.name} has added ${plural(count, 'file')} to your client portal.` },
      { button: 'See your files', url: `${appUrl}/client-portal?tab=files` },
    ],
  };
}
