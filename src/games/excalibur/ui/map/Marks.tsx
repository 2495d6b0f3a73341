import type { ComponentChildren, JSX } from 'preact';
import type { Seat } from '../../../../engine/seats.ts';
import { scaffoldFor } from '../../ground/landmarks.ts';
import type { Survey } from '../../ground/paper/survey.ts';
import { Flood } from '../../map/flood.ts';
import { NOWHERE, readSquare, type Square } from '../../map/squares.ts';
import { oddsOf, touchingPairs } from '../../rules/combat.ts';
import { NONE, SIEGE_TURNS, type Soldier, type War } from '../../state.ts';
import { routeOf } from '../route.ts';
import { archersAt, oddsAt, percent } from '../speech.ts';
import type { Paper, Point } from './paper.ts';
import './marks.css';

interface Drawn {
  survey: Survey;
  paper: Paper;
}

const flood = new Flood();

function Badge({ at, kind, children }: { at: Point; kind: string; children: string }): JSX.Element {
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

/** Where the picked soldiers can go. For one alone, the squares that start a fight show his odds, over `children`. */
export function Reach({
  survey,
  paper,
  selected,
  children,
}: Drawn & { selected: readonly Soldier[]; children: ComponentChildren }): JSX.Element {
  const open = new Set<Square>();
  for (const id of selected) {
    const { reached, count } = survey.reach(id, flood);
    for (const at of reached.subarray(1, count)) if (survey.hasRoom(at)) open.add(at);
  }
  const squares = [...open];
  const fights = squares.filter((at) => oddsAt(survey, selected[0], at) !== undefined);
  const exposed = squares.filter((at) => archersAt(survey, selected[0], at) > 0 && !fights.includes(at));
  return (
    <g>
      <path class="excalibur-reach" d={paper.patch(squares, 1)} />
      {children}
      <path class="excalibur-peril" d={paper.patch([...fights, ...exposed], 1.5)} />
      <path class="excalibur-bowshot" d={exposed.map((at) => `M${paper.points([at])}m-4 4 8-8m-5 0h5v5`).join('')} />
      {fights.map((at) => (
        <text key={at} class="excalibur-odds" {...paper.centre(at)}>
          {selected.length === 1 ? percent(oddsAt(survey, selected[0], at) ?? 0) : '!'}
        </text>
      ))}
    </g>
  );
}

interface TrailsProps {
  war: War;
  paper: Paper;
  kind: 'past' | 'draft' | 'order' | 'hint' | 'captor';
  ways: readonly (readonly [from: Square, to: Square])[];
}

/** Pencil lines from square to square. */
export function Trails({ war, paper, kind, ways }: TrailsProps): JSX.Element {
  const isAhead = kind !== 'past' && kind !== 'draft';
  const dots = [...new Set(ways.map((way) => way[isAhead ? 1 : 0]))];
  return (
    <g class={`excalibur-trails is-${kind}`}>
      <path d={ways.map(([from, to]) => `M${paper.points(routeOf(war, from, to))}`).join('')} />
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

/** The ways in a hint. A muster or a fire is a way that goes nowhere. */
export function hintedWays(hint: readonly string[]): [Square, Square][] {
  const squareIn = (text = ''): Square | undefined => readSquare(/[A-Z]+\d+/.exec(text)?.[0] ?? '');
  return hint.flatMap((text, index): [Square, Square][] => {
    const at = squareIn(text);
    if (at === undefined || text.startsWith('pick')) return [];
    return [[(text.startsWith('to') ? squareIn(hint[index - 1]) : undefined) ?? at, at]];
  });
}

/** The squares that a tap may choose in the muster or the fires. */
export function Offers({ paper, offered, chosen }: { paper: Paper; offered: Square[]; chosen: Square[] }): JSX.Element {
  return (
    <g>
      {[...new Set(offered)].map((at) => (
        <g key={at} transform={paper.translate(at)}>
          <circle class={chosen.includes(at) ? 'excalibur-offer is-chosen' : 'excalibur-offer'} r="20" />
        </g>
      ))}
    </g>
  );
}

/** The odds, for one seat, of each fight that the draft would start. */
export function Fights({ survey, paper, seat }: Drawn & { seat: Seat }): JSX.Element {
  const { at, kind } = survey.war;
  return (
    <g>
      {touchingPairs(survey.war).map((pair) => {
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
export function Alarms({ survey, paper }: Drawn): JSX.Element {
  const { war, map } = survey;
  const above = (at: Square): Point => ({ x: paper.centre(at).x, y: Math.max(0, paper.centre(at).y - 36) });
  const escorts = war.captor.flatMap((id): [Square, Square][] => {
    const castle = id === NONE || war.at[id] === NOWHERE ? undefined : scaffoldFor(war, id);
    return castle === undefined ? [] : [[war.at[id], castle]];
  });
  return (
    <g>
      <Trails war={war} paper={paper} kind="captor" ways={escorts} />
      {escorts.flat().map((at, index) => (
        <g key={index} transform={paper.translate(at)}>
          <circle class="excalibur-alarm" r="19" />
        </g>
      ))}
      {escorts.map(([, castle]) => (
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
