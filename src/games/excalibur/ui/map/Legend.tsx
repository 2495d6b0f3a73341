import type { JSX } from 'preact';
import { CASTLE, CAVALRY, CHURCH, FARM, GENERAL, INFANTRY, KIND_NAMES, MANOR, TERRAIN_NAMES } from '../../state.ts';
import { Building, Counter, Sketch } from './art.tsx';

const SOLDIERS = [
  [INFANTRY, 'can man a castle.'],
  [CAVALRY, 'is fast, and has +1 against Infantry.'],
  [GENERAL, 'fights best, but must not be taken.'],
] as const;

const BUILDINGS = [
  [CASTLE, 'musters Infantry. Falls to four around it.'],
  [MANOR, 'musters Cavalry.'],
  [FARM, 'burns if unguarded. Keep at least one.'],
  [CHURCH, 'gives sanctuary.'],
] as const;

/** The key to the map, where a screen has room for it. */
export function Legend(): JSX.Element {
  const lines = [
    ...SOLDIERS.map(([kind, about]) => ({ name: KIND_NAMES[kind], about, picture: <Counter side={0} kind={kind} /> })),
    ...BUILDINGS.map(([terrain, about]) => ({
      name: `A ${TERRAIN_NAMES[terrain]}`,
      about,
      picture: <Building side={1} terrain={terrain} />,
    })),
  ];
  return (
    <ul class="excalibur-legend" aria-label="Key to the map">
      {lines.map(({ name, about, picture }) => (
        <li key={name}>
          <Sketch>{picture}</Sketch>
          <span>
            <b>{name}</b> {about}
          </span>
        </li>
      ))}
    </ul>
  );
}
