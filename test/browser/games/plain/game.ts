// Without `display` a game is one on the whole contract, which the automatic board cannot draw.
import corners from '../corners/game.ts';

const { display: _, ...game } = corners;

export default { ...game, info: { ...game.info, id: 'plain', name: 'Plain' } };
