import { type DataOption, type OptionSpecs, parsedFile, perOptions } from '../../engine/options.ts';
import { readTiled } from './map/read-tiled.ts';
import type { Arena } from './map/tile-map.ts';
import { withLinkedFiles } from './map/tiled-files.ts';
import { cleanMap } from './map/write-tiled.ts';
import castle from './maps/castle.data.json' with { type: 'json' };
import cove from './maps/cove.data.json' with { type: 'json' };
import garden from './maps/garden.data.json' with { type: 'json' };
import type { TagOptions } from './state.ts';

export const MAPS = [
  { name: 'garden', label: 'Garden', file: garden },
  { name: 'castle', label: 'Castle', file: castle },
  { name: 'cove', label: 'Cove', file: cove },
].map(({ name, label, file }) => ({ name, label, text: cleanMap(JSON.stringify(file)) }));

export const MAP_FILES = '.tmj,.tmx,.json,.tx,.tj,.tsx,.tsj';

/** The layers, which can be 60 times as large as the rest, are left to the page that draws them. */
function readArena(text: string): Arena {
  const { width, height, terrain, spawns } = readTiled(text);
  return { width, height, terrain, spawns };
}

const MAP_OPTION: DataOption<Arena> = {
  kind: 'data',
  label: 'Map',
  about: 'One of ours, or your own: drawn in Tiled on our tileset. Choose its templates along with it, if it has any.',
  default: MAPS[0].text,
  presets: MAPS,
  accept: MAP_FILES,
  clean: cleanMap,
  parse: readArena,
  link: withLinkedFiles,
  notes(text) {
    const notes: string[] = [];
    readTiled(text, notes);
    return notes.slice(0, 10);
  },
};

export const OPTIONS: OptionSpecs = {
  seconds: {
    kind: 'number',
    label: 'Seconds in a round',
    default: 120,
    min: 5,
    max: 600,
    presets: [
      { value: 60, label: 'One minute' },
      { value: 120, label: 'Two minutes' },
      { value: 180, label: 'Three minutes' },
    ],
  },
  map: MAP_OPTION,
};

export const mapOf = perOptions((options: TagOptions): Arena => parsedFile(MAP_OPTION, options.map));
