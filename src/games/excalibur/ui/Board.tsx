import type { JSX } from 'preact';
import { useMemo, useRef, useState } from 'preact/hooks';
import { counted } from '../../../engine/words.ts';
import type { BoardProps } from '../../../kit/ui/board.ts';
import { playSound } from '../../../kit/ui/motion/sound.ts';
import { groundOf, usesRuler } from '../ground/index.ts';
import { placeName } from '../ground/place-names.ts';
import type { Spot } from '../map/spots.ts';
import { NOWHERE } from '../map/squares.ts';
import { writeMove } from '../notation.ts';
import { mapOf } from '../rules/position.ts';
import { type Excalibur, KIND_NAMES, type War } from '../state.ts';
import { Banners } from './Banners.tsx';
import { Controls } from './Controls.tsx';
import { readySoldiers } from './draft.ts';
import { useFocus } from './focus.ts';
import { happening, Slip } from './Happening.tsx';
import { Cloth } from './map/Cloth.tsx';
import { Layers } from './map/Layers.tsx';
import { Legend } from './map/Legend.tsx';
import { Overview } from './map/Overview.tsx';
import { CELL, type Paper, paperFor } from './map/paper.ts';
import { TapeMeasure } from './map/TapeMeasure.tsx';
import { Terrain } from './map/Terrain.tsx';
import { buildingSpots } from './places.ts';
import { sceneOf } from './playback.ts';
import { describePlace } from './speech.ts';
import { TargetList } from './TargetList.tsx';
import { measure } from './tape.ts';
import { targetsFor } from './targets.ts';
import { type Command, useCommand } from './use-command.ts';
import { usePlayback } from './use-playback.ts';
import { usePointer } from './use-pointer.ts';
import { useSize } from './viewport/gestures.ts';
import { Viewport } from './viewport/Viewport.tsx';
import './board.css';

const MAP_LABEL =
  'The map. Arrows move the cursor and Enter picks or sends. N is the next soldier, A all, G sends them to a place by its name, T is the next target, U undo, E confirms.';

function adviceFor({ war, draft, chore, selected, note }: Command, isBoxing: boolean): string {
  if (chore && draft.base.phase === 'fire') return 'Tap a ring to light or spare it.';
  if (chore)
    return chore.chosen.length > 0
      ? `Recruits at ${chore.chosen.map((at) => placeName(war, at)).join(' and ')}. Tap a ring to change.`
      : 'Nobody can muster.';
  if (isBoxing) return 'Drag a box, or tap two corners.';
  if (selected.length > 1) return `${selected.length} picked. Tap where they go, near or far.`;
  if (selected.length === 1)
    return `${KIND_NAMES[war.kind[selected[0]]]}, ${placeName(war, war.at[selected[0]])}. Tap where he goes, near or far.`;
  return note || `${counted(readySoldiers(war).length, 'soldier')} can move. Tap or drag one.`;
}

/** Buildings and bridges, then the enemy's soldiers: what the T key goes round. */
function stopsOf(war: War, seat: number): Spot[] {
  const foes = war.at.filter((at, id) => at !== NOWHERE && war.side[id] !== seat);
  return [...new Set([...buildingSpots(war), ...mapOf(war.options).bridges.map(groundOf(war).centreOf), ...foes])];
}

function Box({ paper, corners }: { paper: Paper; corners: [Spot, Spot] }): JSX.Element {
  const [a, b] = corners.map((at) => paper.centre(at));
  const [x, y] = [Math.min(a.x, b.x) - CELL / 2, Math.min(a.y, b.y) - CELL / 2];
  return (
    <rect class="excalibur-box" x={x} y={y} width={Math.abs(a.x - b.x) + CELL} height={Math.abs(a.y - b.y) + CELL} />
  );
}

export function Board(props: BoardProps<Excalibur>): JSX.Element {
  const { view, log, hint, players, canAct } = props;
  const { open, seat } = view;
  const root = useRef<HTMLDivElement>(null);
  const surface = useRef<HTMLDivElement>(null);
  const size = useSize(root);
  const map = mapOf(open.options);
  // On a shared screen the seat changes every turn, and the sheet should not spin.
  const [home] = useState(Math.max(0, seat));
  const isUpright = size !== null && size.height > 1.15 * size.width;
  const paper = useMemo(() => paperFor(map, isUpright, home, usesRuler(open)), [map, isUpright, usesRuler(open)]);

  // The draft stays on show while it is on its way.
  const [sentAt, setSentAt] = useState<number>();
  const isSending = sentAt === log.length;
  const playback = usePlayback(props);
  const { beat, take } = playback;
  const command = useCommand(props, (canAct || isSending) && open.turn === seat && open.mode !== 'over');
  const war = beat?.war ?? command.war;
  const active = canAct && !beat ? command : undefined;
  const pointer = usePointer(active, war, paper, groundOf(open).centreOf(map.soldiers[home].at));
  const { aim, spoken, handlers } = pointer;
  const focus = useFocus(command, beat, log, home);
  // The list of targets is open for one selection only.
  const [namedFor, setNamedFor] = useState<Command>();
  const isNaming = namedFor !== undefined && namedFor === active;

  const terrain = useMemo(
    () => (paper.isCloth ? <Cloth map={map} paper={paper} /> : <Terrain map={map} paper={paper} />),
    [paper],
  );
  const overview = useMemo(
    () => (
      <Overview map={map} paper={paper} war={war} soldiers={war.at.map((at, id) => ({ at, side: war.side[id] }))} />
    ),
    [paper, war],
  );
  const layers = useMemo(
    () => <Layers {...{ war, paper, seat, log, hint, command, beat, take }} />,
    [war, paper, seat, log, hint, command, beat, take],
  );
  const tape = useMemo(
    () =>
      active?.isMarching && aim !== null && !pointer.isBoxing
        ? measure(command.outset, command.selected, aim, pointer.held)
        : undefined,
    [active, aim, pointer.isBoxing],
  );

  async function confirm(): Promise<void> {
    if (!active || isSending) return;
    if (!command.isMarching && open.phase !== 'fire') playSound('dice');
    setSentAt(log.length);
    playback.expectOwn();
    if (!(await props.play(command.batch.map(writeMove)))) setSentAt(undefined);
  }

  function goTo(at: Spot | undefined): void {
    if (at !== undefined) handlers.onCursor(at);
    surface.current?.focus();
  }

  function toggleNaming(): void {
    if (command.selected.length === 0) command.select([], 'Pick somebody first: N is the next soldier, and A is all.');
    else setNamedFor(isNaming ? undefined : command);
    if (isNaming) surface.current?.focus();
  }

  function sendByName(target: Spot): void {
    // The list has drawn the window to the target, which may be far from anybody.
    goTo(command.sendTo(target));
    pointer.forget();
  }

  function goRound(step: number): void {
    const stops = active?.chore?.offered.length ? [...new Set(active.chore.offered)] : stopsOf(war, seat);
    goTo(stops.at((stops.indexOf(handlers.cursor) + step) % stops.length));
  }

  function onKeyDown(event: KeyboardEvent): void {
    if (event.altKey || ((event.ctrlKey || event.metaKey) && event.key !== 'z')) return;
    const marching: Record<string, () => void> = {
      n: () => goTo(command.selectNext()),
      a: () => command.selectArmy(),
      g: toggleNaming,
      b: pointer.toggleBox,
      u: () => command.undo(),
      z: () => command.undo(),
      escape: () => (pointer.isBoxing ? pointer.toggleBox() : command.select([])),
    };
    const always: Record<string, (() => void) | undefined> = {
      t: () => goRound(event.shiftKey ? -1 : 1),
      e: beat ? playback.skip : confirm,
      r: beat ? undefined : playback.watchAgain,
    };
    const key = event.key.toLowerCase();
    const action = always[key] ?? (active?.isMarching ? marching[key] : undefined);
    if (action) event.preventDefault();
    action?.();
  }

  const scene = beat && sceneOf(beat.event);
  const names = players.map((player) => player.name);
  const looked = spoken !== null && [describePlace(war, spoken), tape?.label].filter(Boolean).join('. ');
  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: shortcuts for the buttons inside
    <div ref={root} class="excalibur" data-action-keys="e" onKeyDown={onKeyDown}>
      <Banners war={war} players={players} me={seat} />
      <Viewport
        {...handlers}
        paper={paper}
        label={MAP_LABEL}
        surface={surface}
        follow={focus}
        creeps
        overview={overview}
        // A second tap on a soldier takes his company. A second tap on where he was sent would call him back.
        rapid={command.selected.length > 0}
        onTap={beat ? playback.skip : handlers.onTap}
        overlay={(pin) => (
          <>
            {beat && scene !== undefined && (
              <Slip key={beat} at={pin(scene)} kind="news">
                {happening(beat.event, names)}
              </Slip>
            )}
            {isNaming && (
              <TargetList
                targets={targetsFor(command.outset.war, command.selected[0])}
                onLook={handlers.onCursor}
                onChoose={sendByName}
                onClose={toggleNaming}
              />
            )}
            {tape && aim !== null && !isNaming && (
              <Slip at={pin(aim)} kind="tape">
                {tape.label}
              </Slip>
            )}
          </>
        )}
      >
        {terrain}
        {layers}
        {tape && <TapeMeasure paper={paper} tape={tape} />}
        {scene !== undefined && <circle class="excalibur-scene" transform={paper.translate(scene)} r="26" />}
        {pointer.box && <Box paper={paper} corners={pointer.box} />}
      </Viewport>
      <Legend />
      <p class="excalibur-advice" role="status">
        {looked || (active ? adviceFor(active, pointer.isBoxing) : map.name)}
      </p>
      <Controls
        {...{ command, playback, canAct, isNaming }}
        onName={toggleNaming}
        isBoxing={pointer.isBoxing}
        onBox={pointer.toggleBox}
        onNext={() => goTo(command.selectNext())}
        onConfirm={confirm}
      />
    </div>
  );
}
