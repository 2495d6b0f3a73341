import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { initWasm, Resvg } from '@resvg/resvg-wasm';

let started: Promise<void> | undefined;

/** An SVG picture as a PNG so many pixels wide. Its text is set in these fonts. */
export async function toPng(svg: string, width: number, fontBuffers: Uint8Array[] = []): Promise<Uint8Array> {
  started ??= initWasm(readFileSync(createRequire(import.meta.url).resolve('@resvg/resvg-wasm/index_bg.wasm')));
  await started;
  const drawing = new Resvg(svg, { fitTo: { mode: 'width', value: width }, font: { fontBuffers } });
  const picture = drawing.render();
  const png = picture.asPng();
  picture.free();
  drawing.free();
  return png;
}
