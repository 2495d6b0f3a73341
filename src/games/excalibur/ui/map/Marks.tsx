import type { JSX } from 'preact';
import type { Seat } from '../../../../engine/seats.ts';
import { groundOf } from '../../ground/index.ts';
import { scaffoldFor } from '../../ground/landmarks.ts';
import { type Spot, spotAt } from '../../map/spots.ts';
import { NOWHERE, readSquare } from '../../map/squares.ts';
import { oddsOf, touchingPairs } from '../../rules/combat.ts';
import { mapOf } from '../../rules/position.ts';
import { CASTLE, NONE, SIEGE_TURNS, type War } from '../../state.ts';
import type { March } from '../marching/contract.ts';
import { marcherOf } from '../marching/index.ts';
import { percent } from '../odds.ts';
import { terrainUnder } from '../places.ts';
import type { Paper, Point } from './paper.ts';
import './marks.css';

export interface Drawn {
  war: War;
  paper: Paper;
}

export type Way = Pick<March, 'from' | 'to' | 'via' | 'onward'>;

export function Badge({ at, kind, children }: { at: Point; kind: string; children: string }): JSX.Element {
  const width = 5 + 5.2 * children.length;
  return (
    <g
      class={`excalibur-badge is-${kind}`}
      transform={`translate(${at.x} ${at.y}) scale(${kind === 'fight' ? 0.66 : 1})`}
    >
      <rect x={-width / 2} y="-5.5" width={width} height="11" rx="5.5" />
      <text>{children}</text>
    </g>
  );
}

interface TrailsProps extends Drawn {
  kind: 'past' | 'draft' | 'order' | 'hint' | 'captor';
  ways: readonly Way[];
}

/** Pencil lines from place to place. */
export function Trails({ war, paper, kind, ways }: TrailsProps): JSX.Element {
  const isAhead = kind !== 'past' && kind !== 'draft';
  const dots = [...new Set(ways.map((way) => (isAhead ? (way.onward ?? way.to) : way.from)))];
  return (
    <g class={`excalibur-trails is-${kind}`}>
      <path
        d={ways.map(({ from, to, via }) => `M${paper.points(marcherOf(war).route(war, from, to, via))}`).join('')}
      />
      {dots.map((at) => (
        <g key={at} transform={paper.translate(at)}>
          {kind === 'order' ? (
            <path class="excalibur-pennant" d="M0 5V-12l10 4-10 4" />
          ) : (
            <circle r={isAhead ? 8 : 2} />
          )}
        </g>
      ))}
    </g>
  );
}

const spotsIn = (text: string): Spot[] =>
  [...text.matchAll(/(\d+),(\d+)|[A-Z]+\d+/g)].flatMap(([name, x, y]) =>
    x ? spotAt(+x, +y) : (readSquare(name) ?? []),
  );

/** The ways in a hint. A muster or a fire is a way that goes nowhere. */
export function hintedWays(hint: readonly string[]): Way[] {
  return hint.flatMap((text, index) => {
    const [to, ...via] = spotsIn(text);
    if (to === undefined || text.startsWith('pick')) return [];
    return text.startsWith('to')
      ? { from: spotsIn(hint[index - 1] ?? '')[0] ?? to, to, via }
      : { from: to, to, via: [] };
  });
}

/** The places that a tap may choose in the muster or the fires. */
export function Offers({ war, paper, offered, chosen }: Drawn & { offered: Spot[]; chosen: Spot[] }): JSX.Element {
  // On the cloth a full building offers eight spots, whose rings would hide one another.
  const isSmall = (at: Spot): boolean => paper.isCloth && war.phase !== 'fire' && terrainUnder(war, at) < CASTLE;
  return (
    <g>
      {[...new Set(offered)].map((at) => (
        <g key={at} transform={paper.translate(at)}>
          <circle
            class={chosen.includes(at) ? 'excalibur-offer is-chosen' : 'excalibur-offer'}
            r={isSmall(at) && !chosen.includes(at) ? 8 : 20}
          />
        </g>
      ))}
    </g>
  );
}

/** The odds, for one seat, of each fight that the draft would start. */
export function Fights({ war, paper, seat }: Drawn & { seat: Seat }): JSX.Element {
  const { at, kind } = war;
  return (
    <g>
      {touchingPairs(war).map((pair) => {
        const [a, b] = pair.map((id) => paper.centre(at[id]));
        const between = { x: (a.x + b.x) / 2, y: (a.y + b.y) / 2 };
        return (
          <Badge key={pair.join()} at={between} kind="fight">
            {percent(oddsOf(kind[pair[seat]], kind[pair[1 - seat]]))}
          </Badge>
        );
      })}
    </g>
  );
}

/** Sieges with their counts, and each captive General with the castle where he would die. */
export function Alarms({ war, paper }: Drawn): JSX.Element {
  const map = mapOf(war.options);
  const above = (at: Spot): Point => ({ x: paper.centre(at).x, y: Math.max(0, paper.centre(at).y - 36) });
  const escorts = war.captor.flatMap((id): Way[] => {
    const castle = id === NONE || war.at[id] === NOWHERE ? undefined : scaffoldFor(war, id);
    return castle === undefined ? [] : [{ from: war.at[id], to: groundOf(war).centreOf(castle) }];
  });
  return (
    <g>
      <Trails war={war} paper={paper} kind="captor" ways={escorts} />
      {escorts
        .flatMap(({ from, to }) => [from, to])
        .map((at, index) => (
          <g key={index} transform={paper.translate(at)}>
            <circle class="excalibur-alarm" r="19" />
          </g>
        ))}
      {escorts.map(({ to: castle }) => (
        <Badge key={castle} at={above(castle)} kind="alarm">
          Nearest castle
        </Badge>
      ))}
      {map.castles.map(
        (at, castle) =>
          war.sieges[castle] > 0 && (
            <Badge key={-at} at={above(at)} kind="alarm">{`Siege ${war.sieges[castle]} of ${SIEGE_TURNS + 1}`}</Badge>
          ),
      )}
    </g>
  );
}
