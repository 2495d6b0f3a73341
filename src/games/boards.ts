/** Every game's `GameUi`, loaded on demand. */
export const BOARDS: Record<string, () => Promise<{ default: unknown }>> = {
  bugs: () => import('./bugs/ui.tsx'),
  mango: () => import('./mango/ui.tsx'),
  'red-black': () => import('./red-black/ui.tsx'),
  hyla: () => import('./hyla/ui.tsx'),
  'battle-bugs': () => import('./battle-bugs/ui.tsx'),
  excalibur: () => import('./excalibur/ui.tsx'),
  pixtag: () => import('./pixtag/ui.tsx'),
  hack: () => import('./hack/ui.tsx'),
  chase: () => import('./chase/ui.tsx'),
  sneak: () => import('./sneak/ui.tsx'),
  search: () => import('./search/ui.tsx'),
  codebreaker: () => import('./codebreaker/ui.tsx'),
};
