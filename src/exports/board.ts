// `tablecloth/board`: what a designer's own board.tsx may use. The page supplies it, so the package has only its types.
export type { BoardProps, Player } from '../kit/ui/board.ts';
export { Die } from '../kit/ui/Die.tsx';
export { useFlights } from '../kit/ui/flights.ts';
export { useArrowFocus } from '../kit/ui/focus.ts';
export { PlayerTag } from '../kit/ui/PlayerTag.tsx';
export { PlayingCard } from '../kit/ui/PlayingCard.tsx';
export { playSound } from '../kit/ui/sound.ts';
export { TextCard } from '../kit/ui/TextCard.tsx';
