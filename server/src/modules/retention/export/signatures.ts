import { plainTitle } from '#common/returns/kinds';
import { capacityInWords, identityMethodLabels } from '#common/signing';
import { displayName, plural } from '#common/text';
import { formatDateTime, formatDay } from '#common/time';
import { currentDeliveries, Delivery, isStillHeld } from '../../delivery';
import { IdentityCheck, SignatureRequest, SignatureStatus, Signer } from '../../signing';
import { type Entry, type Section, textOf } from './section';

function outcomeOf({ signedAt, declinedAt, declineReason }: Signer, withReason: boolean): string {
  if (signedAt) return `signed ${formatDateTime(signedAt)}`;
  return declinedAt
    ? `declined ${formatDateTime(declinedAt)}${withReason ? `: ${declineReason}` : ''}`
    : 'has not signed';
}

/** The originals and the signed files are among the documents. */
export const signatures: Section = async ({ platform, em, client, reader }) => {
  const where = { client, ...(!reader.isAdmin && { state: { $ne: SignatureStatus.CANCELLED } }) };
  const requests = await em.find(SignatureRequest, where, { orderBy: { createdAt: 'asc' }, populate: ['signedFile'] });
  if (requests.length === 0) return [];
  const signers = await em.find(Signer, { request: requests }, { orderBy: { position: 'asc' } });
  const checks = reader.isAdmin ? await em.find(IdentityCheck, { client }, { orderBy: { recordedAt: 'asc' } }) : [];
  const lines = requests.flatMap((request) => [
    `${request.title}: ${request.statusAt(platform.clock.now()).toLowerCase()}`,
    `   Sent ${formatDateTime(request.createdAt)} by ${request.sentByName}`,
    ...signers
      .filter((signer) => signer.request === request)
      .map(
        (signer) =>
          `   ${[signer.name, capacityInWords(signer, displayName(client)), outcomeOf(signer, reader.isAdmin)].filter(Boolean).join(', ')}`,
      ),
    request.signedFile && `   Signed copy: ${request.signedFile.name}`,
    '',
  ]);
  const identities = checks.map(
    ({ name, method, note, verifiedOn, recordedBy }) =>
      `Identity of ${name}: ${[identityMethodLabels[method], note, formatDay(verifiedOn), `recorded by ${recordedBy}`].filter(Boolean).join('; ')}`,
  );
  return [
    {
      folder: [],
      name: 'Signatures.txt',
      about: plural(requests.length, 'signature request'),
      text: textOf([...lines, ...identities]),
    },
  ];
};

const HELD = 'The full copy is held until our invoice is paid.';

/** A client's copy names what is held for payment, so that it does not pass for complete. */
export const deliveries: Section = async ({ em, client, reader }) => {
  const where = { $and: [{ client }, reader.isAdmin ? {} : currentDeliveries()] };
  const rows = await em.find(Delivery, where, { populate: ['taxReturn', 'file'], orderBy: { sentAt: 'asc' } });
  if (rows.length === 0) return [];
  const lines = rows.map(
    ({ taxReturn, file, sentAt, isReplaced }) =>
      `${plainTitle(taxReturn)}: ${file.name}, ${formatDateTime(sentAt)}${isReplaced ? ', since replaced' : ''}`,
  );
  const held = reader.isAdmin ? [] : rows.filter(isStillHeld);
  return [
    { folder: [], name: 'Deliveries.txt', about: plural(rows.length, 'finished PDF'), text: textOf(lines) },
    ...held.map(({ file, taxReturn }): Entry => ({
      folder: ['Documents', String(taxReturn.taxYear)],
      name: file.name,
      about: plainTitle(taxReturn),
      leftOut: HELD,
    })),
  ];
};
