// The game that `tablecloth new` writes, on boardgame.io, to compare their lengths. Its cards are handed in.
import type { Game } from 'boardgame.io';
import { INVALID_MOVE, PlayerView } from 'boardgame.io/dist/cjs/core.js';

export const peerAcorns = (cards): Game => ({
  name: 'acorns',
  minPlayers: 2,
  maxPlayers: 4,
  playerView: PlayerView.STRIP_SECRETS,

  setup({ ctx, random }, { handSize } = { handSize: 3 }) {
    const deck = random.Shuffle(cards.flatMap((card) => Array(card.copies).fill(card)));
    const players = Object.fromEntries(ctx.playOrder.map((id) => [id, deck.splice(0, handSize)]));
    return { secret: { deck }, players, trick: [], stashes: ctx.playOrder.map(() => []) };
  },

  moves: {
    play: {
      client: false,
      move({ G, ctx, playerID, events }, index) {
        const hand = G.players[playerID];
        if (!hand[index]) return INVALID_MOVE;
        G.trick.push(...hand.splice(index, 1));
        hand.push(...G.secret.deck.splice(0, 1));
        if (G.trick.length < ctx.numPlayers) return events.endTurn();
        const strengths = G.trick.map((played) => played.strength);
        const winner = (ctx.playOrderPos + 1 + strengths.indexOf(Math.max(...strengths))) % ctx.numPlayers;
        G.stashes[winner].push(...G.trick.splice(0));
        events.endTurn({ next: String(winner) });
      },
    },
  },

  endIf({ G, ctx }) {
    if (Object.values(G.players).some((hand) => hand.length)) return;
    const scores = G.stashes.map((stash) => stash.reduce((total, card) => total + card.acorns, 0));
    return { winners: ctx.playOrder.filter((id) => scores[id] === Math.max(...scores)) };
  },

  ai: { enumerate: (G, ctx) => G.players[ctx.currentPlayer].map((_, index) => ({ move: 'play', args: [index] })) },
});
