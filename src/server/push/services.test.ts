import { expect, test } from 'vitest';
import { isPushService } from './services.ts';

test.each([
  ['https://fcm.googleapis.com/fcm/send/abc', true],
  ['https://updates.push.services.mozilla.com/wpush/v2/abc', true],
  ['https://web.push.apple.com/abc', true],
  ['https://wns2-par02p.notify.windows.com/w/?token=abc', true],
  ['https://push.example.org/abc', true],
  ['http://push.example.org/abc', false],
  ['http://fcm.googleapis.com/abc', false],
  ['https://fcm.googleapis.com:8443/abc', false],
  ['https://fcm.googleapis.com.example.org/abc', false],
  ['https://fcm.googleapis.com@example.org/abc', false],
  ['https://example.org/web.push.apple.com', false],
  ['https://notpush.apple.com/abc', false],
  ['blob:https://push.example.org/abc', false],
  ['nonsense', false],
])('%s: %s', (endpoint, allowed) => {
  expect(isPushService(endpoint, ['https://push.example.org'])).toBe(allowed);
});
