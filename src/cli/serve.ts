import { renderUnicodeCompact } from 'uqr';
import { isInputError } from '../engine/errors.ts';
import type { Addresses } from '../server/addresses.ts';
import { makeLog } from '../server/log.ts';
import { startServer } from '../server/server.ts';
import type { Settings } from '../server/settings.ts';

const LONGEST_DRAIN_MS = 10_000;
const BAD_INPUT = 2;

function welcome({ local, lan }: Addresses, { publicUrl }: Settings): string {
  const lines = [`Tablecloth is ready: ${local}`];
  if (lan) lines.push(`On this network:     ${lan}`);
  if (publicUrl) lines.push(`For everybody:       ${publicUrl}`);
  const shared = publicUrl ?? lan;
  if (shared) lines.push('', renderUnicodeCompact(shared, { border: 2 }));
  else lines.push('Only this computer can open it. For phones on your network: npm start -- --host 0.0.0.0');
  return lines.join('\n');
}

export async function serve(settings: Settings & { json?: boolean }): Promise<void> {
  const log = makeLog(settings.logLevel);
  const server = await startServer(settings, [], log).catch((error) => {
    if (!isInputError(error)) throw error;
    // What had started by then, such as the database's thread, would keep the process alive.
    console.error(error.message);
    process.exit(BAD_INPUT);
  });

  // Everything that anybody has heard of is stored, so one table's stray fault is no reason to end the others.
  process.on('uncaughtException', (err) => log.error({ err }, 'an error was not caught'));

  let stopping = false;
  for (const signal of ['SIGTERM', 'SIGINT']) {
    process.on(signal, async () => {
      // npm passes a Ctrl-C on, so it comes twice.
      if (stopping) return;
      stopping = true;
      log.info({ signal }, 'stopping');
      setTimeout(() => process.exit(1), LONGEST_DRAIN_MS);
      await server.stop();
      process.exit(0);
    });
  }

  const { local: url, lan, port } = server.addresses;
  const started = { url, port, lan, publicUrl: settings.publicUrl ?? null };
  console.log(settings.json ? JSON.stringify(started) : welcome(server.addresses, settings));
}
