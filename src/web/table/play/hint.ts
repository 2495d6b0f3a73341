import { useEffect, useMemo, useState } from 'preact/hooks';
import type { Game, View } from '../../../engine/contract/index.ts';
import { isTableEvent } from '../../../engine/events.ts';
import { attempt, toast } from '../../parts/toast.tsx';
import { Background } from '../../workers/background.ts';
import type { SeatFrame } from '../session/frame.ts';

export interface Hint {
  moves: readonly string[];
  thinking: boolean;
  ask(): void;
}

const NO_MOVES: readonly string[] = [];
const MOVES_SAID = 4;

function memoryOf(game: Game, { view, seen }: SeatFrame): unknown {
  if (!game.memory) return null;
  const memory = game.memory.start(view.seat, view.open.seats);
  for (const event of seen()) if (!isTableEvent(event)) game.memory.remember(memory, event, view.seat);
  return memory;
}

/** What the hard bot would play, knowing only what this seat knows. */
export function useHint(game: Game | undefined, round: number, sight: SeatFrame | undefined): Hint {
  const background = useMemo(() => new Background(), []);
  useEffect(() => () => background.stop(), [background]);
  const [answer, setAnswer] = useState<{ turn: string; moves?: string[] }>();
  // A hint holds for a whole turn, whatever others do meanwhile where all move at once.
  const turn = `${round} ${sight?.at}`;
  const current = answer?.turn === turn ? answer : undefined;

  useEffect(() => {
    const moves = current?.moves;
    if (!moves || !sight) return;
    const texts = `${moves.slice(0, MOVES_SAID).join(', ')}${moves.length > MOVES_SAID ? ', …' : ''}`;
    toast(`Hint: ${game?.describeMoves?.(moves, sight.view as View) ?? texts}`);
  }, [current]);

  const think = async (game: Game, sight: SeatFrame): Promise<void> => {
    const { view, at } = sight;
    if (game.memory && sight.isPartial) return toast('A hint needs the earlier moves, which are still on their way.');
    setAnswer({ turn });
    const job = { game: game.info.id, version: game.version, view, memory: memoryOf(game, sight), seed: at };
    const thought = background.run<string[]>({ kind: 'move', level: 'hard', ...job });
    if (!(await attempt(thought.then((moves) => setAnswer({ turn, moves }))))) setAnswer(undefined);
  };
  return {
    moves: current?.moves ?? NO_MOVES,
    thinking: current !== undefined && !current.moves,
    ask: () => game && sight && think(game, sight),
  };
}
