import type { JSX } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { type Game, LEVELS } from '../../engine/contract/index.ts';
import { messageOf } from '../../engine/errors.ts';
import { helpOf } from '../../engine/scene-help.ts';
import { checkedOptions } from '../../engine/setup.ts';
import { sameData } from '../../engine/state.ts';
import type { Scene } from '../../host/story-protocol.ts';
import { coverOf } from '../catalog.ts';
import { loadGame } from '../load-game.ts';
import { ChoiceField, Switch } from '../parts/fields.tsx';
import { useLoaded } from '../parts/use-loaded.ts';
import { OptionFields, Problem, showInvalidField } from '../setup/OptionFields.tsx';
import type { Session } from '../table/session/session.ts';
import { HelperFields, NO_HELPER_YET, TextField } from './fields.tsx';
import { Odds } from './Odds.tsx';
import { filledPlayers, type SceneDrafts, sceneGames } from './scene-draft.ts';

interface PartProps {
  session: Session;
  game: Game;
  scene: Scene;
  change(part: Partial<Scene>): void;
}

const ME = 'me';

function Players({ session, game, scene, change }: PartProps): JSX.Element {
  const { table, you } = session.now;
  const { players } = scene;
  const [least, most] = game.info.seats;
  const choices = [
    ...table.members.map(({ id, name }) => ({ value: id as Scene['players'][number] | typeof ME, label: name })),
    ...(you.members.length === 0 ? [{ value: ME as typeof ME, label: 'Me, the game master' }] : []),
    ...LEVELS.map((level) => ({ value: level, label: `A bot: ${level}` })),
  ];
  const seat = async (place: number, choice: (typeof choices)[number]['value']): Promise<void> => {
    if (choice !== ME) return change({ players: players.with(place, choice) });
    await session.join({ name: 'CPU', picture: 0 });
    change({ players: players.with(place, session.now.you.members[0]) });
  };
  const another = (): void => change({ players: filledPlayers(game, [...players, -1], table.members, you.members) });
  return (
    <>
      {players.map((player, place) => (
        <ChoiceField
          key={place}
          label={game.roles?.[place] ?? (most === 1 ? 'Who plays' : `Player ${place + 1}`)}
          value={player}
          choices={choices}
          onChange={(choice) => seat(place, choice)}
        />
      ))}
      {most > least && (
        <p class="row">
          <button type="button" class="button small" disabled={players.length === most} onClick={another}>
            Add a player
          </button>
          <button
            type="button"
            class="button quiet small"
            disabled={players.length === least}
            onClick={() => change({ players: players.slice(0, -1) })}
          >
            One fewer
          </button>
        </p>
      )}
    </>
  );
}

/** The options as they will be played, or the defaults while one of them is wrong. */
function optionsInPlay(game: Game, scene: Scene): object {
  const help = helpOf(game);
  try {
    return checkedOptions(game, scene.players.length, {
      ...scene.options,
      ...(scene.helper && help && { [help.option]: true }),
    });
  } catch {
    return checkedOptions(game, scene.players.length);
  }
}

/** A wrong option is reported at its own field, or by Start, and the odds must not say it again. */
function hasValidOptions(game: Game, scene: Scene): boolean {
  try {
    checkedOptions(game, scene.players.length, scene.options);
    return true;
  } catch {
    return false;
  }
}

function Details(props: PartProps): JSX.Element {
  const { session, game, scene, change } = props;
  const { [helpOf(game)?.option ?? '']: help, ...houseRules } = game.options;
  return (
    <>
      <Players {...props} />
      {help && (
        <Switch
          label="An MC helps"
          about={help.about}
          value={scene.helper !== null}
          onChange={(on) => change({ helper: on ? NO_HELPER_YET : null })}
        />
      )}
      {scene.helper && (
        <HelperFields
          helper={scene.helper}
          members={session.now.table.members}
          onChange={(helper) => change({ helper })}
        />
      )}
      <details class="fold" open>
        <summary>
          What it means<small>hidden until reached</small>
        </summary>
        {game.scene?.beats(optionsInPlay(game, scene)).map(({ id, label }) => (
          <TextField
            key={id}
            label={label}
            value={scene.texts[id] ?? ''}
            most={1000}
            onChange={(text) => change({ texts: { ...scene.texts, [id]: text } })}
          />
        ))}
      </details>
      <details class="fold" open>
        <summary>The odds</summary>
        {hasValidOptions(game, scene) ? (
          <Odds game={game} scene={scene} />
        ) : (
          <p class="soft">The odds come once the house rules are right.</p>
        )}
      </details>
      <details class="fold">
        <summary>House rules</summary>
        <OptionFields specs={houseRules} rules={scene.options} onChange={(options) => change({ options })} />
      </details>
    </>
  );
}

export interface SceneFormProps {
  session: Session;
  drafts: SceneDrafts;
  onStart(scene: Scene): Promise<void>;
  onSave(scene: Scene): Promise<void>;
}

export function SceneForm({ session, drafts, onStart, onSave }: SceneFormProps): JSX.Element {
  const draft = drafts.current;
  const form = useRef<HTMLDivElement>(null);
  const { table, you } = session.now;
  const { value: game, error } = useLoaded(() => loadGame(draft.game), [draft.game]);
  // A refusal is about the draft that earned it, and goes when that changes.
  const [refusal, setRefusal] = useState<{ text: string; of: Scene }>();
  const problem = refusal && sameData(refusal.of, draft) ? refusal.text : '';
  const [busy, setBusy] = useState(false);
  const scene = game ? { ...draft, players: filledPlayers(game, draft.players, table.members, you.members) } : draft;
  const change = (part: Partial<Scene>): void => drafts.show({ ...draft, ...part });
  const attempt = async (action: () => Promise<void>): Promise<void> => {
    if (busy || showInvalidField(form.current)) return;
    setRefusal(undefined);
    setBusy(true);
    await action().catch((failure) => setRefusal({ text: messageOf(failure), of: draft }));
    setBusy(false);
  };
  return (
    <div ref={form} class="story-form">
      <div class="story-picker">
        {sceneGames().map(({ id, name }) => (
          <button
            key={id}
            type="button"
            aria-pressed={id === draft.game}
            onClick={() => id === draft.game || drafts.switchTo(id)}
          >
            <img src={coverOf(id)} alt="" width={400} height={300} />
            {name}
          </button>
        ))}
      </div>
      <p class="soft">{game?.info.blurb}</p>
      <TextField
        label="The scene"
        value={draft.title}
        most={200}
        placeholder="The vault door"
        onChange={(title) => change({ title })}
      />
      {game && <Details key={draft.game} {...{ session, game, scene, change }} />}
      <div class="story-actions">
        <Problem text={error ? messageOf(error) : problem} />
        <p class="row">
          <button type="button" class="button primary" disabled={!game} onClick={() => attempt(() => onStart(scene))}>
            Start the scene
          </button>
          <button type="button" class="button" onClick={() => attempt(() => onSave(draft))}>
            Save for later
          </button>
        </p>
      </div>
    </div>
  );
}
