import type { Command } from 'commander';

// Not built yet.
export function addServerCommands(_program: Command): void {}
