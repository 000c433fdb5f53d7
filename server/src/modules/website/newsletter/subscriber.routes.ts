import { type RequestHandler, Router } from 'express';
import { newsletterSourceLabels } from '#common/forms';
import type { Columns } from '../../../platform/csv';
import { type AuditService, csvExport } from '../../audit';
import type { EarlierConsent, Subscriber } from './subscriber.entity';
import { type SubscriberService, UNSUBSCRIBE_PATH } from './subscriber.service';
import { unsubscribePage } from './unsubscribe-page';

const describe = ({ from, until, source, address, text }: EarlierConsent): string =>
  `${from} to ${until}, ${newsletterSourceLabels[source]}, ${address}: ${text}`;

export function subscriberRoutes(audit: AuditService, subscribers: SubscriberService): Router {
  const columns: Columns<Subscriber> = {
    Name: (row) => row.name,
    Email: (row) => row.email,
    Subscribed: (row) => row.subscribedAt,
    Unsubscribed: (row) => row.unsubscribedAt,
    'Unsubscribe link': (row) => subscribers.unsubscribeUrl(row),
    Form: (row) => newsletterSourceLabels[row.source],
    'IP address': (row) => row.consentAddress,
    'Agreed to': (row) => row.consentText,
    'Earlier consents': (row) => row.earlierConsents?.map(describe).join('\n'),
  };

  // Mail scanners open every link, so only a POST unsubscribes. It takes no cookie and never redirects (RFC 8058).
  const unsubscribe: RequestHandler = async (request, response) => {
    response.set('cache-control', 'no-store').type('html');
    let subscriber = await subscribers.findByToken(request.query.token);
    if (!subscriber) return void response.status(404).send(unsubscribePage('unknown'));
    if (request.method === 'POST') subscriber = await subscribers.unsubscribe(null, subscriber.id);
    response.send(unsubscribePage(subscriber.unsubscribedAt ? 'done' : 'confirm'));
  };

  // Two files, so that the one a mailing is sent from can never hold someone who has left.
  const exporting = (name: string, subscribed: boolean): Router =>
    csvExport(audit, { name, columns, list: (page) => subscribers.list({ subscribed }, page) });

  return Router()
    .get(UNSUBSCRIBE_PATH, unsubscribe)
    .post(UNSUBSCRIBE_PATH, unsubscribe)
    .use(exporting('subscribers.csv', true), exporting('unsubscribed.csv', false));
}
