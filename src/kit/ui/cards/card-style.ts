import { createContext } from 'preact';
import type { CardStyle } from '../../print/usual-parts.ts';

/** A game's own look and pictures, for all of its cards. */
export const CardStyleContext = createContext<CardStyle>({ look: {}, art: {} });
