import { createRequire } from 'node:module';
import type { Plugin } from 'vite';

const PREFIX = 'virtual:icon/';
const require = createRequire(import.meta.url);

/** Serves `virtual:icon/SET/NAME`, so that only the pictures in use are bundled. */
export function icons(): Plugin {
  return {
    name: 'icons',
    resolveId: { filter: { id: /^virtual:icon\// }, handler: (id) => `\0${id}` },
    load(id) {
      if (!id.startsWith(`\0${PREFIX}`)) return;
      const [setName, name] = id.slice(PREFIX.length + 1).split('/');
      const set = require(`@iconify-json/${setName}/icons.json`);
      const icon = set.icons[set.aliases?.[name]?.parent ?? name];
      if (!icon) this.error(`There is no icon called ${name} in ${setName}.`);
      const { body, width = set.width ?? 16, height = set.height ?? 16 } = icon;
      return `export default ${JSON.stringify({ body, width, height })};`;
    },
  };
}
