/** The push services of Chrome and its relatives, Firefox, Safari and Edge. A leading dot stands for any subdomain. */
const KNOWN_HOSTS = ['fcm.googleapis.com', '.push.services.mozilla.com', '.push.apple.com', '.notify.windows.com'];

/** A player chooses the endpoint, so without this check they could make the server post to any address that it can reach. */
export function isPushService(endpoint: string, otherOrigins: readonly string[]): boolean {
  if (!URL.canParse(endpoint)) return false;
  const { origin, protocol, hostname, port, username, password } = new URL(endpoint);
  if (username || password || !['https:', 'http:'].includes(protocol)) return false;
  if (otherOrigins.includes(origin)) return true;
  const isKnown = KNOWN_HOSTS.some((host) => (host.startsWith('.') ? hostname.endsWith(host) : hostname === host));
  return isKnown && protocol === 'https:' && port === '';
}
