import { defineModule, type ServicesOf } from '../../platform/module';
import type { Platform } from '../../platform/platform';
import type { AuditServices } from '../audit';
import type { ClientsServices } from '../clients';
import type { DocumentsServices } from '../documents';
import type { IdentityServices } from '../identity';
import type { MailServices } from '../mail';
import type { NotifyServices } from '../notify';
import { LetterResolver } from './letters/letter.resolver';
import { letterRoutes } from './letters/letter.routes';
import { LetterService } from './letters/letter.service';
import { LetterTemplate } from './letters/template.entity';
import { LetterTemplateService } from './letters/template.service';
import { SavedForm } from './places/form.entity';
import { FormResolver } from './places/form.resolver';
import { FormService } from './places/form.service';
import { NoticeService } from './requests/notice.service';
import { SignatureRequest } from './requests/request.entity';
import { SignatureRequestResolver } from './requests/request.resolver';
import { signingRoutes } from './requests/request.routes';
import { SignatureRequestService } from './requests/request.service';
import { SendService } from './requests/send.service';
import { Flattener } from './sealing/flattener';
import { Seal } from './sealing/seal';
import { SealService } from './sealing/seal.service';
import { IdentityCheck } from './signers/identity-check.entity';
import { SignService } from './signers/sign.service';
import { Signer } from './signers/signer.entity';
import { SignerResolver } from './signers/signer.resolver';
import { SignerService } from './signers/signer.service';

export { previewOfRefusal, SigningPreviewType } from './places/form.resolver';
export { signatureLineOn } from './places/signature-line';
export { wayToSign } from './requests/request.email';
export { storeAll, type StoredCopy } from './requests/send.service';
export { SignerChoiceType, SignerInput } from './signers/signer.types';
export { CANCELLABLE, SignatureRequest, SignatureStatus } from './requests/request.entity';
export { SignatureRequestType, SignatureView } from './requests/request.types';
export { IdentityCheck } from './signers/identity-check.entity';
export { Signer } from './signers/signer.entity';

type Above = AuditServices & MailServices & IdentityServices & ClientsServices & NotifyServices & DocumentsServices;

/** Signature requests and engagement letters, from where a signature goes to the sealed file. */
export const signingModule = defineModule({
  entities: [SignatureRequest, Signer, IdentityCheck, SavedForm, LetterTemplate],
  resolvers: [SignatureRequestResolver, SignerResolver, FormResolver, LetterResolver],
  create(platform: Platform, above: Above) {
    const seal = new Seal(platform);
    const basics = {
      flattener: new Flattener(platform, { ...above, seal }),
      forms: new FormService(platform, above.audit),
      letterTemplates: new LetterTemplateService(platform, above),
      signers: new SignerService(platform, above.audit),
      signingNotices: new NoticeService(platform, above),
    };
    const use = { ...above, ...basics };
    const [signatureRequests, signatureSending] = [
      new SignatureRequestService(platform, use),
      new SendService(platform, use),
    ];
    const sealing = new SealService(platform, { ...use, seal });
    const signatures = new SignService(platform, { ...use, sealing });
    const letters = new LetterService(platform, { ...use, signatureSending });
    above.files.erasing.on((tx, { file }) => signatureRequests.refuseIfKept(tx, file));
    above.filing.leaving.on((tx, file) => signatureRequests.refuseIfKept(tx, file));
    above.clientRecords.deactivated.on((tx, { client, actor }) => signatureRequests.cancelAllOf(tx, actor, client));
    return {
      services: { ...basics, letters, sealing, signatureRequests, signatureSending, signatures },
      routes: [signingRoutes(platform, { ...above, signatureRequests, signatures }), letterRoutes(letters)],
      timed: {
        'expired signature requests': () => signatureRequests.expireDue(),
        'unsealed documents': () => sealing.resume(),
      },
    };
  },
});

export type SigningServices = ServicesOf<typeof signingModule>;
