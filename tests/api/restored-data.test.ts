import { randomUUID } from 'node:crypto';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { backup } from '../../server/src/commands/backup';
import { restore } from '../../server/src/commands/restore';
import { newInstallation, runCommand } from '../support/backups';
import { mailLog, outboxSettled, subjectsAt } from '../support/outbox';
import { newEmail, PASSWORD } from '../support/people';
import { passwordLinkIn } from '../support/smtp';
import { useTestApp } from '../support/test-app';

const source = useTestApp();

test('a restore ends every session, link and code, and holds mail until staff release it', async () => {
  const [admin, client, other, invited] = [
    await source.admin(),
    await source.client(),
    await source.client(),
    newEmail(),
  ];
  await source.visitor().mutate('passwordResetRequest', { email: client.email });
  await admin.mutate('invitationSend', { email: invited });
  const { request } = await admin.mutate('calculatorCodeIssue', { email: newEmail() }, 'request { code }');
  const reset = passwordLinkIn(await source.mailbox.waitFor(client.email, /Reset/));
  const invitation = passwordLinkIn(await source.mailbox.waitFor(invited));
  await source.sql("insert into recovery_code values ('sample', $1)", [client.id]);
  source.mailbox.refusals.set(client.email, 451);
  await admin.mutate('reminderSend', { clientIds: [client.id], message: 'A sample reminder.' });
  // A notice that is owed, and that no mail has been written for yet.
  await admin.mutate('messageSend', { clientId: other.id, draftId: randomUUID(), body: 'A sample message.' });
  await source.mailbox.waitFor(other.email);
  await source.sql('update message set announced_at = null');
  const file = join(source.data.env.DATA_DIR, 'sample.qsb');
  await runCommand(() => backup(source.server.platform.config, file));

  const { app, config } = await newInstallation();
  expect((await runCommand(() => restore(config, file))).said).toContain('Mail that was waiting is held');
  await app.restart();
  client.url = app.server.url;
  await expect(client.query('{ viewer { id } }')).rejects.toThrow('UNAUTHENTICATED');
  const password = `${PASSWORD} two`;
  for (const { userErrors } of [
    await app.visitor().mutate('passwordReset', { token: reset.token, password }),
    await app.visitor().mutate('invitationAccept', { token: invitation.token, password }),
    await app.visitor().mutate('invitationAccept', { email: invited, code: invitation.code, password }),
    await app.visitor().mutate('calculatorCodeVerify', { code: request.code }),
  ]) {
    expect(userErrors).toMatchObject([{ code: expect.stringMatching(/_INVALID$/) }]);
  }
  expect(await app.sql('select from recovery_code')).toEqual([]);

  const owner = await app.admin();
  await outboxSettled(app);
  expect(app.mailbox.received).toEqual([]);
  expect((await owner.query('{ attention { heldMail expiredInvitations } }')).attention).toEqual({
    heldMail: 2,
    expiredInvitations: 1,
  });
  await app.visitor().mutate('passwordResetRequest', { email: other.email });
  await app.mailbox.waitFor(other.email, /Reset/);

  const held = (await mailLog(owner, other.email)).find(({ status }: any) => status === 'HELD');
  await owner.mutate('mailDismiss', { id: held.id });
  expect(await owner.query('mutation { mailReleaseHeld { count } }')).toEqual({ mailReleaseHeld: { count: 1 } });
  await outboxSettled(app);
  expect(subjectsAt(app, client.email)).toEqual(['Reminder from Quarter Section CPA']);
  expect(subjectsAt(app, other.email)).toHaveLength(1);
  expect(app.takeErrors()).toEqual([]);
});
