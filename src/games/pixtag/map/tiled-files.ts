// Tiled's files, in JSON or XML, as the plain data of its JSON format.
import { parseXml, XmlElement } from '@rgrove/parse-xml';
import { InputError, messageOf, quote } from '../../../engine/errors.ts';

export type Fields = Record<string, unknown>;

export const isFields = (value: unknown): value is Fields =>
  typeof value === 'object' && value !== null && !Array.isArray(value);
export const listOf = (value: unknown): Fields[] => (Array.isArray(value) ? value.filter(isFields) : []);
export const textOf = (value: unknown): string => (typeof value === 'string' ? value : '');

const MOST_DEPTH = 32;
const TEXTS = ['name', 'type', 'class', 'source', 'template', 'orientation', 'objectalignment'];
const LAYERS: Record<string, string> = { layer: 'tilelayer', objectgroup: 'objectgroup', group: 'group' };

const childrenOf = (element: XmlElement, name?: string): XmlElement[] =>
  element.children.filter(
    (child): child is XmlElement => child instanceof XmlElement && (!name || child.name === name),
  );

function attributesOf({ attributes }: XmlElement): Fields {
  const valueFor = (name: string, text: string): unknown =>
    TEXTS.includes(name) ? text : name === 'visible' || name === 'infinite' ? text !== '0' : Number(text);
  return Object.fromEntries(Object.entries(attributes).map(([name, text]) => [name, valueFor(name, text)]));
}

function dataOf(layer: XmlElement): Fields {
  const [data] = childrenOf(layer, 'data');
  const { encoding, compression } = data?.attributes ?? {};
  if (!data) return {};
  if (encoding === 'base64') return { data: data.text.replace(/\s/g, ''), compression };
  if (encoding === 'csv')
    return { data: data.text.split(',').map((cell) => (/^\s*\d+\s*$/.test(cell) ? Number(cell) : cell)) };
  return { data: childrenOf(data, 'tile').map(({ attributes }) => Number(attributes.gid ?? 0)) };
}

const tilesetOf = (element: XmlElement): Fields => ({
  ...attributesOf(element),
  image: childrenOf(element, 'image')[0]?.attributes.source,
});

function layersOf(parent: XmlElement, depth: number): Fields[] {
  const layers = depth > MOST_DEPTH ? [] : childrenOf(parent).filter(({ name }) => Object.hasOwn(LAYERS, name));
  return layers.map((layer) => ({
    ...attributesOf(layer),
    ...dataOf(layer),
    type: LAYERS[layer.name],
    objects: childrenOf(layer, 'object').map(attributesOf),
    layers: layersOf(layer, depth + 1),
  }));
}

function fromXml(text: string): Fields {
  const root = parseXml(text).root as XmlElement;
  const tilesets = childrenOf(root, 'tileset').map(tilesetOf);
  if (root.name === 'map') return { ...attributesOf(root), tilesets, layers: layersOf(root, 0) };
  if (root.name === 'tileset') return { ...tilesetOf(root), type: 'tileset' };
  return { tileset: tilesets[0], object: childrenOf(root, 'object').map(attributesOf)[0] };
}

/** A map, a tileset or a template. `what` names it in a message. */
export function parseTiled(saved: string, what = 'The map'): unknown {
  const text = saved.trim();
  const isXml = text.startsWith('<');
  try {
    return isXml ? fromXml(text) : JSON.parse(text);
  } catch (error) {
    const cause = messageOf(error).split('\n')[0].replace(/\s+/g, ' ');
    throw new InputError(`${what} is not ${isXml ? 'XML' : 'JSON'}, as Tiled writes it: ${cause}.`);
  }
}

const objectsIn = (layers: unknown, depth = 0): Fields[] =>
  depth > MOST_DEPTH
    ? []
    : listOf(layers).flatMap((layer) => [...listOf(layer.objects), ...objectsIn(layer.layers, depth + 1)]);

/**
 * The map with its templates and its tilesets' alignments written into it. `beside` gives the text of a file that the
 * map names, if there is one.
 */
export function withLinkedFiles(text: string, beside: (path: string) => string | undefined): string {
  if (!/\.t[sx]|\.tj/.test(text)) return text;
  const map = parseTiled(text);
  if (!isFields(map)) return text;
  const known = new Map<string, Fields | undefined>();
  const linked = (path: string): Fields | undefined => {
    if (!known.has(path)) {
      const found = /\.(tsx|tsj|tx|tj|json)$/i.test(path) ? beside(path) : undefined;
      const file = found === undefined ? undefined : parseTiled(found, quote(path));
      known.set(path, isFields(file) ? file : undefined);
    }
    return known.get(path);
  };
  const tilesets = listOf(map.tilesets);
  const baseName = (path: unknown): string | undefined => textOf(path).split(/[\\/]/).at(-1);
  for (const tileset of tilesets) tileset.objectalignment ??= linked(textOf(tileset.source))?.objectalignment;
  for (const object of objectsIn(map.layers)) {
    const { object: model, tileset } = linked(textOf(object.template)) ?? {};
    if (!isFields(model)) continue;
    const { gid, ...rest } = model;
    // A template numbers its tile by its own list of tilesets.
    const own = isFields(tileset) ? tileset : {};
    const ours = tilesets.find(({ source }) => baseName(source) === baseName(own.source)) ?? tilesets[0];
    const shift = Number(ours?.firstgid ?? 1) - Number(own.firstgid ?? 1);
    Object.assign(object, { ...rest, gid: typeof gid === 'number' ? gid + shift : 0, ...object });
  }
  return JSON.stringify(map);
}
