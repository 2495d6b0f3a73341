import { renderUnicodeCompact } from 'uqr';
import type { GameBundle } from '../engine/bundle.ts';
import { InputError, isInputError, messageOf, quote } from '../engine/errors.ts';
import type { Addresses } from '../server/http/addresses.ts';
import { makeLog } from '../server/observability/log.ts';
import { startServer } from '../server/server.ts';
import type { Settings } from '../server/settings.ts';
import type { Catalogue } from '../server/tables/catalogue.ts';
import { exampleFolder, exampleNames } from './own-game/examples.ts';

const LONGEST_DRAIN_MS = 10_000;
const BAD_INPUT = 2;

function welcome({ local, lan }: Addresses, { publicUrl }: Settings): string {
  const lines = [`Tablecloth is ready: ${local}`];
  if (lan) lines.push(`On this network:     ${lan}`);
  if (publicUrl) lines.push(`For everybody:       ${publicUrl}`);
  const shared = publicUrl ?? lan;
  if (shared) lines.push('', renderUnicodeCompact(shared, { border: 2 }));
  else lines.push('Only this computer can open it. For phones on your network: npx tablecloth serve --host 0.0.0.0');
  return lines.join('\n');
}

// The bundler loads only where there is a game to build.
const bundler = () => import('./own-game/bundle.ts');

async function bundleAll(files: readonly string[], withExamples = false): Promise<GameBundle[]> {
  const bundles: GameBundle[] = [];
  const isTaken = ({ info }: GameBundle): boolean => bundles.some((other) => other.info.id === info.id);
  for (const file of files) {
    const bundle = await (await bundler()).bundleToServe(file);
    if (isTaken(bundle))
      throw new InputError(`Two of the games have the id ${quote(bundle.info.id)}. Give ${file} another.`);
    bundles.push(bundle);
  }
  if (!withExamples) return bundles;
  const { bundleGame } = await bundler();
  const examples = await Promise.all(exampleNames().map((name) => bundleGame(exampleFolder(name))));
  // A game that began as a copy of an example takes its place.
  return [...bundles, ...examples.filter((example) => !isTaken(example))];
}

async function followSaves(file: string, catalogue: Catalogue): Promise<void> {
  const tellFault = (error: unknown): void => console.error(`${messageOf(error)}\nThe last good version stays.`);
  const offer = async (bundle: GameBundle): Promise<void> => {
    await catalogue.offer(bundle);
    console.error(`${bundle.info.name} has been built again. New games use the new version.`);
  };
  (await bundler()).watchGame(file, (bundle) => offer(bundle).catch(tellFault), tellFault);
}

export async function serve(
  settings: Settings & { game?: string[]; examples?: boolean; json?: boolean },
): Promise<void> {
  const files = [...new Set(settings.game)];
  const log = makeLog(settings.logLevel);
  const server = await startServer(settings, await bundleAll(files, settings.examples), log).catch((error) => {
    if (!isInputError(error)) throw error;
    // What had started by then, such as the database's thread, would keep the process alive.
    console.error(error.message);
    process.exit(BAD_INPUT);
  });

  for (const file of files) await followSaves(file, server.catalogue);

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
