// Bugs with the usual deck, as boardgame.io's tutorial would have it written. Only benchmarks use it.
import type { Ctx, Game } from 'boardgame.io';

export interface PeerBugs {
  bugs: number;
  ants: number;
  stinkbugs: number;
  caught: number[];
  holder: number;
  mustDraw: boolean;
}

const cardsLeft = (G: PeerBugs): number => G.bugs + G.ants + G.stinkbugs;

function winnerOf(G: PeerBugs): { winner: string } {
  const standings = G.caught.map((bugs, seat) => (seat === G.holder ? -1 : bugs));
  return { winner: String(standings.indexOf(Math.max(...standings))) };
}

export const legalPeerMoves = (G: PeerBugs): string[] => (G.mustDraw ? ['draw'] : ['draw', 'stop']);

export const peerBugs: Game<PeerBugs> = {
  name: 'bugs',
  // As the product's rules do, it keeps counts and no pile, which spares boardgame.io the copying of one.
  setup: ({ ctx }) => ({
    bugs: 36,
    ants: 12,
    stinkbugs: 3,
    caught: new Array(ctx.numPlayers).fill(0),
    holder: -1,
    mustDraw: true,
  }),
  disableUndo: true,
  moves: {
    draw({ G, ctx, random, events }) {
      const place = random.Die(cardsLeft(G)) - 1;
      const seat = Number(ctx.currentPlayer);
      G.mustDraw = false;
      if (place < G.bugs) {
        G.bugs--;
        G.caught[seat]++;
      } else if (place < G.bugs + G.ants) {
        G.ants--;
        G.mustDraw = true;
        events.endTurn();
      } else {
        G.stinkbugs--;
        G.holder = seat;
      }
    },
    stop({ G, events }) {
      if (G.mustDraw) return 'INVALID_MOVE';
      G.mustDraw = true;
      events.endTurn();
    },
  },
  endIf: ({ G }) => (cardsLeft(G) === 0 ? winnerOf(G) : undefined),
  ai: { enumerate: (G: PeerBugs, _ctx: Ctx) => legalPeerMoves(G).map((move) => ({ move, args: [] })) },
};
