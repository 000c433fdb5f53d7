import { defineModule, type ServicesOf } from '../../platform/module';
import type { Platform } from '../../platform/platform';
import type { ClientsServices } from '../clients';
import type { IdentityServices } from '../identity';
import type { MailServices } from '../mail';
import { MailLogResolver } from './mail-log.resolver';
import { Notifier } from './notifier';
import { PushSubscription } from './push.entity';
import { PushResolver } from './push.resolver';
import { PushService } from './push.service';

export { greeting } from './greeting';
export type { Notice, Notifier } from './notifier';
export { PUSH_LIFE_MS } from './push-delivery';
export type { Audience, PushKind } from './push.service';

/** Who is told of what, by mail or by push. */
export const notifyModule = defineModule({
  entities: [PushSubscription],
  resolvers: [PushResolver, MailLogResolver],
  create(platform: Platform, above: MailServices & IdentityServices & ClientsServices) {
    const push = new PushService(platform, above.sessions);
    return { services: { push, notifier: new Notifier(above, push) } };
  },
});

export type NotifyServices = ServicesOf<typeof notifyModule>;
