import { centsIn, dayIn, type Movement, Unreadable } from './cells';

const ENTITIES: Record<string, string> = { amp: '&', lt: '<', gt: '>', quot: '"', apos: "'" };

/** OFX 1 is SGML whose values have no closing tag, and OFX 2 is XML. In both, a value runs to the next tag. */
function valueOf(text: string, tag: string): string {
  const value = new RegExp(`<${tag}>([^<]*)`, 'i').exec(text)?.[1] ?? '';
  return value.trim().replace(/&(amp|lt|gt|quot|apos);/g, (all, name: string) => ENTITIES[name] ?? all);
}

export function readOfx(text: string): Movement[] {
  if (!/<\/OFX>/i.test(text)) throw new Unreadable('This file stops part way. Download it from the bank again.');
  const accounts = text
    .split(/<STMTRS>/i)
    .slice(1)
    .map((account) => account.split(/<\/STMTRS>/i)[0] ?? '');
  const inDollars = accounts.filter((account) => ['CAD', ''].includes(valueOf(account, 'CURDEF').toUpperCase()));
  if (inDollars.length === 0) throw new Unreadable('This file has no bank account in Canadian dollars.');
  return inDollars
    .flatMap((account) => account.split(/<STMTTRN>/i).slice(1))
    .map((entry, at) => {
      const day = dayIn(valueOf(entry, 'DTPOSTED').slice(0, 8), 'YMD');
      const amount = centsIn(valueOf(entry, 'TRNAMT').replace(/([.,]\d\d)0+$/, '$1'));
      if (!day || amount === null)
        throw new Unreadable(`Transaction ${at + 1} has no date or amount that can be read.`);
      return { day, amount, description: [...new Set([valueOf(entry, 'NAME'), valueOf(entry, 'MEMO')])].join(' ') };
    });
}
