import type { IncomingMessage } from 'node:http';
import { networkInterfaces } from 'node:os';
import ipaddr from 'ipaddr.js';
import proxyAddress from 'proxy-addr';
import type { SiteInfo } from '../../client/http.ts';
import { InputError, messageOf } from '../../engine/errors.ts';
import type { Settings } from '../settings.ts';

const EVERY_INTERFACE = ['0.0.0.0', '::'];
/** Interfaces of containers and virtual machines, which a phone cannot reach. */
const VIRTUAL = /^(docker|br-|veth|virbr|vmnet|vboxnet|vEthernet|utun|tun)/;

/** Who can open a link to this host. */
export function reachOf(hostname: string): SiteInfo['reach'] {
  const name = hostname.replace(/^\[|\]$/g, '');
  if (/(^|\.)localhost$/.test(name)) return 'local';
  if (!ipaddr.isValid(name)) return /^[^.]+$|\.(local|lan|internal|home\.arpa)$/.test(name) ? 'network' : 'public';
  const range = ipaddr.process(name).range();
  if (range === 'loopback' || range === 'unspecified') return 'local';
  return range === 'unicast' ? 'public' : 'network';
}

function networkHost(host: string): string | undefined {
  if (!EVERY_INTERFACE.includes(host)) return reachOf(host) === 'local' ? undefined : host;
  return Object.entries(networkInterfaces())
    .sort(([one], [other]) => Number(VIRTUAL.test(one)) - Number(VIRTUAL.test(other)))
    .flatMap(([, addresses]) => addresses ?? [])
    .find(({ family, internal, address }) => family === 'IPv4' && !internal && !address.startsWith('169.254.'))
    ?.address;
}

/** What limits count by. One household has a whole /64 of IPv6 addresses, so that is one address here. */
export function limitKey(address: string): string {
  if (!ipaddr.isValid(address)) return 'unknown';
  const parsed = ipaddr.process(address);
  return 'parts' in parsed ? `${parsed.parts.slice(0, 4).join(':')}/64` : parsed.toString();
}

/** Where this server is, and where its requests come from. */
export class Addresses {
  /** The path of the site, with a slash at each end. */
  readonly prefix: string;
  /** Known once the server listens. */
  port = 0;
  private readonly trusts: (address: string, hop: number) => boolean;
  private readonly networkHost?: string;

  constructor(private readonly settings: Pick<Settings, 'host' | 'publicUrl' | 'trustProxy' | 'allowOrigin'>) {
    this.prefix = settings.publicUrl ? new URL(settings.publicUrl).pathname : '/';
    this.networkHost = networkHost(settings.host);
    try {
      this.trusts = proxyAddress.compile(settings.trustProxy);
    } catch (error) {
      throw new InputError(`--trust-proxy takes addresses, networks or "loopback" (${messageOf(error)}).`);
    }
  }

  /** For a browser on this computer. */
  get local(): string {
    return this.at(EVERY_INTERFACE.includes(this.settings.host) ? '127.0.0.1' : this.settings.host);
  }

  /** For a phone on the same network. */
  get lan(): string | null {
    return this.networkHost ? this.at(this.networkHost) : null;
  }

  /** The best address for a link that the sender of this request will pass on. */
  siteFor(request: IncomingMessage): string {
    if (this.settings.publicUrl) return this.settings.publicUrl;
    const asked = this.askedOrigin(request);
    if (!asked) return this.lan ?? this.local;
    return (reachOf(asked.hostname) === 'local' && this.lan) || `${asked.origin}/`;
  }

  clientOf(request: IncomingMessage): string {
    return limitKey(proxyAddress(request, this.trusts) ?? '');
  }

  /** Whether a request comes from a script, from one of our pages, or from a site that the operator has named. */
  admitsOrigin(request: IncomingMessage): boolean {
    const { origin } = request.headers;
    if (origin === undefined || request.headers['sec-fetch-site'] === 'same-origin') return true;
    if (this.settings.allowOrigin.includes(origin) || this.settings.publicUrl?.startsWith(`${origin}/`)) return true;
    return URL.canParse(origin) && new URL(origin).host === this.askedOrigin(request)?.host;
  }

  /** The origin that a request was sent to, by its own account. */
  askedOrigin(request: IncomingMessage): URL | undefined {
    const { host = '', 'x-forwarded-proto': protocol } = request.headers;
    const isSecure = protocol === 'https' && this.trusts(request.socket.remoteAddress ?? '', 0);
    const origin = `${isSecure ? 'https' : 'http'}://${host}`;
    return /^[\w.:[\]-]+$/.test(host) && URL.canParse(origin) ? new URL(origin) : undefined;
  }

  private at(host: string): string {
    return `http://${host.includes(':') ? `[${host}]` : host}:${this.port}${this.prefix}`;
  }
}
