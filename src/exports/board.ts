// `tablecloth/board`: what a designer's own board.tsx may use. The page supplies it, so the package has only its types.
export type { BoardProps, Player } from '../kit/ui/board.ts';
export { useBoardDraft, useBoardMemo, useTimeoutMoves } from '../kit/ui/browser/board-draft.ts';
export { PlayingCard } from '../kit/ui/cards/PlayingCard.tsx';
export { TextCard } from '../kit/ui/cards/TextCard.tsx';
export { useArrowFocus } from '../kit/ui/controls/focus.ts';
export { Die } from '../kit/ui/dice/Die.tsx';
export { useFlights } from '../kit/ui/motion/flights.ts';
export { playSound } from '../kit/ui/motion/sound.ts';
export { PlayerTag } from '../kit/ui/players/PlayerTag.tsx';
