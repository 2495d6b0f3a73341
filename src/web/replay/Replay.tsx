import './replay.css';
import '../table/panels/panels.css';
import type { JSX } from 'preact';
import { useEffect, useLayoutEffect, useMemo, useState } from 'preact/hooks';
import { paceOf } from '../../engine/events.ts';
import { SPECTATOR } from '../../engine/seats.ts';
import { tempo } from '../../kit/ui/motion/tempo.ts';
import { packRecord, replayPath } from '../../lab/view/record-link.ts';
import type { Box } from '../catalog.ts';
import { Dialog } from '../parts/Dialog.tsx';
import { Select } from '../parts/fields.tsx';
import { Glyph, GlyphButton } from '../parts/Glyph.tsx';
import { useTitle } from '../parts/Page.tsx';
import { useWide } from '../parts/use-wide.ts';
import { currentUrl, type Route, setFragment } from '../router.ts';
import { Announcer, Log, linesOf } from '../table/panels/Log.tsx';
import { Invitation } from '../table/people/Invitation.tsx';
import { Banner } from '../table/play/Banner.tsx';
import { BoardSpace, TableLayout } from '../table/play/TableLayout.tsx';
import { Ticker } from '../table/play/Ticker.tsx';
import { boardPropsAt, type Position, type Viewpoint } from './board-props.ts';
import { Chances } from './Chances.tsx';
import { downloadRecord } from './download-record.ts';
import type { Timeline } from './timeline.ts';

const LEAST_PAUSE_MS = 500;

function wholeBetween(text: string | null, least: number, most: number): number | undefined {
  return text !== null && /^-?\d+$/.test(text) ? Math.min(most, Math.max(least, Number(text))) : undefined;
}

interface ReplayProps {
  box: Box;
  timeline: Timeline;
  place: Route;
  /** What the game master ruled in place of the record's outcome. */
  overruling?: string;
}

/** Steps through a record, from any seat's view or with all shown. */
export function Replay({ box, timeline, place, overruling }: ReplayProps): JSX.Element {
  const { game, ui } = box;
  const { record, names, length } = timeline;
  const [position, setPosition] = useState<Position>({
    step: wholeBetween(place.fragment.get('step'), 0, length) ?? 0,
    from: null,
    count: 1,
  });
  const [viewpoint, setViewpoint] = useState<Viewpoint>(
    wholeBetween(place.fragment.get('seat'), SPECTATOR, record.seats - 1) ?? 'all',
  );
  const [playing, setPlaying] = useState(false);
  const [more, setMore] = useState(false);
  const wide = useWide();
  const { step } = position;
  const seat = viewpoint === 'all' ? 0 : viewpoint;
  const boardProps = useMemo(() => boardPropsAt(timeline, position, viewpoint), [timeline, position, viewpoint]);
  const log = useMemo(() => timeline.eventsBetween(-1, step, seat), [timeline, step, seat]);
  useTitle(`Replay of ${game.info.name}`);

  // In real time one step is a tick, which is too little to see.
  const stride = game.live?.ticksPerSecond ?? 1;
  const wind = (to: number): void => {
    const next = Math.min(length, Math.max(0, to));
    setPosition(({ step, count }) => ({
      step: next,
      from: next > step && next - step <= stride ? step : null,
      count: count + 1,
    }));
  };
  const go = (to: number): void => {
    setPlaying(false);
    wind(to);
  };

  const began = useMemo(() => ({ step, time: performance.now() }), [playing]);
  // An ordinary effect is cleaned up too late: the next tick would come first, and undo a jump.
  useLayoutEffect(() => {
    if (!playing) return;
    if (step === length) return setPlaying(false);
    const usual = Math.max(LEAST_PAUSE_MS, paceOf(game, boardProps.events));
    // Real time goes by the clock, so a slow device drops ticks and keeps the speed.
    const tickDue = (): number => began.step + Math.round(((performance.now() - began.time) * stride) / 1000);
    const timer = game.live
      ? setTimeout(() => wind(Math.max(step + 1, tickDue())), 1000 / stride)
      : setTimeout(() => wind(step + 1), usual * (tempo.scale || 0.2));
    return () => clearTimeout(timer);
  }, [playing, position]);

  const where = `step=${step}${viewpoint === 'all' ? '' : `&seat=${viewpoint}`}`;
  const packed = place.fragment.get('r');
  useEffect(() => {
    // Late, since browsers limit how often the address may change.
    const timer = setTimeout(
      () => (packed || place.path.length > 1) && setFragment(packed ? `r=${packed}&${where}` : where),
      300,
    );
    return () => clearTimeout(timer);
  }, [where]);

  useEffect(() => {
    const onKey = (event: KeyboardEvent): void => {
      const way = { ArrowLeft: -stride, ArrowRight: stride }[event.key];
      if (way && !event.altKey && !(event.target as Element).closest('input, select, .board-space *')) go(step + way);
    };
    addEventListener('keydown', onKey);
    return () => removeEventListener('keydown', onKey);
  }, [step]);

  const viewpoints = [
    { value: 'all' as Viewpoint, label: 'All shown' },
    ...names.map((name, value) => ({ value, label: `As ${name}` })),
    { value: SPECTATOR, label: 'As a spectator' },
  ];
  const graph = !game.live && (
    <Chances
      record={record}
      names={names}
      now={step}
      hrefOf={(to) => `${currentUrl().pathname}#step=${to}`}
      onStep={(to) => {
        go(to);
        setMore(false);
      }}
    />
  );
  const logList = <Log game={game} log={log} names={names} />;
  const isOnServer = place.path[1] === 't';
  const carried = useMemo(() => (more && !isOnServer ? (packed ?? packRecord(record)) : ''), [more]);
  const linkPath = isOnServer ? `${place.path.join('/')}#${where}` : `${replayPath(carried)}&${where}`;

  const bar = (
    <>
      <a
        class="glyph-button"
        aria-label={place.path.length > 1 ? 'Back to the table' : 'Home'}
        href={place.path.slice(1, 3).join('/') || './'}
      >
        <Glyph name="back" />
      </a>
      <p class="prompt">
        {(step === length && (overruling ? 'Overruled' : timeline.outcome?.headline)) || `Replay: ${step} of ${length}`}
      </p>
      <Select
        label="Whose view"
        value={viewpoint}
        choices={viewpoints}
        onChange={(chosen) => {
          setViewpoint(chosen);
          wind(step);
        }}
      />
      <GlyphButton glyph="menu" label="Link, record and log" onClick={() => setMore(true)} />
    </>
  );
  const foot = (
    <div class="replay-controls">
      <GlyphButton glyph="back" label="Step back" rapid disabled={step === 0} onClick={() => go(step - stride)} />
      <GlyphButton
        glyph={playing ? 'pause' : 'play'}
        label={playing ? 'Pause' : 'Play'}
        onClick={() => {
          if (!playing && step === length) wind(0);
          setPlaying(!playing);
        }}
      />
      <GlyphButton
        glyph="next"
        label="Step forward"
        rapid
        disabled={step === length}
        onClick={() => go(step + stride)}
      />
      <input
        type="range"
        aria-label="Step"
        min={0}
        max={length}
        value={step}
        onInput={(event) => go(event.currentTarget.valueAsNumber)}
      />
      <GlyphButton glyph="last" label="To the end" disabled={step === length} onClick={() => go(length)} />
    </div>
  );

  return (
    <TableLayout
      title={`Replay of ${game.info.name}`}
      cloth={ui.cloth}
      state="replay"
      bar={bar}
      strip={
        <>
          <Ticker game={game} names={names} log={log} events={boardProps.events} />
          {overruling && <Banner>This is the game as played. The game master overruled its outcome.</Banner>}
        </>
      }
      foot={foot}
      side={
        wide && (
          <>
            {graph}
            <h2>Log</h2>
            {logList}
          </>
        )
      }
    >
      <BoardSpace>
        <ui.Board key={seat} {...boardProps} />
      </BoardSpace>
      <Announcer serial={position} lines={linesOf(game, boardProps.events, names)} />
      {more && (
        <Dialog title="This replay" onClose={() => setMore(false)}>
          {overruling && (
            <p>
              <b>The game master overruled the outcome:</b> {overruling}
            </p>
          )}
          {!overruling && timeline.outcome && (
            <p>
              <b>{timeline.outcome.headline}.</b> {timeline.outcome.detail}
            </p>
          )}
          <Invitation path={linkPath} label="The link to this replay" />
          <p>
            <button type="button" class="button small" onClick={() => downloadRecord(record)}>
              <Glyph name="download" />
              Download the record
            </button>
          </p>
          {!wide && graph}
          {!wide && logList}
        </Dialog>
      )}
    </TableLayout>
  );
}
