import { hash } from 'node:crypto';
import { existsSync, readdirSync, statSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { extname, join, sep } from 'node:path';
import { promisify } from 'node:util';
import { brotliCompress, constants, gzip } from 'node:zlib';
import type { Request, Response } from 'express';

type Encoding = 'br' | 'gzip' | 'identity';

const COMPRESSIBLE = /\.(js|mjs|css|html|svg|json|webmanifest|txt|map)$/;

const compress: Record<Encoding, (bytes: Buffer) => Promise<Buffer> | Buffer> = {
  br: (bytes) => promisify(brotliCompress)(bytes, { params: { [constants.BROTLI_PARAM_QUALITY]: 9 } }),
  gzip: (bytes) => promisify(gzip)(bytes, { level: 9 }),
  identity: (bytes) => bytes,
};

/** One file of the site. It is read and compressed once, when first asked for, and then kept. */
export class StaticFile {
  private readonly forms: Partial<Record<Encoding, Promise<{ bytes: Buffer; tag: string }>>> = {};

  constructor(
    private readonly path: string,
    private readonly read: () => Promise<Buffer>,
  ) {}

  async send(request: Request, response: Response): Promise<void> {
    const offered = COMPRESSIBLE.test(this.path) ? (['br', 'gzip'] as const) : [];
    const encoding = offered.find((name) => request.acceptsEncodings(name)) ?? 'identity';
    this.forms[encoding] ??= this.prepare(encoding);
    const { bytes, tag } = await this.forms[encoding];
    if (encoding !== 'identity') response.set('content-encoding', encoding);
    // The names of assets hold a hash of their contents.
    response.set(
      'cache-control',
      this.path.startsWith('/assets/') ? 'public, max-age=31536000, immutable' : 'no-cache',
    );
    response.vary('accept-encoding').set('etag', tag).type(extname(this.path)).send(bytes);
  }

  private async prepare(encoding: Encoding): Promise<{ bytes: Buffer; tag: string }> {
    try {
      const bytes = await compress[encoding](await this.read());
      return { bytes, tag: `"${hash('sha1', bytes, 'base64url')}"` };
    } catch (error) {
      delete this.forms[encoding];
      throw error;
    }
  }
}

/** A folder's files by their paths in the site. Only these are ever served, so no path can lead outside it. */
export function staticFiles(folder: string): Map<string, StaticFile> {
  const files = new Map<string, StaticFile>();
  for (const name of existsSync(folder) ? readdirSync(folder, { recursive: true, encoding: 'utf8' }) : []) {
    const [file, path] = [join(folder, name), `/${name.replaceAll(sep, '/')}`];
    if (statSync(file).isFile()) files.set(path, new StaticFile(path, () => readFile(file)));
  }
  return files;
}
