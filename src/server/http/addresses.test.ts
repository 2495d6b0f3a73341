import { expect, test } from 'vitest';
import { Addresses, limitKey, reachOf } from './addresses.ts';

test.each([
  ['local', ['localhost', '127.0.0.1', '[::1]', '0.0.0.0']],
  ['network', ['192.168.1.20', '10.0.0.5', '100.64.0.1', '[fd00::1]', 'kitchen', 'kitchen.local']],
  ['public', ['example.org', '8.8.8.8']],
])('knows a %s host', (reach, hosts) => {
  expect(hosts.map(reachOf)).toEqual(hosts.map(() => reach));
});

test('counts a household as one address', () => {
  expect(limitKey('2001:db8:1:2::9')).toBe(limitKey('2001:db8:1:2:ffff::1'));
  expect(limitKey('2001:db8:1:2::9')).not.toBe(limitKey('2001:db8:1:3::9'));
  expect(limitKey('::ffff:192.0.2.7')).toBe('192.0.2.7');
});

test("gives the host's own browser a link that phones can open", () => {
  const addresses = new Addresses({ host: '192.168.1.20', trustProxy: [], allowOrigin: [] });
  addresses.port = 8080;
  const siteFor = (host: string) => addresses.siteFor({ headers: { host }, socket: {} });
  expect(siteFor('localhost:8080')).toBe('http://192.168.1.20:8080/');
  expect(siteFor('"><b>')).toBe('http://192.168.1.20:8080/');
  expect(siteFor('kitchen.local:8080')).toBe('http://kitchen.local:8080/');
});
