// Scenes in a file, to prepare at leisure and to take to another table.
import * as z from 'zod/mini';
import { LEVELS } from '../../engine/contract/index.ts';
import { InputError, matchName, messageOf, quote } from '../../engine/errors.ts';
import { sameData } from '../../engine/state.ts';
import type { Scene } from '../../host/story-protocol.ts';

const FORMAT = 'tablecloth-scenes';
const VERSION = 1;
const MOST_SCENES = 50;
const LONGEST_TITLE = 200;
/** A member's number means nothing at another table, so a file only says that a person takes the seat. */
const PERSON = 'person';
/** No table has such a member, so the form fills the seat with somebody who is there. */
const NOBODY_YET = Number.MAX_SAFE_INTEGER;

const text = (most: number) => z.string().check(z.maxLength(most));

const sceneInFile = z.strictObject({
  title: z.nullish(text(LONGEST_TITLE)),
  game: text(200),
  options: z.nullish(z.record(z.string(), z.unknown())),
  players: z.nullish(z.array(text(20)).check(z.maxLength(30))),
  helper: z.nullish(z.strictObject({ name: text(100), how: text(500) })),
  texts: z.nullish(z.record(text(40), text(1000))),
});

export function writeScenes(scenes: readonly Scene[]): string {
  const listed = scenes.map((scene) => ({
    ...scene,
    players: scene.players.map((player) => (typeof player === 'number' ? PERSON : player)),
  }));
  return `${JSON.stringify({ format: FORMAT, version: VERSION, scenes: listed }, null, 2)}\n`;
}

function faultOf(issue: z.core.$ZodIssue): string {
  const field = quote(issue.path.join('.'));
  if (issue.code === 'unrecognized_keys') return `There is no field called ${quote(issue.keys[0])}.`;
  if (issue.code === 'too_big') return `The field ${field} is past its limit of ${issue.maximum}.`;
  return issue.path.length === 0 ? 'It is not a scene.' : `The field ${field} is missing or wrong.`;
}

function readScene(given: unknown, games: readonly string[]): Scene {
  const { data, error } = sceneInFile.safeParse(given);
  if (error) throw new InputError(faultOf(error.issues[0]));
  const players = (data.players ?? []).map((player) => matchName('player', player, [PERSON, ...LEVELS] as const));
  return {
    title: data.title ?? '',
    game: matchName('minigame', data.game, games),
    options: data.options ?? {},
    players: players.map((player) => (player === PERSON ? NOBODY_YET : player)),
    helper: data.helper ?? null,
    texts: data.texts ?? {},
  };
}

function parse(source: string): { format?: unknown; version?: unknown; scenes?: unknown } | null {
  try {
    return JSON.parse(source.trim());
  } catch (error) {
    throw new InputError(`This is not a file of scenes, because it is not valid JSON: ${messageOf(error)}`);
  }
}

/** Throws `InputError` for a fault, naming the scene. `games` are the ids of the minigames that this site has. */
export function readScenes(source: string, games: readonly string[]): Scene[] {
  const file = parse(source);
  if (file?.format !== FORMAT) throw new InputError(`This is not a file of scenes: its "format" is not "${FORMAT}".`);
  if (String(file.version) !== String(VERSION)) {
    throw new InputError(
      `This file of scenes has version ${quote(file.version)}, and this site reads version ${VERSION}.`,
    );
  }
  if (!Array.isArray(file.scenes) || file.scenes.length === 0) throw new InputError('This file lists no scenes.');
  if (file.scenes.length > MOST_SCENES) throw new InputError(`This file has more than ${MOST_SCENES} scenes.`);
  return file.scenes.map((scene, index) => {
    try {
      return readScene(scene, games);
    } catch (error) {
      throw new InputError(`Scene ${index + 1}: ${messageOf(error)}`);
    }
  });
}

/** Who plays is chosen at the table, and is no part of what was written. */
export const isSameScene = (a: Scene, b: Scene): boolean => sameData({ ...a, players: [] }, { ...b, players: [] });

export const hasSameTitle = (a: Scene, b: Scene): boolean =>
  a.title.trim() !== '' && a.game === b.game && a.title.trim().toLowerCase() === b.title.trim().toLowerCase();

/** Adds the scenes that are not there yet. One whose title is taken gets a number, so that nothing is overwritten. */
export function mergeScenes(saved: readonly Scene[], added: readonly Scene[]): Scene[] {
  const scenes = [...saved];
  for (const scene of added) {
    let copy = scene;
    const isThere = (): boolean => scenes.some((other) => isSameScene(other, copy));
    for (let number = 2; !isThere() && scenes.some((other) => hasSameTitle(other, copy)); number++) {
      copy = { ...scene, title: `${scene.title.slice(0, LONGEST_TITLE - 5)} ${number}` };
    }
    if (!isThere()) scenes.push(copy);
  }
  if (scenes.length > MOST_SCENES) {
    throw new InputError(
      `That would make ${scenes.length} scenes, and a table keeps ${MOST_SCENES}. Delete some first.`,
    );
  }
  return scenes;
}
