import { type DataOption, type OptionSpecs, parsedFile, perOptions } from '../../engine/options.ts';
import { readTiled } from './map/read-tiled.ts';
import { withLinkedFiles } from './map/tiled-files.ts';
import { type SurveyedArena, survey } from './map/ways.ts';
import { cleanMap } from './map/write-tiled.ts';
import castle from './maps/castle.data.json' with { type: 'json' };
import cove from './maps/cove.data.json' with { type: 'json' };
import garden from './maps/garden.data.json' with { type: 'json' };
import type { TagOptions } from './state.ts';

export const MAPS = [
  { name: 'garden', label: 'Garden', file: garden },
  { name: 'castle', label: 'Castle', file: castle },
  { name: 'cove', label: 'Cove', file: cove },
].map(({ name, label, file }) => {
  let text: string | undefined;
  return {
    name,
    label,
    // Not until it is wanted, so that loading the game holds up no table.
    get text(): string {
      text ??= cleanMap(JSON.stringify(file));
      return text;
    },
  };
});

export const MAP_FILES = '.tmj,.tmx,.json,.tx,.tj,.tsx,.tsj';

const MAP_OPTION: DataOption<SurveyedArena> = {
  kind: 'data',
  label: 'Map',
  about: 'One of ours, or your own: drawn in Tiled on our tileset. Choose its templates along with it, if it has any.',
  default: MAPS[0].text,
  presets: MAPS,
  accept: MAP_FILES,
  clean: cleanMap,
  parse: (text) => survey(readTiled(text)),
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

export const mapOf = perOptions((options: TagOptions): SurveyedArena => parsedFile(MAP_OPTION, options.map));
