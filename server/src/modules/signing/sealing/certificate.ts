import { createHash } from 'node:crypto';
import { firm } from '#common/firm/current';
import { capacityInWords, capacityLabels, formatPages, identityMethodLabels } from '#common/signing';
import { plural } from '#common/text';
import { COLORS, LEFT, RIGHT, type Sheet } from '../../../platform/pdf/sheet';
import type { Evidence } from '../signers/signer.entity';
import { momentOf, STYLES } from './paper';
import type { Signature, Signed } from './signed';

const LABEL_WIDTH = 112;

type Facts = Record<string, string | null | undefined | false>;

function section(sheet: Sheet, heading: string, facts: Facts): void {
  sheet.need(90);
  sheet.y += 12;
  sheet.rule(COLORS.rule, 0.75);
  sheet.y += 5;
  sheet.paragraph(heading, STYLES.heading, LEFT, RIGHT - LEFT);
  for (const [label, value] of Object.entries(facts)) {
    if (!value) continue;
    sheet.need(26);
    sheet.put(label, STYLES.label, LEFT);
    sheet.paragraph(value, STYLES.fact, LEFT + LABEL_WIDTH, RIGHT - LEFT - LABEL_WIDTH);
  }
}

function howSigned({ method, witness, signedOn }: Evidence): string {
  return {
    PASSWORD: 'Signed in to the portal, and confirmed with their password',
    PASSKEY: 'Signed in to the portal, and confirmed with their passkey',
    IN_PERSON: `In person, on a device handed over by ${witness}`,
    PAPER: `On paper dated ${signedOn}, recorded by ${witness}. Its copy comes before this certificate.`,
  }[method];
}

function identityInWords(check: Signature['check']): string {
  if (!check) return 'The firm had recorded no check when this was sealed.';
  const how = [identityMethodLabels[check.method], check.note].filter(Boolean).join(': ');
  return `${how}. Verified on ${check.verifiedOn}, and recorded by ${check.recordedBy}.`;
}

function factsOf(signer: Signature, client: string): Facts {
  const { id, evidence, viewedAt, signedAt, drawing, paperSha256, check } = signer;
  return {
    Capacity: capacityInWords(signer, client) || capacityLabels.SELF,
    Email: evidence?.email,
    Identity: identityInWords(check),
    'First opened': viewedAt && momentOf(viewedAt),
    [paperSha256 ? 'Recorded' : 'Signed']: signedAt && momentOf(signedAt),
    How: evidence && howSigned(evidence),
    Signature:
      evidence?.typedName &&
      (drawing ? `Drawn, with the name typed as ${evidence.typedName}` : `Typed as ${evidence.typedName}`),
    'Agreed to': evidence?.consent,
    'SHA-256 of the paper': paperSha256,
    'Network address': evidence?.address,
    Browser: evidence?.userAgent,
    'Signature id': id,
  };
}

/** Adds the pages that say who signed what, when and how. */
export function drawCertificate(sheet: Sheet, { request, client, signers, seal }: Signed): void {
  sheet.pdf.addPage();
  sheet.paragraph('Signing certificate', STYLES.title, LEFT, RIGHT - LEFT);
  sheet.paragraph(firm.name, STYLES.label, LEFT, RIGHT - LEFT);
  section(sheet, request.title, {
    Client: client,
    Sent: `${momentOf(request.createdAt)}, by ${request.sentByName}`,
    'Shown and signed': request.excerpt
      ? `These pages of the original: ${formatPages(request.excerpt)}`
      : `The whole original, ${plural(request.pageSizes.length, 'page')}`,
    'SHA-256 of the original': request.originalSha256,
    'SHA-256 as shown': request.copySha256,
    'Request id': request.id,
  });
  for (const signer of signers) section(sheet, signer.name, factsOf(signer, client));
  section(sheet, 'Seal', {
    Sealed: momentOf(seal.at),
    'SHA-256 of its certificate': createHash('sha256').update(seal.certificate).digest('hex'),
    'What it shows':
      "That this file is unchanged since then. The firm made the seal's certificate itself, so a PDF reader will call its issuer unknown. Times are from the firm's server.",
  });
}
