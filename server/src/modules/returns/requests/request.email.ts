import { describeDue } from '#common/due-dates';
import { firm } from '#common/firm/current';
import { isQuestion } from '#common/returns/questions';
import { displayName, plural, withStop } from '#common/text';
import { formatShortDay } from '#common/time';
import type { Block } from '../../../platform/mail/layout';
import type { Client } from '../../clients';
import { type Account, toPerson } from '../../identity';
import { type Draft, mailKind } from '../../mail';
import { greeting } from '../../notify';
import { type Checklist, isOwed } from './checklist';
import type { RequestItem } from './item.entity';
import { DocumentRequest, type RequestNotice, RequestState } from './request.entity';

const REQUEST = mailKind({
  name: 'request',
  async judge(mail) {
    const open = await mail.em.count(DocumentRequest, { id: mail.aboutId, state: RequestState.OPEN });
    return open ? toPerson(mail) : { moot: 'The request no longer needs anything from the client.' };
  },
});

const FINISHED = mailKind({
  name: 'request-finished',
  async judge(mail) {
    const finished = await mail.em.count(DocumentRequest, { id: mail.aboutId, finishedAt: { $ne: null } });
    return finished ? toPerson(mail) : { moot: 'The request was opened again, or deleted.' };
  },
});

const wordings = (): Record<RequestNotice, { heading: string; opening: string }> => ({
  new: { heading: 'Documents requested', opening: `${firm.name} needs some documents from you.` },
  changed: { heading: 'Request updated', opening: 'We have changed what we need from you, or when we need it.' },
  'sent-back': {
    heading: 'Another look needed',
    opening: 'We have left a note on your checklist about what we still need.',
  },
  'follow-up': { heading: 'Still needed', opening: 'We are still waiting for some of your documents.' },
});

const NOT_SIGNED_UP = 'To sign in, first accept the invitation that we emailed you. Call us if you need a new one.';

export type Mailed = Pick<RequestItem, 'label' | 'rules' | 'state'> & { hidden: boolean };

const MOST_NAMED = 12;

/** An item that an answer revealed is only counted, since naming it would give that answer away. */
function missing(items: Mailed[]): Block[] {
  const owed = items.filter(isOwed);
  const named = owed.filter((item) => !isQuestion(item) && !item.rules?.showIfKey).slice(0, MOST_NAMED);
  const questions = owed.filter(isQuestion).length;
  const others = owed.length - named.length - questions;
  const parts = [
    ...named.map(({ label }) => label),
    others > 0 && plural(others, named.length > 0 ? 'other document' : 'document'),
    questions > 0 && `${questions === 1 ? 'an answer' : 'answers'} to ${plural(questions, 'question')}`,
  ];
  return owed.length > 0 ? [{ paragraph: `Still missing: ${withStop(parts.filter(Boolean).join('; '))}` }] : [];
}

/** Only a follow-up names items. Answers and notes stay in the portal, since they can say a good deal about a person. */
export function requestMail(
  to: Account,
  notice: RequestNotice,
  { request, items }: { request: DocumentRequest; items: Mailed[] },
  { today, appUrl, namesItems }: { today: string; appUrl: string; namesItems: boolean },
): Draft {
  const { id, client, title, dueOn } = request;
  const { heading, opening } = wordings()[notice];
  const owed = `${items.filter(isOwed).length} of ${plural(items.length, 'item')} to answer`;
  const part = [
    { rows: [{ name: title, value: formatShortDay(dueOn), detail: `${describeDue(dueOn, today)} · ${owed}` }] },
    ...(notice === 'follow-up' && namesItems ? missing(items) : []),
  ];
  const closing = (button: string, query: string): Block[] => [
    { button, url: `${appUrl}/client-portal?${query}` },
    ...(to.acceptedAt ? [] : [{ paragraph: NOT_SIGNED_UP }]),
    { smallPrint: 'Please upload documents in the portal, and do not send them by email.' },
  ];
  return {
    kind: REQUEST,
    to,
    about: id,
    subject: `${heading}: ${title}`,
    heading,
    blocks: [
      ...greeting(to, client),
      { paragraph: opening },
      ...part,
      ...closing('Open your checklist', `tab=requests&request=${id}`),
    ],
    gathered: {
      subject: 'Documents that we need from you',
      opening: [...greeting(to), { paragraph: wordings().new.opening }],
      whose: displayName(client),
      part,
      closing: closing('Open your checklists', 'tab=requests'),
    },
  };
}

export function finishedMail(to: Account, client: Client, { request, items: all }: Checklist, appUrl: string): Draft {
  const items = all.filter(({ hidden }) => !hidden);
  const subject = `${displayName(client)} has finished: ${request.title}`;
  return {
    kind: FINISHED,
    to,
    about: request.id,
    subject,
    heading: subject,
    blocks: [
      { paragraph: `${items.filter((item) => !isOwed(item)).length} of ${plural(items.length, 'item')} answered.` },
      { button: 'Review the request', url: `${appUrl}/client-portal?tab=admin&panel=requests&request=${request.id}` },
    ],
  };
}
