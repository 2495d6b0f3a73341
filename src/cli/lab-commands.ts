import type { Command } from 'commander';

// Not built yet.
export function addLabCommands(_program: Command): void {}
