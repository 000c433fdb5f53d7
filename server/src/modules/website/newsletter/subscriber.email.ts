import { firm } from '#common/firm/current';
import { newsletterSourceLabels } from '#common/forms';
import { formatDate } from '#common/time';
import { type Draft, LETTER, mailKind } from '../../mail';
import { Subscriber } from './subscriber.entity';

const WELCOME = mailKind({
  name: 'welcome',
  async judge({ em, aboutId }) {
    const subscriber = await em.findOne(Subscriber, { id: aboutId, unsubscribedAt: null });
    return subscriber ? { to: subscriber.email } : { moot: 'They had unsubscribed.' };
  },
});

/** It repeats nothing that was typed, or the form would let anyone send their words to a stranger in the firm's name. */
export function welcomeMail({ id, email, subscribedAt }: Subscriber, appUrl: string, unsubscribeUrl: string): Draft {
  return {
    kind: WELCOME,
    to: email,
    about: id,
    replyTo: firm.email,
    subject: `Welcome to the ${firm.name} newsletter`,
    // RFC 8058.
    headers: { 'List-Unsubscribe': `<${unsubscribeUrl}>`, 'List-Unsubscribe-Post': 'List-Unsubscribe=One-Click' },
    heading: 'Thank you for subscribing',
    blocks: [
      {
        paragraph: `We will write about filing dates, rule changes and new articles that matter to ${firm.address.province} business owners. If you have a question, reply to this mail.`,
      },
      { button: 'Read our latest articles', url: `${appUrl}/blog` },
      {
        smallPrint: `This address was subscribed on our website on ${formatDate(subscribedAt)}. If that was not you, or you change your mind, you can leave at any time without signing in.`,
        link: { label: 'Unsubscribe', url: unsubscribeUrl },
      },
    ],
  };
}

export function subscriberNoticeMail({ name, email, source }: Subscriber, appUrl: string): Draft {
  const subject = `New subscriber: ${name}`;
  return {
    kind: LETTER,
    to: firm.email,
    replyTo: email,
    subject,
    heading: subject,
    blocks: [
      {
        rows: [
          { name: 'Email', value: email },
          { name: 'Subscribed from', value: newsletterSourceLabels[source] },
        ],
      },
      { button: 'Open the subscribers', url: `${appUrl}/client-portal?tab=admin&panel=subscribers` },
    ],
  };
}
