import { expect, field, fill, find, press, screen, test, user, waitFor } from '../support/components/test';
import { newEmail } from '../support/people';

const contact = () => find('form', 'Contact');
const send = async () => press('Send Message', await contact());
const valueOf = async (label: string) => (await field(label, await contact())).value;

async function fillContact() {
  const email = newEmail('visitor');
  await fill({ 'First name': 'Sample', 'Last name': 'Visitor', Email: email }, await contact());
  return email;
}

test('a message whose reply was lost outlasts a reload, and is stored once', async ({ tab, site }) => {
  let whileSending: HTMLElement | undefined;
  const stop = tab.intercept('contactSend', async (forward) => {
    whileSending = (await find('button', 'Sending...')).cloneNode(true) as HTMLElement;
    await forward();
    throw new TypeError('Failed to fetch');
  });
  await tab.openSite('/contact');
  const email = await fillContact();
  await send();
  await screen.findByText('Error sending message');
  await screen.findByText(/^We could not reach the server\./);
  expect(whileSending).toBeDisabled();
  stop();
  await tab.openSite('/contact');
  expect(await valueOf('Email')).toBe(email);
  await send();
  await screen.findByText('Message sent successfully!');
  const { enquiries } = await site.admin.query(`{ enquiries(filter: { search: "${email}" }) { totalCount } }`);
  expect(enquiries.totalCount).toBe(1);
  expect(sessionStorage.getItem('contact-draft')).toBeNull();
});

test('words typed while a message is being sent are kept', async ({ tab }) => {
  let arrive: (() => void) | undefined;
  tab.intercept('contactSend', (forward) => new Promise<void>((resolve) => (arrive = resolve)).then(forward));
  await tab.openSite('/contact');
  await fillContact();
  await send();
  await waitFor(() => expect(arrive).toBeDefined());
  await fill({ Message: 'And GST.' }, await contact());
  arrive!();
  await screen.findByText('Message sent successfully!');
  expect(await valueOf('Message')).toBe('And GST.');
  expect(await find('status', undefined, await contact())).toHaveTextContent('That went without your latest changes.');
  await tab.openSite('/contact');
  expect(await valueOf('Message')).toBe('And GST.');
});

test('with no scheduler, the contact page asks for a call-back', async ({ tab }) => {
  await tab.openSite('/contact');
  await user.click(await find('link', 'Request a Call-Back'));
  const firstName = await field('First name');
  await waitFor(() => expect(firstName).toHaveFocus());
  expect(document.querySelector('iframe')).toBeNull();
});
