import { execFile } from 'node:child_process';

/** Runs a script with this Node, in a folder, to its end. */
export const runNode = (cwd, args, env = {}) =>
  new Promise<{ code: number; stdout: string; stderr: string }>((resolve) => {
    execFile(process.execPath, args, { cwd, env: { ...process.env, ...env } }, (error, stdout, stderr) =>
      resolve({ code: error ? Number(error.code) : 0, stdout, stderr }),
    );
  });
