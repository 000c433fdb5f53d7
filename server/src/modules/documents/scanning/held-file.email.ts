import { firm } from '#common/firm/current';
import { displayName } from '#common/text';
import { type Account, toPerson } from '../../identity';
import { type Draft, mailKind } from '../../mail';
import { greeting } from '../../notify';
import { ClientFile } from '../files/file.entity';

const HELD_FILE = mailKind({
  name: 'held-file',
  async judge(mail) {
    const theirs = { id: mail.aboutId, ...(mail.clientId && { owner: mail.clientId }) };
    const held = await mail.em.count(ClientFile, { ...theirs, state: 'received', scanFinding: { $ne: null } });
    return held ? toPerson(mail) : { moot: 'The file is no longer held.' };
  },
});

const isInfected = (file: ClientFile): boolean => file.scanVerdict === 'infected';

const outcome = (file: ClientFile): string => (isInfected(file) ? 'was quarantined' : 'could not be scanned');

export function heldFileStaffMail(to: Account, file: ClientFile, appUrl: string): Draft {
  const subject = `A file ${file.fromFirm ? 'for' : 'from'} ${displayName(file.owner)} ${outcome(file)}`;
  const advice = isInfected(file)
    ? 'The computer that sent it should be checked for viruses.'
    : "It may be protected by a password, or be past the scanner's size limits.";
  return {
    kind: HELD_FILE,
    to,
    about: file.id,
    subject,
    heading: subject,
    blocks: [
      { rows: [{ name: file.name, value: isInfected(file) ? 'Quarantined' : 'Held', detail: file.scanFinding ?? '' }] },
      {
        paragraph: `Nobody can open it. ${advice} If the scanner was wrong, open the file in the inbox and choose Scan again.`,
      },
      { button: 'Open the inbox', url: `${appUrl}/client-portal?tab=admin&panel=inbox&client=${file.owner.id}` },
    ],
  };
}

function explain(file: ClientFile): string {
  // Names no file of the firm's: one that went to the wrong client can be taken back, and a mail cannot.
  if (file.fromFirm) return 'Our virus scanner has held a file that we added to your portal. Our staff have been told.';
  return isInfected(file)
    ? `Our virus scanner flagged "${file.name}", so we cannot open it. Please check your device for viruses, then send a fresh copy.`
    : `Our virus scanner could not read all of "${file.name}", so we cannot open it. Please send it again without a password, or in smaller parts.`;
}

export function heldFileClientMail(to: Account, file: ClientFile, appUrl: string): Draft {
  const subject = `A file ${file.fromFirm ? 'from your accountant' : 'that you sent'} ${outcome(file)}`;
  return {
    kind: HELD_FILE,
    to,
    about: file.id,
    subject,
    heading: subject,
    blocks: [
      ...greeting(to, file.owner),
      { paragraph: explain(file) },
      { paragraph: `If you have questions, call us at ${firm.phone.display}.` },
      { button: 'See your files', url: `${appUrl}/client-portal?tab=files` },
    ],
  };
}
