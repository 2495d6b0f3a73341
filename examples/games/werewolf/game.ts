import { defineGame, defineThings, highest, type TableOf } from 'tablecloth';

const things = defineThings({
  decks: {
    box: [
      { name: 'Werewolf', copies: 3, text: 'Each night, choose a victim.' },
      { name: 'Seer', copies: 1, text: "Each night, see one player's card." },
      { name: 'Villager', copies: 8, text: 'Find the werewolves.' },
    ],
  },
  piles: { box: { kind: 'face up', layout: 'none' }, roles: { kind: 'face down', layout: 'none' }, role: 'hand' },
  secrets: { bite: { values: [-1, 0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11], owner: 'seat' } },
  counters: { votes: { each: 0 } },
});
type Table = TableOf<typeof things>;

const isWolf = (t: Table, seat: number) => t.of(seat).role.top?.name === 'Werewolf';

function dealRoles(t: Table) {
  const wolves = Math.floor((t.seats.length - 1) / 3);
  for (const seat of t.seats) t.box.move(seat < wolves ? 'Werewolf' : seat === wolves ? 'Seer' : 'Villager', t.roles);
  t.roles.shuffle();
  for (const seat of t.seats) t.roles.deal(t.of(seat).role);
  const pack = t.seats.filter((seat) => isWolf(t, seat));
  for (const wolf of pack)
    t.of(wolf).role.show(
      pack.filter((other) => other !== wolf),
      { secretly: true },
    );
}

function kill(t: Table, seat: number, how: string) {
  t.of(seat).say(`{me} ${how}.`);
  t.of(seat).role.reveal();
  t.dropOut(seat);
  const wolves = t.players.filter((player) => isWolf(t, player));
  if (wolves.length === 0) t.win(t.players, 'the village is safe');
  else if (2 * wolves.length >= t.players.length) t.win(wolves, 'the werewolves take the village');
}

function dawn(t: Table) {
  const bites = t.players.map((seat) => t.of(seat).bite.value);
  const prey = t.players.filter((seat) => !isWolf(t, seat));
  const most = highest(prey, (seat) => bites.filter((bite) => bite === seat).length);
  for (const seat of t.players) t.of(seat).bite.clear();
  for (const seat of t.seats) t.of(seat).votes = 0;
  kill(t, t.reveal('the victim', t.pick(most, { secretly: true })), 'was taken in the night');
}

function verdict(t: Table) {
  const [accused, tied] = highest(t.players, (seat) => t.of(seat).votes);
  if (tied === undefined) kill(t, accused, 'is driven out');
  else t.say('The vote is tied, and nobody is driven out.');
}

export default defineGame({
  name: 'Werewolf',
  seats: [5, 12],
  rules: `Some of you are werewolves, and the village must find out who before it is too late.

    Werewolves know each other. At night everybody points at a player, so that nobody stands out. The villager at whom
    most werewolves point is taken, and the seer sees the card of the player at whom she points.

    By day, talk, and then all vote at once. Whoever has the most votes is driven out. The village wins when no
    werewolf is left. The werewolves win when they are as many as the rest.`,
  minutes: 20,
  ...things,
  teams: (t, seat) => (isWolf(t, seat) ? 'werewolves' : 'village'),
  setup: dealRoles,

  actions: (action) => ({
    point: action('{me} points at {player}.')
      .player('player')
      .prompt('At whom do you point?')
      .secret()
      .do((t, { player }) => {
        t.bite.set(isWolf(t, t.seat) ? player : -1);
        if (t.role.top?.name === 'Seer') t.of(player).role.show(t.seat, { secretly: true });
      }),
    vote: action('{me} votes against {player}.')
      .player('player')
      .prompt('Whom do you vote out?')
      .do((t, { player }) => t.of(player).votes++),
  }),

  flow: {
    rounds: [
      { phase: 'night', do: [{ together: 'point' }, dawn] },
      { phase: 'day', do: [{ together: 'vote' }, verdict] },
    ],
  },
});
