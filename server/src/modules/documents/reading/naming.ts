import { extensionOf } from '#common/file-types';
import { type Slip, slipTitle } from '#common/files/slips';
import { foldForSearch, listed } from '#common/text';

const MOST_KINDS = 4;

const MACHINE_WORDS =
  /img|image|photo|pic(?:ture)?|dsc[fn]?|pxl|mvimg|dcim|scanned|scan(?:ner)?|cam|adobe|document|doc|file|untitled|download|screen ?shot|whatsapp|signal|page|jan|feb|mar|apr|may|ju[nl]|aug|sep|oct|nov|dec|\b(?:at|[ap]m)\b|[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}/g;

/** Whether a camera or a scanner chose the name, which then tells a person nothing: IMG_0001, or Scan 2026-03-02. */
export function isMachineName(name: string): boolean {
  const left = foldForSearch(name.replace(/\.[^.]*$/, '')).replace(MACHINE_WORDS, '');
  return !/\p{L}{3}|\bt\d/u.test(left.replaceAll('_', ' '));
}

/** The value that all of them have, if they agree. */
export function shared<Key extends keyof Slip>(slips: Slip[], key: Key): Slip[Key] | null {
  return new Set(slips.map((slip) => slip[key])).size === 1 ? (slips[0]?.[key] ?? null) : null;
}

/** A file's name from its slips: "2026 T4 – Sample Potash Ltd.pdf", or "2026 T3 and T5 – Sample Bank.pdf". */
export function nameFor(slips: Slip[], hasMore: boolean, before: string): string {
  const taxYear = shared(slips, 'taxYear');
  const kinds = [...new Set(slips.map((slip) => (taxYear ? slip.kind : `${slip.taxYear} ${slip.kind}`)))];
  const named = kinds.slice(0, MOST_KINDS);
  const isAll = !hasMore && named.length === kinds.length;
  const kind =
    isAll && kinds.length === 1 && slips.length > 1
      ? `${kinds[0]}, ${slips.length} slips`
      : listed(isAll ? named : [...named, 'more']);
  const title = slipTitle({ kind, taxYear, issuer: hasMore ? null : shared(slips, 'issuer') });
  return `${title.replace(/[\\/]/g, '-').replace(/[. ]+$/, '')}.${extensionOf(before)}`;
}
