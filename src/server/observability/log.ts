import { format } from 'node:util';
import pino, { type Logger } from 'pino';

export type Log = Logger;

/** JSON lines on standard error. An error gives its own words alone: a driver hangs passwords and rows on its errors. */
export function makeLog(level: string): Log {
  const destination = pino.destination({ dest: 2, sync: true, maxLength: 1024 * 1024 });
  // A full disk must not end the server by way of its log.
  destination.on('error', () => {});
  const err = (error: unknown): object =>
    error instanceof Error
      ? { type: error.name, message: error.message, code: (error as { code?: unknown }).code, stack: error.stack }
      : { message: String(error) };
  return pino(
    {
      level,
      serializers: { err },
      timestamp: pino.stdTimeFunctions.isoTime,
      formatters: { level: (label) => ({ level: label }) },
    },
    destination,
  );
}

/** For Colyseus, whose complaints are mostly about clients that came late or left early. */
export function asConsole(log: Log): Pick<Console, 'debug' | 'error' | 'info' | 'trace' | 'warn'> {
  const debug = (...parts: unknown[]): void => log.debug({ from: 'colyseus' }, format(...parts));
  const warn = (...parts: unknown[]): void => log.warn({ from: 'colyseus' }, format(...parts));
  return { debug, info: debug, trace: debug, warn: debug, error: warn };
}

/** Lets a fault that repeats for every move into the log once in a while. */
export function nowAndThen<Parameters extends unknown[]>(
  ms: number,
  action: (...parameters: Parameters) => void,
): (...parameters: Parameters) => void {
  let lastAt = -Infinity;
  return (...parameters) => {
    if (performance.now() - lastAt < ms) return;
    lastAt = performance.now();
    action(...parameters);
  };
}
