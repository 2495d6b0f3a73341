import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Plugin } from 'vite';
import { toPng as rasterise } from '../../src/cli/rasterise.ts';

const PREVIEW = { width: 1200, height: 630 };

/** Drawing takes longer than the rest of the build, so each picture is kept by its source's hash. */
async function toPng(svg: string, width: number, cacheDir: string): Promise<Uint8Array> {
  const kept = join(cacheDir, `${createHash('sha1').update(`${width}${svg}`).digest('hex')}.png`);
  if (existsSync(kept)) return readFileSync(kept);
  const png = await rasterise(svg, width);
  mkdirSync(cacheDir, { recursive: true });
  writeFileSync(kept, png);
  return png;
}

const placed = (file: string, box: string): string =>
  `<image ${box} href="data:image/svg+xml;base64,${readFileSync(file).toString('base64')}"/>`;

const GINGHAM = `<pattern id="check" width="120" height="120" patternUnits="userSpaceOnUse">
  <rect width="120" height="120" fill="#f5e7ca"/>
  <path d="M0 0h60v120H0z" fill="#b23022" opacity=".5"/><path d="M0 0h120v60H0z" fill="#b23022" opacity=".5"/>
</pattern><rect width="100%" height="100%" fill="url(#check)"/>`;

const preview = (content: string): string =>
  `<svg xmlns="http://www.w3.org/2000/svg" width="${PREVIEW.width}" height="${PREVIEW.height}">${content}</svg>`;

const boxOnCloth = (cover: string): string =>
  preview(`${GINGHAM}<rect x="250" y="52" width="724" height="556" rx="16" fill="#2b1005" opacity=".4"/>
    <rect x="238" y="36" width="724" height="556" rx="14" fill="#8a5c30"/>
    <rect x="238" y="32" width="724" height="548" rx="14" fill="#fff4dc"/>
    ${placed(cover, 'x="248" y="42" width="704" height="528"')}`);

/** The PNG files that links' previews and home screens need, drawn from the SVG ones. */
export function pictures(web: string, games: string): Plugin {
  let cacheDir = '';
  return {
    name: 'pictures',
    configResolved(config) {
      cacheDir = join(config.cacheDir, 'pictures');
    },
    async generateBundle() {
      const emit = async (fileName: string, svg: string, width = PREVIEW.width): Promise<void> =>
        void this.emitFile({ type: 'asset', fileName, source: await toPng(svg, width, cacheDir) });
      for (const id of readdirSync(games)) {
        const cover = join(games, id, 'ui', 'cover.svg');
        if (existsSync(cover)) await emit(`covers/${id}.png`, boxOnCloth(cover));
      }
      const table = placed(join(web, 'home/wood.svg'), 'y="-37" width="1200" height="704"');
      const things = placed(join(web, 'home/still-life.svg'), 'x="70" y="10" width="1060" height="610"');
      await emit('covers/tablecloth.png', preview(table + things));
      for (const size of [192, 512])
        await emit(`icon-${size}.png`, readFileSync(join(web, 'public/icon.svg'), 'utf8'), size);
    },
  };
}
