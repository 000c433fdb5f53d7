import { expect, test } from 'vitest';
import { embedAddress } from '../../client/src/features/website/contact/scheduler-address';

test.each([
  ['https://calendly.com/a/15?month=1', 'https://calendly.com/a/15?month=1&embed_type=Inline&embed_domain=example.com'],
  ['https://cal.com/a/15', 'https://cal.com/a/15/embed'],
  ['https://app.cal.com/a/15/?theme=light', 'https://app.cal.com/a/15/embed?theme=light'],
  ['https://cal.com/a/15/embed', 'https://cal.com/a/15/embed'],
  ['https://local.com/a/15', 'https://local.com/a/15'],
])('%s is framed as %s', (booking, framed) => expect(embedAddress(booking, 'example.com')).toBe(framed));
