import type { Command } from 'commander';

/** Each module with the commands that it adds, in the order of the help. */
const MODULES: [names: string[], load: () => Promise<(program: Command) => void>][] = [
  [
    ['serve', 'tables', 'backup', 'restore', 'move-to-postgres'],
    async () => (await import('./server-commands.ts')).addServerCommands,
  ],
  [['games'], async () => (await import('./games.ts')).addGames],
  [['simulate'], async () => (await import('./simulate.ts')).addSimulate],
  [['report'], async () => (await import('./report.ts')).addReport],
  [['strategy'], async () => (await import('./strategy.ts')).addStrategy],
  [['sweep'], async () => (await import('./sweep.ts')).addSweep],
  [['tune'], async () => (await import('./tune.ts')).addTune],
  [['equilibrium'], async () => (await import('./equilibrium.ts')).addEquilibrium],
  [['replay'], async () => (await import('./replay.ts')).addReplay],
  [['solve'], async () => (await import('./solve.ts')).addSolve],
  [['new'], async () => (await import('./new.ts')).addNew],
  [['check'], async () => (await import('./check.ts')).addCheck],
  [['cards'], async () => (await import('./cards.ts')).addCards],
  [['print'], async () => (await import('./print.ts')).addPrint],
  [['export'], async () => (await import('./export.ts')).addExport],
  [['playtests'], async () => (await import('./playtests.ts')).addPlaytests],
];

/** Loads only the command that is asked for. Help, and a name that is not known, need them all. */
export async function addCommands(program: Command, asked = ''): Promise<void> {
  const named = MODULES.filter(([names]) => names.includes(asked));
  const adders = await Promise.all((named.length > 0 ? named : MODULES).map(([, load]) => load()));
  for (const add of adders) add(program);
}
