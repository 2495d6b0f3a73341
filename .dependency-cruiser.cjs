// A layer may import those below it, never one above or beside it.
const LAYERS = [
  ['cli'],
  ['server', 'web'],
  ['exports'],
  ['client'],
  ['lab', 'host', 'print'],
  ['games'],
  ['bots'],
  ['kit'],
  ['engine'],
];
const TESTS = '\\.(test|fixture)\\.tsx?$';

const layerRules = LAYERS.flatMap((layer, depth) =>
  layer.flatMap((name) => {
    const barred = [...LAYERS.slice(0, depth).flat(), ...layer.filter((other) => other !== name)];
    if (barred.length === 0) return [];
    return {
      name: `${name}-imports-down`,
      from: { path: `^src/${name}/` },
      to: { path: `^src/(${barred.join('|')})/` },
    };
  }),
);

module.exports = {
  forbidden: [
    ...layerRules,
    { name: 'no-circular', from: {}, to: { circular: true } },
    {
      name: 'no-game-imports-another',
      from: { path: '^src/games/([^/]+)/' },
      to: { path: '^src/games/[^/]+/', pathNot: '^src/games/$1/' },
    },
    {
      name: 'only-the-lists-name-a-game',
      from: { path: '^src/', pathNot: '^src/games/' },
      to: { path: '^src/games/[^/]+/' },
    },
    {
      name: 'rules-never-reach-a-board',
      from: { path: '^src/games/[^/]+/index\\.ts$' },
      to: { path: '\\.(tsx|css)$|^src/kit/ui/', reachable: true },
    },
    {
      name: 'shared-code-runs-in-a-browser',
      from: { path: '^src/(engine|kit|bots|games|host|lab|print|web)/' },
      to: { dependencyTypes: ['core'] },
    },
  ].map((rule) => ({ severity: 'error', ...rule })),
  options: {
    exclude: TESTS,
    doNotFollow: 'node_modules',
    tsPreCompilationDeps: true,
    tsConfig: { fileName: 'tsconfig.json' },
  },
};
