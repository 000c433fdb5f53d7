import { expect, field, fill, find, press, screen, test, user, waitFor } from '../support/components/test';
import { newEmail, PASSWORD } from '../support/people';
import { passwordLinkIn } from '../support/smtp';

test('a code does for an invitation and a reset what the link does, and a spent link says so', async ({
  site,
  tab,
}) => {
  const email = newEmail();
  await site.admin.mutate('invitationSend', { email });
  const { code } = passwordLinkIn(await site.mailbox.waitFor(email));
  await tab.openPortal('/client-portal/auth');
  await user.click(await find('link', 'I have an invitation code'));
  await fill({ Code: code.toLowerCase(), Email: email, 'New password': 'passwordpassword' });
  await press('Create my account');
  await waitFor(async () => expect(await field('New password')).toHaveAccessibleDescription(/common|guess/));
  await fill({ 'New password': PASSWORD });
  await press('Create my account');
  await screen.findByText(`Welcome back, ${email}`);
  await press('Sign Out');

  await user.click(await find('link', 'Forgot your password?'));
  await find('heading', 'Forgot your password?');
  await fill({ Email: email });
  await press('Email me a link');
  await screen.findByText('Check your email');
  const path = passwordLinkIn(await site.mailbox.waitFor(email, /Reset/)).link.replace(site.url, '');
  await tab.openPortal(path);
  await fill({ 'New password': 'slough thistle beacon harrow' });
  await press('Save the new password');
  await screen.findByText(`Welcome back, ${email}`);
  await tab.openPortal(path);
  await screen.findByText('This link has expired or has already been used');
});
