import type { ComponentChildren, JSX } from 'preact';
import { counted } from '../../../engine/words.ts';
import { classes } from '../../../kit/ui/classes.ts';
import { touchingPairs } from '../rules/combat.ts';
import { reachesScaffold } from '../rules/contact.ts';
import { CAVALRY, INFANTRY, KIND_NAMES } from '../state.ts';
import { readySoldiers } from './draft.ts';
import { Counter, Sketch } from './map/art.tsx';
import type { Command } from './use-command.ts';
import type { Playback } from './use-playback.ts';

const GLYPHS = {
  Next: 'M4 5l7 7-7 7M13 5l7 7-7 7',
  All: 'M4 4h6v6H4zM14 4h6v6h-6zM4 14h6v6H4zM14 14h6v6h-6z',
  Box: 'M4 8V4h4M16 4h4v4M20 16v4h-4M8 20H4v-4M11 4h2M11 20h2M4 11v2M20 11v2',
  Undo: 'M9 4 4 9l5 5M4 9h10a6 6 0 0 1 0 12h-4',
  Send: 'M6 21V4l13 4.5L6 13',
  Drop: 'M6 6l12 12M18 6 6 18',
  Replay: 'M8 5v14l11-7z',
};

interface ToolProps {
  name: keyof typeof GLYPHS | 'Infantry' | 'Cavalry';
  about: string;
  onClick(): void;
  off?: boolean;
  pressed?: boolean;
  children?: ComponentChildren;
}

function Tool({ name, about, onClick, off, pressed, children }: ToolProps): JSX.Element {
  return (
    <button
      type="button"
      class="button excalibur-tool"
      title={about}
      data-rapid={name === 'Next' || name === 'Undo' || undefined}
      aria-disabled={off}
      aria-pressed={pressed}
      onClick={onClick}
    >
      {children ?? (
        <svg class="excalibur-glyph" viewBox="0 0 24 24" aria-hidden="true">
          <path d={GLYPHS[name as keyof typeof GLYPHS]} />
        </svg>
      )}
      {name}
    </button>
  );
}

function confirmLabel({ chore, draft, war }: Command): string {
  if (draft.base.phase === 'fire')
    return chore?.chosen.length ? `Burn ${chore.chosen.length} and end turn` : 'End turn';
  if (chore) return chore.chosen.length > 0 ? 'Muster and roll' : 'Roll';
  if (reachesScaffold(war)) return 'Execute';
  const fights = touchingPairs(war).length;
  return fights > 0 ? `Fight (${fights})` : 'Done';
}

export interface ControlsProps {
  command: Command;
  playback: Playback;
  canAct: boolean;
  isBoxing: boolean;
  onBox(): void;
  onNext(): void;
  isNaming: boolean;
  onName(): void;
  onConfirm(): void;
}

function MarchTools({ command, isBoxing, onBox, onNext, isNaming, onName }: ControlsProps): JSX.Element {
  const { war, selected } = command;
  const kinds = ([INFANTRY, CAVALRY] as const).filter((kind) => selected.some((id) => war.kind[id] === kind));
  const left = readySoldiers(war).length;
  const send = (
    <Tool key="send" name="Send" about="Send to a place by its name (G)" pressed={isNaming} onClick={onName} />
  );
  return (
    <>
      {selected.length > 1 ? (
        send
      ) : (
        <Tool
          name="Next"
          about={`The next of ${counted(left, 'soldier')} yet to move (N)`}
          off={left === 0}
          onClick={onNext}
        />
      )}
      {kinds.length === 2 ? (
        kinds.map((kind) => (
          <Tool
            key={kind}
            name={KIND_NAMES[kind]}
            about={`Keep only the ${KIND_NAMES[kind]}`}
            onClick={() => command.keepOnly(kind)}
          >
            <Sketch>
              <Counter side={war.turn} kind={kind} />
            </Sketch>
          </Tool>
        ))
      ) : (
        <>
          <Tool name="All" about="All but the General, guards and besiegers (A)" onClick={() => command.selectArmy()} />
          {selected.length === 1 && !isBoxing ? (
            send
          ) : (
            <Tool name="Box" about="Drag a box round some soldiers (B)" pressed={isBoxing} onClick={onBox} />
          )}
        </>
      )}
      {selected.length > 0 ? (
        <Tool key="drop" name="Drop" about="Let go of these soldiers (Esc)" onClick={() => command.select([])} />
      ) : (
        <Tool
          key="undo"
          name="Undo"
          about="Take back the last move (U)"
          off={!command.canUndo}
          onClick={() => command.undo()}
        />
      )}
    </>
  );
}

/** The main button keeps its place, and the focus, from phase to phase. */
export function Controls(props: ControlsProps): JSX.Element {
  const { command, playback, canAct } = props;
  const { beat, watchAgain } = playback;
  const isMarching = command.isMarching && !beat;
  const waiting = command.war.mode === 'over' ? 'The war is over' : 'Waiting';
  const label = command.isMine ? confirmLabel(command) : waiting;
  return (
    <div class="excalibur-controls">
      <div class="excalibur-tools">
        {isMarching ? (
          <MarchTools {...props} />
        ) : (
          <Tool
            name="Replay"
            about="Watch the enemy's last turn again (R)"
            off={!watchAgain || !!beat}
            onClick={() => !beat && watchAgain?.()}
          />
        )}
      </div>
      <button
        type="button"
        class={classes('button excalibur-confirm', !beat && canAct && 'primary')}
        aria-disabled={!beat && !canAct}
        onClick={beat ? playback.skip : props.onConfirm}
      >
        {beat ? 'Skip' : label}
      </button>
    </div>
  );
}
