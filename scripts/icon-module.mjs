import { createRequire } from 'node:module';

export const ICON_PREFIX = 'virtual:icon/';
const require = createRequire(import.meta.url);

/** The module for `virtual:icon/SET/NAME`, so that only the pictures in use are bundled. */
export function iconModule(id) {
  const [setName, name] = id.slice(ICON_PREFIX.length).split('/');
  const set = require(`@iconify-json/${setName}/icons.json`);
  const icon = set.icons[set.aliases?.[name]?.parent ?? name];
  if (!icon) throw new Error(`There is no icon called ${name} in ${setName}.`);
  const { body, width = set.width ?? 16, height = set.height ?? 16 } = icon;
  return `export default ${JSON.stringify({ body, width, height })};`;
}
