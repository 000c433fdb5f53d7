import { expect, test } from 'vitest';
import { isPushEndpoint } from '../../server/src/modules/notify/push-hosts';

// These addresses are only read as text. Nothing is sent to them.
test.each([
  ['https://fcm.googleapis.com/fcm/send/sample', true],
  ['https://jmt17.google.com/fcm/send/sample', true],
  ['https://jmt17.google.com/other/sample', false],
  ['https://script.google.com/fcm/send/sample', false],
  ['https://updates.push.services.mozilla.com/wpush/v2/sample', true],
  ['https://web.push.apple.com/sample', true],
  ['https://wns2-by3p.notify.windows.com/w/?token=sample', true],
  ['https://push.example.com/sample', true],
  ['https://push.example.com:8443/sample', false],
  ['http://fcm.googleapis.com/sample', false],
  ['https://fcm.googleapis.com:8443/sample', false],
  ['https://fcm.googleapis.com.example.org/sample', false],
  ['https://fcm.googleapis.com@example.org/sample', false],
  ['not an address', false],
])('%s is a push endpoint: %s', (endpoint, expected) => {
  expect(isPushEndpoint(endpoint, ['https://push.example.com'])).toBe(expected);
});
