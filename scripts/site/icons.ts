import type { Plugin } from 'vite';
import { ICON_PREFIX, iconModule } from '../icon-module.mjs';

export function icons(): Plugin {
  return {
    name: 'icons',
    resolveId: { filter: { id: /^virtual:icon\// }, handler: (id) => `\0${id}` },
    load: (id) => (id.startsWith(`\0${ICON_PREFIX}`) ? iconModule(id.slice(1)) : undefined),
  };
}
