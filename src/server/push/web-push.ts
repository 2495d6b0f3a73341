import { createECDH, ECDH, hash } from 'node:crypto';
import type { PushMessage, PushSender } from '../../host/environment.ts';
import { type PushAddress, Refusal } from '../../host/protocol.ts';
import { type Log, nowAndThen } from '../observability/log.ts';
import type { Settings } from '../settings.ts';
import type { Queries } from '../storage/database.ts';
import { isPushService } from './services.ts';

const CURVE = 'prime256v1';
const AUTH_BYTES = 16;
/** How long a service keeps a message for a phone that is off. */
const KEPT_SECONDS = 7 * 24 * 3600;
const TIMEOUT_MS = 10_000;
/** Past this many unanswered posts, messages are dropped, so that a slow service cannot use up the server's sockets. */
const MOST_IN_FLIGHT = 200;
/** VAPID must name somebody. Apple's service wants a real address, which is why the docs ask for one. */
const NO_CONTACT = 'mailto:operator@tablecloth.invalid';

/** The server's VAPID key pair (RFC 8292), in base64url. */
interface Keys {
  publicKey: string;
  privateKey: string;
}

function makeKeys(): Keys {
  const pair = createECDH(CURVE);
  const publicKey = pair.generateKeys('base64url');
  // A private key with leading zeros comes out short.
  const privateKey = Buffer.from(pair.getPrivateKey('hex').padStart(64, '0'), 'hex').toString('base64url');
  return { publicKey, privateKey };
}

function areBrowserKeys({ p256dh, auth }: PushAddress['keys']): boolean {
  const point = Buffer.from(p256dh, 'base64url');
  try {
    ECDH.convertKey(point, CURVE);
  } catch {
    return false;
  }
  return point.length === 65 && Buffer.from(auth, 'base64url').length === AUTH_BYTES;
}

/** Sends Web Push messages. The `web-push` package encrypts and signs them; we post them, so as to follow no redirect. */
export class WebPush implements PushSender {
  private inFlight = 0;
  private readonly logFailure: (details: object) => void;

  private constructor(
    private readonly keys: Keys,
    private readonly settings: Settings,
    log: Log,
  ) {
    this.logFailure = nowAndThen(5000, (details: object) => log.warn(details, 'a push message was not delivered'));
  }

  /** The keys are made on the first start and kept in the database, where every process finds the same ones. */
  static async open(queries: Queries, settings: Settings, log: Log): Promise<WebPush> {
    return new WebPush(JSON.parse(await queries.secret('vapid-1', JSON.stringify(makeKeys()))), settings, log);
  }

  get publicKey(): string {
    return this.keys.publicKey;
  }

  check({ endpoint, keys }: PushAddress): void {
    if (!isPushService(endpoint, this.settings.pushService)) {
      throw new Refusal(
        400,
        'This server does not know that push service. Its operator can allow it with --push-service.',
      );
    }
    if (!areBrowserKeys(keys)) throw new Refusal(400, "The subscription's keys are not those that a browser makes.");
  }

  async send(address: PushAddress, message: PushMessage): Promise<'sent' | 'failed' | 'gone'> {
    // Checked again, since the operator may have withdrawn a service.
    if (!isPushService(address.endpoint, this.settings.pushService)) return 'failed';
    // The rest of an endpoint is a secret of its browser's.
    const service = new URL(address.endpoint).origin;
    this.inFlight++;
    try {
      if (this.inFlight > MOST_IN_FLIGHT) throw new Error('Too many messages are on their way.');
      const status = await this.post(address, message);
      if (status === 404 || status === 410) return 'gone';
      if (status < 300) return 'sent';
      this.logFailure({ service, status });
    } catch (err) {
      this.logFailure({ service, err });
    } finally {
      this.inFlight--;
    }
    return 'failed';
  }

  private async post(address: PushAddress, message: PushMessage): Promise<number> {
    // Loaded late, since most servers never send one.
    const { generateRequestDetails } = await import('web-push');
    const { pushContact, publicUrl } = this.settings;
    const subject = pushContact ?? (publicUrl?.startsWith('https:') ? publicUrl : NO_CONTACT);
    const { headers, body } = generateRequestDetails(address, JSON.stringify(message), {
      vapidDetails: { subject, ...this.keys },
      TTL: KEPT_SECONDS,
      // A newer message for a table replaces one that still waits. The table's id is not the service's business.
      topic: hash('sha256', message.table, 'base64url').slice(0, 32),
    });
    const response = await fetch(address.endpoint, {
      method: 'POST',
      headers,
      body: body && new Uint8Array(body),
      redirect: 'manual',
      signal: AbortSignal.timeout(TIMEOUT_MS),
    });
    await response.body?.cancel();
    return response.status;
  }
}
