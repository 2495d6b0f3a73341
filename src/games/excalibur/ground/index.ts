import type { War } from '../state.ts';
import type { Ground } from './contract.ts';
import { paper } from './paper/index.ts';
import { ruler } from './ruler/index.ts';

export const usesRuler = ({ options }: Pick<War, 'options'>): boolean => options.ground === 'ruler';

export const groundOf = (war: Pick<War, 'options'>): Ground => (usesRuler(war) ? ruler : paper);
