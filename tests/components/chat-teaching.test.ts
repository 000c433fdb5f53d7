import { ApiClient } from '../support/api-client';
import { expect, field, fill, find, press, screen, test, user, waitFor } from '../support/components/test';

test('staff answer one unanswered question, attach another, and try the result', async ({ site, tab }) => {
  const visitor = new ApiClient(site.url);
  const start = { name: 'Sample Visitor', email: 'visitor@example.com' };
  const { threadId } = await visitor.mutate('chatStart', start, 'threadId');
  for (const message of ['Is there parking?', 'help']) await visitor.mutate('chatSend', { threadId, message });
  await tab.openAdmin('assistant');

  await press('Write Answer: Is there parking?');
  await fill({ Answer: 'Yes, behind the building. Ask at {fone}.' }, await find('dialog'));
  await press('Save Answer');
  await screen.findByText('{fone} is not one of the details that can be filled in.');
  await fill({ Answer: 'Yes, behind the building.' }, await find('dialog'));
  await press('Save Answer');
  expect(await find('row', /Is there parking\?.*Yours/)).toHaveTextContent('Yes, behind the building.');

  await press('Attach: help');
  await press('Attach', await find('dialog'));
  await screen.findByText('No unanswered questions');

  await user.type(await field('Question to try'), 'parking?{Enter}');
  await waitFor(() => expect(screen.getAllByText('Yes, behind the building.')).toHaveLength(2));
});
