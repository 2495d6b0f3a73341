/** Every game's `GameUi`, loaded on demand. */
export const BOARDS: Record<string, () => Promise<{ default: unknown }>> = {
  bugs: () => import('./bugs/ui/index.tsx'),
  mango: () => import('./mango/ui/index.tsx'),
  'red-black': () => import('./red-black/ui/index.tsx'),
  hyla: () => import('./hyla/ui/index.tsx'),
  'battle-bugs': () => import('./battle-bugs/ui/index.tsx'),
  excalibur: () => import('./excalibur/ui/index.tsx'),
  pixtag: () => import('./pixtag/ui/index.tsx'),
  hack: () => import('./hack/ui/index.tsx'),
  chase: () => import('./chase/ui/index.tsx'),
  sneak: () => import('./sneak/ui/index.tsx'),
  search: () => import('./search/ui/index.tsx'),
  codebreaker: () => import('./codebreaker/ui/index.tsx'),
};
