import { firm } from '#common/firm/current';
import { plural } from '#common/text';
import type { Client } from '../../clients';
import type { Account } from '../../identity';
import type { Draft } from '../../mail';
import { greeting } from '../../notify';
import type { ClientFile } from '../files/file.entity';
import { NEW_FILES } from './notice.email';

/** Names no file: one that went to the wrong client can be taken back, and a mail cannot. */
export function returnedFilesMail(to: Account, client: Client, files: ClientFile[], appUrl: string): Draft {
  const count = files.length;
  const subject = `${plural(count, 'new file')} from your accountant`;
  return {
    kind: NEW_FILES,
    to,
    about: files[0]?.id,
    subject,
    heading: subject,
    blocks: [
      ...greeting(to, client),
      { paragraph: `${firm.name} has added ${plural(count, 'file')} to your client portal.` },
      { button: 'See your files', url: `${appUrl}/client-portal?tab=files` },
    ],
  };
}
