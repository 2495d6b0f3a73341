import { usesRuler } from '../../ground/index.ts';
import type { War } from '../../state.ts';
import type { Marcher } from './contract.ts';
import { onPaper } from './paper.ts';
import { withRuler } from './ruler.ts';

export const marcherOf = (war: War): Marcher => (usesRuler(war) ? withRuler : onPaper);
