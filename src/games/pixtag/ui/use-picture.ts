import type { RefObject } from 'preact';
import { useEffect, useMemo, useRef, useState } from 'preact/hooks';
import type { BoardProps } from '../../../kit/ui/board.ts';
import { prefersStillness } from '../../../kit/ui/motion/flights.ts';
import { readTiled } from '../map/read-tiled.ts';
import { type Picture, TagClient } from '../net/client.ts';
import type { Tag } from '../state.ts';
import type { Controls } from './controls.ts';
import { costumesOf } from './costumes.ts';
import { Field } from './field.ts';

/** The scores show tenths of a second, so the page need not be drawn again for every frame of the canvas. */
const summaryOf = ({ tick, it, own, standIns, line }: Picture): string =>
  `${Math.floor(tick / 3)} ${it} ${own} ${standIns} ${line}`;

function pictureOfView({ view, live, revealed }: BoardProps<Tag>): Picture {
  // A replay with all shown is nobody's view, though it is given as the first seat's.
  const own = !revealed && view.seat >= 0 ? [view.seat] : [];
  return { ...view.open, own, standIns: 0, line: live && view.open.mode === 'live' ? 'held' : 'good' };
}

/** Runs the field at the screen's own rate: from the line while a round is live, and otherwise from the view. */
export function usePicture(
  props: BoardProps<Tag>,
  canvas: RefObject<HTMLCanvasElement | null>,
  scores: RefObject<HTMLElement | null>,
  controls: Controls,
): { picture: Picture; client: TagClient | undefined } {
  const latest = useRef(props);
  latest.current = props;
  const latestCostumes = useRef<number[]>([]);
  latestCostumes.current = costumesOf(props.players);
  const { options, seats, mode } = props.view.open;
  const map = useMemo(() => readTiled(options.map), [options.map]);
  const isLive = props.live !== null && mode === 'live';
  const client = useMemo(
    () => (isLive ? new TagClient(map, seats, (bytes) => latest.current.live?.send(bytes)) : undefined),
    [isLive, map, seats],
  );
  const [heard, setHeard] = useState<{ picture: Picture; client: TagClient }>();

  useEffect(() => client && latest.current.live?.listen((bytes) => client.receive(bytes, performance.now())), [client]);

  useEffect(() => {
    if (!canvas.current) return undefined;
    const field = new Field(canvas.current, map, prefersStillness());
    let summary = '';
    let request = requestAnimationFrame(function drawFrame() {
      request = requestAnimationFrame(drawFrame);
      const now = performance.now();
      const picture = client?.frame(now, (place, places) => controls.direction(place, places));
      const names = latest.current.players.map(({ name }) => name);
      const covered = scores.current?.offsetHeight ?? 0;
      field.draw({
        picture: picture ?? pictureOfView(latest.current),
        names,
        costumes: latestCostumes.current,
        now,
        covered,
      });
      if (!client || !picture || summaryOf(picture) === summary) return;
      summary = summaryOf(picture);
      setHeard({ picture, client });
    });
    return () => cancelAnimationFrame(request);
  }, [client, map, canvas, scores, controls]);

  return { picture: heard && heard.client === client ? heard.picture : pictureOfView(props), client };
}
