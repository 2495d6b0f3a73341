import './board.css';
import type { JSX } from 'preact';
import { useEffect, useMemo, useRef } from 'preact/hooks';
import type { Names } from '../../../engine/contract/index.ts';
import type { BoardProps } from '../../../kit/ui/board.ts';
import { classes } from '../../../kit/ui/classes.ts';
import { playSound } from '../../../kit/ui/motion/sound.ts';
import type { Picture } from '../net/client.ts';
import { COUNTDOWN, TICKS_PER_SECOND } from '../rules/index.ts';
import { NO_ONE, type Tag } from '../state.ts';
import { describe } from '../words.ts';
import { Console } from './console/Console.tsx';
import { Controls, KEY_SET_NAMES } from './controls.ts';
import { LAST_SECONDS, Scores, secondsLeft } from './Scores.tsx';
import { ThumbStick } from './ThumbStick.tsx';
import { usePicture } from './use-picture.ts';

const NEWS_TICKS = 45;

const countdownAt = (tick: number): number => Math.ceil((COUNTDOWN - tick) / TICKS_PER_SECOND);

function howToRun({ own }: Picture, names: Names): string {
  if (own.length === 0) return 'Get ready';
  if (matchMedia('(pointer: coarse)').matches) return own.length > 1 ? 'A thumb each: drag to run' : 'Drag to run';
  if (own.length === 1) return 'Run with the arrows or WASD';
  return own.map((seat, place) => `${names[seat]}: ${KEY_SET_NAMES[place]}`).join(' · ');
}

/** The large words over the field. */
function Banner({ picture, names, isLive }: { picture: Picture; names: Names; isLive: boolean }): JSX.Element | null {
  const { it, tagger, tick, since, own, line } = picture;
  if (line === 'stalled') return <p class="pixtag-banner">Waiting for the table…</p>;
  if (line === 'held') return <p class="pixtag-banner">Get ready…</p>;
  if (it === NO_ONE) {
    return (
      <p class="pixtag-banner">
        <strong key={countdownAt(tick)}>{countdownAt(tick)}</strong>
        {isLive && howToRun(picture, names)}
      </p>
    );
  }
  if (since > NEWS_TICKS) return null;
  const me = own.length === 1 ? own[0] : undefined;
  return (
    <p key={it} class={classes('pixtag-banner', 'pixtag-news', it === me && 'pixtag-caught')}>
      {it === me ? "You're it!" : tagger === me ? `Got ${names[it]}! Run!` : `${names[it]} is it!`}
    </p>
  );
}

function useSounds({ it, tagger, tick, own, line }: Picture, left: number): void {
  const count = line !== 'good' ? 0 : it === NO_ONE ? countdownAt(tick) : left <= LAST_SECONDS ? left : 0;
  const sound = own.includes(it) ? 'bad' : own.includes(tagger) ? 'good' : 'pop';
  useEffect(() => {
    if (count > 0) playSound('tick');
  }, [count]);
  useEffect(() => {
    if (it !== NO_ONE) playSound(sound);
  }, [it, sound]);
}

export function Board(props: BoardProps<Tag>): JSX.Element {
  const { view, players, live } = props;
  const canvas = useRef<HTMLCanvasElement>(null);
  const scores = useRef<HTMLDivElement>(null);
  const controls = useMemo(() => new Controls(), []);
  const { picture, client } = usePicture(props, canvas, scores, controls);
  const { it, tagger, own } = picture;
  const names = players.map(({ name }) => name);
  const left = secondsLeft(picture.tick, view.open.options);
  const isRunning = client !== undefined && own.length > 0;
  useEffect(() => (isRunning ? controls.listen() : undefined), [controls, isRunning]);
  useSounds(picture, left);

  const news =
    tagger === NO_ONE ? ({ type: 'drawn', seat: it } as const) : ({ type: 'tag', seat: it, by: tagger } as const);
  return (
    <div class={classes('pixtag', own.length === 1 && own[0] === it && 'pixtag-chasing')}>
      <canvas ref={canvas} class="pixtag-field" role="img" aria-label="The map, with the runners on it" />
      {isRunning && (
        <div class="pixtag-zones">
          {own.map((seat, place) => (
            <ThumbStick
              key={seat}
              name={own.length > 1 ? names[seat] : undefined}
              steer={(direction) => (controls.sticks[place] = direction)}
            />
          ))}
        </div>
      )}
      <Scores picture={picture} players={players} left={left} box={scores} />
      {view.open.mode === 'live' && <Banner picture={picture} names={names} isLive={live !== null} />}
      <p class="visually-hidden" role="status">
        {client && it !== NO_ONE && describe(news, names)}
      </p>
      {live?.people.some(({ me, seat }) => me && seat === null) && (
        <p class="pixtag-watching">You run in the next round.</p>
      )}
      {live && <Console live={live} players={players} ping={() => client?.ping} onOpen={() => controls.letGo()} />}
    </div>
  );
}
