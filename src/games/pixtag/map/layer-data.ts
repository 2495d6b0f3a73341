import { Decompress, zlibSync } from 'fflate';
import { InputError, isInputError, quote } from '../../../engine/errors.ts';

/** Deflate grows at most about a thousandfold, so small helpings stop a bomb before it has filled the memory. */
const HELPING = 256;

function inflate(packed: Uint8Array, size: number, tooLong: () => InputError): Uint8Array {
  const bytes = new Uint8Array(size);
  let filled = 0;
  const stream = new Decompress((chunk) => {
    if (filled + chunk.length > size) throw tooLong();
    bytes.set(chunk, filled);
    filled += chunk.length;
  });
  for (let at = 0; at < packed.length; at += HELPING) {
    stream.push(packed.subarray(at, at + HELPING), at + HELPING >= packed.length);
  }
  return bytes.subarray(0, filled);
}

/** A tile layer's cells, from an array or from base64, bare or under zlib or gzip. `layer` names it in messages. */
export function readCells(data: unknown, compression: unknown, size: number, layer: string): Uint32Array {
  const wrongSize = (found: number | string): InputError =>
    new InputError(`${layer} has ${found} tiles, and the map's size calls for ${size}.`);
  if (Array.isArray(data)) {
    if (data.length !== size) throw wrongSize(data.length);
    const bad = data.findIndex((cell) => typeof cell !== 'number' || cell >>> 0 !== cell);
    if (bad >= 0) throw new InputError(`${layer} has ${quote(data[bad])} as its tile ${bad + 1}, not a tile number.`);
    return Uint32Array.from(data);
  }
  if (typeof data !== 'string') throw new InputError(`${layer} has no tile data.`);
  if (compression && compression !== 'zlib' && compression !== 'gzip') {
    throw new InputError(
      `${layer} is compressed with ${quote(compression)}. In Map Properties, set Tile Layer Format to CSV, zlib or gzip.`,
    );
  }
  let bytes: Uint8Array;
  try {
    const letters = atob(data);
    bytes = new Uint8Array(letters.length);
    for (let at = 0; at < bytes.length; at++) bytes[at] = letters.charCodeAt(at);
    if (compression) bytes = inflate(bytes, size * 4, () => wrongSize('too many'));
  } catch (error) {
    throw isInputError(error) ? error : new InputError(`${layer} has damaged tile data. Save it from Tiled again.`);
  }
  if (bytes.length !== size * 4) throw wrongSize(bytes.length / 4);
  const words = new DataView(bytes.buffer, bytes.byteOffset);
  const cells = new Uint32Array(size);
  for (let cell = 0; cell < size; cell++) cells[cell] = words.getUint32(cell * 4, true);
  return cells;
}

/** As base64 under zlib. */
export function writeCells(cells: Uint32Array): string {
  const words = new DataView(new ArrayBuffer(cells.length * 4));
  for (let cell = 0; cell < cells.length; cell++) words.setUint32(cell * 4, cells[cell], true);
  return btoa(Array.from(zlibSync(new Uint8Array(words.buffer)), (byte) => String.fromCharCode(byte)).join(''));
}
