import type { JSX } from 'preact';
import type { GameInfo } from '../../engine/contract/index.ts';
import { coverOf } from '../catalog.ts';
import { Glyph } from './Glyph.tsx';

export function Facts({ info }: { info: GameInfo }): JSX.Element {
  const [least, most] = info.seats;
  return (
    <span class="facts">
      <span>
        <Glyph name="people" />
        {least === most ? least : `${least}–${most}`}
        <span class="visually-hidden">{most === 1 ? ' player, ' : ' players, '}</span>
      </span>
      <span>
        <Glyph name="clock" />
        {info.minutes} min
      </span>
      <span>
        <span class="visually-hidden">, </span>age {info.age}+
      </span>
    </span>
  );
}

/** A game's cardboard box: its cover on the lid, and its facts on the side. */
export function GameBox({ info }: { info: GameInfo }): JSX.Element {
  return (
    <span class="box">
      <span class="box-lid">
        <img src={coverOf(info.id)} alt="" width={400} height={300} />
        <span class="box-name">{info.name}</span>
      </span>
      <span class="box-side">
        <Facts info={info} />
      </span>
    </span>
  );
}
