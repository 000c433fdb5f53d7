import { type Response, Router } from 'express';
import type { Platform } from '../../../platform/platform';
import { refuse, signedInRoute } from '../../../routes/guards';
import { sendDownload } from '../../../routes/send-download';
import type { AuditService } from '../../audit';
import { ClientFile, type DocumentsServices } from '../../documents';
import type { SignService } from '../signers/sign.service';
import { Signer } from '../signers/signer.entity';
import { shownBlobOf } from './find';
import { type SignatureRequest, SignatureStatus } from './request.entity';
import type { SignatureRequestService } from './request.service';

interface Collaborators extends Pick<DocumentsServices, 'downloads'> {
  audit: AuditService;
  signatureRequests: SignatureRequestService;
  signatures: SignService;
}

const GONE = 'This document is no longer here.';

/** The pages to be signed. No hold for payment applies to them. */
export function signingRoutes(
  { db, blobs }: Platform,
  { audit, downloads, signatureRequests, signatures }: Collaborators,
): Router {
  async function send(
    response: Response,
    request: SignatureRequest | null | undefined,
    note: (request: SignatureRequest) => Promise<void>,
  ): Promise<void> {
    if (!request?.original) return refuse(response, 404, GONE);
    const original = await db.em().findOneOrFail(ClientFile, request.original.id);
    if (original.scanVerdict === 'infected') return refuse(response, 423, downloads.whyHeld(original) ?? GONE);
    await sendDownload(response, { name: `${request.title}.pdf`, mediaType: 'application/pdf' }, async () => {
      await note(request);
      return blobs.read(shownBlobOf(request));
    });
  }

  const inPortal = signedInRoute(async (viewer, { params }, response) =>
    send(response, await signatureRequests.find(viewer, String(params.id)), async ({ id, client, original, title }) => {
      const signer = await db.em().findOne(Signer, { request: id, account: viewer.id, viewedAt: null, signedAt: null });
      if (signer) return signatures.noteViewed(signer, viewer);
      await audit.recordAlone('FILE_PREVIEWED', viewer, {
        person: client,
        fileId: original?.id,
        recordId: id,
        detail: title,
      });
    }),
  );

  return Router()
    .get('/files/signing/in-person', async (request, response) => {
      // In a header, so that it is in no address bar or log.
      const signer = await signatures.byToken(request.get('signing-token') ?? '');
      const isOwed =
        signer && !signer.signedAt && signatureRequests.statusOf(signer.request) === SignatureStatus.WAITING;
      if (!isOwed) return refuse(response, 404, GONE);
      await send(response, signer.request, () => signatures.noteViewed(signer, null));
    })
    .get('/files/signing/:id', inPortal);
}
