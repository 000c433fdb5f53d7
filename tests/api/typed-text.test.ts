import { randomUUID } from 'node:crypto';
import { expect, test } from 'vitest';
import { firm } from '#common/firm';
import type { ApiClient } from '../support/api-client';
import { proofFor } from '../support/human';
import { newEmail } from '../support/people';
import { useTestApp } from '../support/test-app';
import { waitFor } from '../support/wait';

const app = useTestApp();

const TYPED = 'About my data: is it secure? Dev <dev@example.com> asks if <img src=x> or javascript:go is & was safe';

const WAYS_IN: Record<string, (visitor: ApiClient, email: string) => Promise<unknown>> = {
  async 'the chat'(visitor, email) {
    const { threadId } = await visitor.mutate('chatStart', { name: 'Sample Visitor', email }, 'threadId');
    await visitor.mutate('chatSend', { threadId, message: TYPED });
    await visitor.mutate('chatEnd', { threadId });
  },
  async 'the contact form'(visitor, email) {
    const proof = await proofFor(visitor, 'contact_form');
    const names = { firstName: 'Sample', lastName: 'Visitor' };
    await visitor.mutate('contactSend', { submissionId: randomUUID(), ...names, email, message: TYPED, proof });
  },
};

test.each(Object.entries(WAYS_IN))('text typed into %s reaches staff whole, and as text', async (_way, send) => {
  const email = newEmail('visitor');
  await send(app.visitor(), email);

  const query = 'query ($email: String) { enquiries(filter: { search: $email }) { nodes { message } } }';
  const { enquiries } = await (await app.admin()).query(query, { email });
  expect(enquiries.nodes).toEqual([{ message: expect.stringContaining(TYPED) }]);

  const mail = await waitFor('the firm’s copy', () =>
    app.mailbox.to(firm.email).find(({ replyTo }) => replyTo?.text === email),
  );
  expect(mail.text).toContain(TYPED);
  expect(mail.html).toContain('src=x');
  expect(mail.html).not.toMatch(/<img src=x|<dev@/);
});
