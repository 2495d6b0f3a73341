import './map-tool.css';
import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { messageOf } from '../../../engine/errors.ts';
import { counted } from '../../../engine/words.ts';
import type { ToolProps } from '../../../kit/ui/board.ts';
import { useDraft } from '../../../kit/ui/browser/drafts.ts';
import { MOST_TILES_A_SIDE, readTiled } from '../map/read-tiled.ts';
import { TILE_PIXELS, TILES, type TileKind, type TileName } from '../map/tiles.ts';
import { MAPS } from '../options.ts';
import { paintMap } from './art/paint-map.ts';
import { makeCanvas, shifted } from './art/pen.ts';
import { drawTile } from './art/tileset.ts';
import { downloadKit, pickMap } from './map-files.ts';
import { Pixels } from './Pixels.tsx';

const PREVIEW_TILES = 96;

const KINDS: [TileKind, string][] = [
  ['ground', 'Ground'],
  ['slow', 'Slow ground: half speed'],
  ['wall', 'Walls'],
  ['trim', 'Trim: changes nothing'],
  ['spawn', 'Where runners start'],
];

function TilePicture({ name }: { name: TileName }): JSX.Element {
  const image = useMemo(() => {
    const { context, pen } = makeCanvas(TILE_PIXELS, TILE_PIXELS);
    drawTile(pen, name);
    return context.canvas;
  }, [name]);
  return <Pixels image={image} class="pixtag-tile" label={name} />;
}

function Preview({ text }: { text: string }): JSX.Element {
  const { image, caption } = useMemo(() => {
    const map = readTiled(text);
    const { width, height, spawns } = map;
    const painted = paintMap(map, 0, 0, Math.min(width, PREVIEW_TILES), Math.min(height, PREVIEW_TILES));
    const { context, pen } = makeCanvas(painted.width, painted.height);
    context.drawImage(painted, 0, 0);
    for (const cell of spawns) {
      drawTile(shifted(pen, (cell % width) * TILE_PIXELS, Math.floor(cell / width) * TILE_PIXELS), 'spawn');
    }
    const part = Math.max(width, height) > PREVIEW_TILES ? ' This is its top left corner.' : '';
    const caption = `${width} by ${height} tiles, with ${counted(spawns.length, 'spawn point')}.${part}`;
    return { image: context.canvas, caption };
  }, [text]);
  return (
    <figure>
      <Pixels image={image} class="pixtag-preview" label="The map" />
      <figcaption>{caption}</figcaption>
    </figure>
  );
}

export function MapTool({ setTable }: ToolProps): JSX.Element {
  const [map, setMap] = useDraft('pixtag.map', MAPS[0].text);
  const [fault, setFault] = useState('');
  const trying = (action: () => Promise<void>) => (): void => {
    setFault('');
    action().catch((error) => setFault(messageOf(error)));
  };
  return (
    <div class="pixtag-tool">
      <div>
        <ol>
          <li>Download the tileset, and unzip it. Our three maps come with it.</li>
          <li>
            Open one in the free editor Tiled and paint over it, or start a new map with <code>pixtag.tsj</code>:
            orthogonal, fixed size, tiles of 16 by 16, and up to {MOST_TILES_A_SIDE} tiles a side.
          </li>
          <li>Paint a flag wherever a runner may start, on a layer above the ground.</li>
          <li>Save it as JSON (.tmj), and open it here.</li>
        </ol>
        <p class="pixtag-actions">
          <button type="button" class="button" onClick={trying(downloadKit)}>
            Download the tileset
          </button>
          <button type="button" class="button" onClick={trying(async () => setMap((await pickMap()) ?? map))}>
            Open a map
          </button>
          <button type="button" class="button primary" onClick={() => setTable({ map })}>
            Play on this map
          </button>
        </p>
        <p role="alert">{fault}</p>
        <Preview text={map} />
      </div>
      <dl>
        {KINDS.map(([kind, meaning]) => (
          <div key={kind}>
            <dt>{meaning}</dt>
            <dd>{TILES.map(([name, its]) => its === kind && <TilePicture key={name} name={name} />)}</dd>
          </div>
        ))}
      </dl>
    </div>
  );
}
