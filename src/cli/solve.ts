import type { Command } from 'commander';

// Not built yet.
export function addSolve(_program: Command): void {}
