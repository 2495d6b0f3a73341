import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Game } from '../../engine/contract/index.ts';
import { isStrategy } from '../../engine/strategy.ts';
import { capitalised } from '../../engine/words.ts';
import type { SeatKind } from '../../host/protocol.ts';
import { spaced } from '../../kit/define/words.ts';
import { type Choice, Select } from '../parts/fields.tsx';
import { Glyph, GlyphButton } from '../parts/Glyph.tsx';

const KINDS: Choice<SeatKind>[] = [
  { value: 'human', label: 'A person' },
  { value: 'easy', label: 'Easy bot' },
  { value: 'medium', label: 'Medium bot' },
  { value: 'hard', label: 'Hard bot' },
  { value: 'random', label: 'Random bot' },
];

interface SeatsFieldProps {
  game: Game;
  seats: SeatKind[];
  botSeats: number[];
  /** What a new seat starts as. */
  adds: SeatKind;
  onChange(seats: SeatKind[]): void;
}

export function SeatsField({ game, seats, botSeats, adds, onChange }: SeatsFieldProps): JSX.Element {
  const [least, most] = game.info.seats;
  const own = Object.keys(game.bots ?? {}).map((name) => ({ value: name, label: `${capitalised(spaced(name))} bot` }));
  // A strategy comes from a link, and stays on offer after its seat is changed.
  const [strategies, setStrategies] = useState<SeatKind[]>([]);
  const brought = [...new Set([...strategies, ...seats.filter(isStrategy)])];
  const kinds = [
    ...KINDS,
    ...own,
    ...brought.map((value, at) => ({ value, label: brought.length > 1 ? `Strategy ${at + 1}` : 'Strategy bot' })),
  ];
  return (
    <div class="seats-field">
      {seats.map((kind, seat) => {
        const role = game.roles?.[seat] ?? `Seat ${seat + 1}`;
        return (
          <div key={seat} class="seat-row">
            <Glyph name={kind === 'human' ? 'people' : 'bot'} />
            <b>{role}</b>
            <Select
              label={role}
              value={kind}
              choices={botSeats.includes(seat) ? kinds.slice(1) : kinds}
              onChange={(chosen) => {
                setStrategies(brought);
                onChange(seats.with(seat, chosen));
              }}
            />
            {seats.length > least && (
              <GlyphButton glyph="close" label={`Remove ${role}`} onClick={() => onChange(seats.toSpliced(seat, 1))} />
            )}
          </div>
        );
      })}
      {seats.length < most && (
        <button type="button" class="button quiet small" onClick={() => onChange([...seats, adds])}>
          <Glyph name="plus" />
          Add a seat
        </button>
      )}
    </div>
  );
}
