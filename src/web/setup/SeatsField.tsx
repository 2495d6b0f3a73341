import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { readBotSpec } from '../../engine/bot-spec.ts';
import type { Game } from '../../engine/contract/index.ts';
import { isStrategy, readStrategy, strategySpec } from '../../engine/strategy.ts';
import { capitalised } from '../../engine/words.ts';
import type { SeatKind } from '../../host/protocol.ts';
import { spaced } from '../../kit/define/words.ts';
import { readTextFile } from '../../kit/ui/browser/files.ts';
import { type Choice, Select } from '../parts/fields.tsx';
import { Glyph, GlyphButton } from '../parts/Glyph.tsx';
import { attempt } from '../parts/toast.tsx';

const KINDS: Choice<SeatKind>[] = [
  { value: 'human', label: 'A person' },
  { value: 'easy', label: 'Easy bot' },
  { value: 'medium', label: 'Medium bot' },
  { value: 'hard', label: 'Hard bot' },
  { value: 'random', label: 'Random bot' },
];

/** No bot's name holds a space. */
const FROM_A_FILE = 'from a file';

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
  // A strategy comes from a link or a file, and stays on offer after its seat is changed.
  const [strategies, setStrategies] = useState<SeatKind[]>([]);
  const brought = [...new Set([...strategies, ...seats.filter(isStrategy)])];
  const kinds = [
    ...KINDS,
    ...own,
    ...brought.map((value, at) => ({ value, label: brought.length > 1 ? `Strategy ${at + 1}` : 'Strategy bot' })),
    ...(game.live ? [] : [{ value: FROM_A_FILE, label: 'A strategy from a file…' }]),
  ];
  function put(seat: number, kind: SeatKind): void {
    setStrategies(brought);
    onChange(seats.with(seat, kind));
  }
  function askForFile(seat: number): void {
    // Drawing again puts the list back on the seat's present kind, in case no file is chosen.
    setStrategies(brought);
    const input = Object.assign(document.createElement('input'), { type: 'file', accept: '.json' });
    const read = async (file: File): Promise<void> =>
      put(seat, readBotSpec(game, strategySpec(readStrategy(await readTextFile(file, 1), file.name))));
    input.onchange = () => input.files?.[0] && attempt(read(input.files[0]));
    input.click();
  }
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
              onChange={(chosen) => (chosen === FROM_A_FILE ? askForFile(seat) : put(seat, chosen))}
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
