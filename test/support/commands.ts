import { format } from 'node:util';
import { vi } from 'vitest';

interface Ran {
  code: number;
  stdout: string;
  stderr: string;
}

async function run(folder: string, args: string[]): Promise<Ran> {
  const { runCommand } = await import('../../dist/program.js');
  const said = { stdout: '', stderr: '' };
  const writeTo = (stream) => (text) => {
    said[stream] += text;
    return true;
  };
  const spies = Object.entries({ stdout: 'log', stderr: 'error' }).flatMap(([stream, method]) => [
    vi.spyOn(process[stream], 'write').mockImplementation(writeTo(stream)),
    vi.spyOn(console, method).mockImplementation((...parts) => writeTo(stream)(`${format(...parts)}\n`)),
  ]);
  const home = process.cwd();
  try {
    process.chdir(folder);
    await runCommand(args);
    return { code: Number(process.exitCode ?? 0), ...said };
  } finally {
    process.exitCode = undefined;
    process.chdir(home);
    for (const spy of spies) spy.mockRestore();
  }
}

let last: Promise<unknown> = Promise.resolve();

/**
 * Runs a command of the built program inside the test's own process, where its code is already loaded and warm.
 * Commands take turns. A test of signals, of standard input, of `--seconds` or of `serve` needs a process: see `runProgram`.
 */
export function runHere(args: string[], folder = '.'): Promise<Ran> {
  const running = last.then(() => run(folder, args));
  last = running.catch(() => {});
  return running;
}
