import { Router } from 'express';
import { defineModule } from '../../platform/module';
import type { Platform } from '../../platform/platform';
import { adminRoute, refuse } from '../../routes/guards';
import { sendDownload } from '../../routes/send-download';
import type { AuditServices } from '../audit';
import type { BillingServices } from '../billing';
import type { ClientsServices } from '../clients';
import { ClientFile, type DocumentsServices } from '../documents';
import type { MailServices } from '../mail';
import type { ReturnsServices } from '../returns';
import type { SigningServices } from '../signing';
import { Delivery, DeliverySettings } from './delivery.entity';
import { DeliveryResolver } from './delivery.resolver';
import { DeliveryService } from './delivery.service';
import { MatchService, notStaged, stagedBy } from './match.service';
import { ProgressService } from './progress.service';
import { DeliverService } from './send.service';

export { current as currentDeliveries, Delivery, isStillHeld } from './delivery.entity';

type Above = AuditServices &
  MailServices &
  ClientsServices &
  DocumentsServices &
  BillingServices &
  SigningServices &
  ReturnsServices;

/** So that whoever added a file can look at it before it is anyone's. */
const stagedRoute = ({ db, blobs }: Platform): Router =>
  Router().get(
    '/files/to-deliver/:id',
    adminRoute(async (viewer, { params }, response) => {
      const file = await db.em().findOne(ClientFile, stagedBy(viewer, [String(params.id)]));
      if (!file) return refuse(response, 404, notStaged().message);
      await sendDownload(response, file, async () => blobs.read(file.id));
    }),
  );

/** Finished returns, from the tax software's PDFs until they are signed, paid and ready to file. */
export const deliveryModule = defineModule({
  entities: [Delivery, DeliverySettings],
  resolvers: [DeliveryResolver],
  create(platform: Platform, above: Above) {
    const progress = new ProgressService(platform, above);
    above.sealing.sealed.on((tx, request) => progress.requestEnded(tx, request));
    above.signatureRequests.cancelled.on((tx, request) => progress.requestEnded(tx, request));
    above.balanceChanged.on(async (tx, { returnId }) => returnId && progress.balanceChanged(tx, returnId));
    above.files.erasing.on((tx, { file }) => progress.forget(tx, file));
    above.filing.leaving.on((tx, file) => progress.forget(tx, file));
    above.rollovers.rolledOver.on((tx, { actor, taxYear, returns }) =>
      above.letters.renew(
        tx,
        actor.id,
        taxYear,
        returns.map(({ taxReturn }) => taxReturn.client.id),
      ),
    );
    return {
      services: {
        deliveries: new DeliveryService(platform, { ...above, progress }),
        delivering: new DeliverService(platform, above),
        matches: new MatchService(platform, above),
      },
      routes: [stagedRoute(platform)],
    };
  },
});
