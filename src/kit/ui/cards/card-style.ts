import { createContext } from 'preact';
import type { CardStyle } from '../../print/CardDrawing.tsx';

/** Given to the cards of a game that has a look or pictures of its own. They are then drawn as they are printed. */
export const CardStyleContext = createContext<CardStyle | null>(null);
