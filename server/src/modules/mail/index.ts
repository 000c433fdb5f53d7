import { defineModule, type ServicesOf } from '../../platform/module';
import type { Platform } from '../../platform/platform';
import type { AuditServices } from '../audit';
import { MailAttachment } from './mail-attachment.entity';
import { MailLogService } from './mail-log.service';
import { MailPause } from './mail-pause.entity';
import { Mail } from './mail.entity';
import { MailService } from './mail.service';

export { LETTER, type MailCase, type MailKind, mailKind, mailObjection, MailPriority, type Verdict } from './mail-kind';
export type { MailLogService } from './mail-log.service';
export { Mail, MailStatus, UNSENT } from './mail.entity';
export { type Content, type Draft, type DraftAttachment, holdRestoredMail, type MailService } from './mail.service';
export {
  MailBodyType,
  MailConnection,
  MailCountPayload,
  MailQueueType,
  MailRetryPayload,
  MailType,
} from './mail.types';

/** The outbox, and its delivery. */
export const mailModule = defineModule({
  entities: [Mail, MailAttachment, MailPause],
  resolvers: [],
  create(platform: Platform, above: AuditServices) {
    const mail = new MailService(platform);
    return {
      services: { mail, mailLog: new MailLogService(platform, mail, above.audit) },
      timed: { 'overtaken and old mail': () => mail.tidy() },
    };
  },
});

export type MailServices = ServicesOf<typeof mailModule>;
