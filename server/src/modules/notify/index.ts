import { defineModule, type ServicesOf } from '../../platform/module';
import type { Platform } from '../../platform/platform';
import type { IdentityServices } from '../identity';
import type { MailServices } from '../mail';
import { Notifier } from './notifier';
import { PushSubscription } from './push.entity';
import { PushResolver } from './push.resolver';
import { PushService } from './push.service';

export type { Notice, Notifier } from './notifier';
export { PUSH_LIFE_MS } from './push-delivery';
export type { Audience, PushKind } from './push.service';

/** Who is told of what, by mail or by push. */
export const notifyModule = defineModule({
  entities: [PushSubscription],
  resolvers: [PushResolver],
  create(platform: Platform, above: MailServices & IdentityServices) {
    const push = new PushService(platform, above.sessions);
    return { services: { push, notifier: new Notifier(above, push) } };
  },
});

export type NotifyServices = ServicesOf<typeof notifyModule>;
