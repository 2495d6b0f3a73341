import type { RulesPage } from '../../../kit/ui/board.ts';

export const rules: RulesPage = {
  aim: 'Play tag, all at once. Whoever has spent the least time as "it" when the clock runs out wins.',
  sections: [
    {
      title: 'Run',
      body: (
        <p>
          Run in any of eight directions. You slide along walls, and long grass, mud, straw and shallow water halve your
          speed. Use the countdown to get away from the others: when it ends, one of you is drawn to be it.
        </p>
      ),
    },
    {
      title: 'Tag',
      body: (
        <p>
          Whoever is it runs a tenth faster, and passes it on by touching somebody. That runner is frozen for one
          second, and cannot tag back for two. A red marker at the edge of your screen shows where it is.
        </p>
      ),
    },
    {
      title: 'Talk',
      body: (
        <p>
          Open the console to chat, or type <code>/help</code> there for its commands. The host can change the map, add
          bots and begin again. You stand still while you type, so pick your moment.
        </p>
      ),
    },
    {
      title: 'Maps',
      body: (
        <p>
          There is a garden, a castle and a cove, or you can <a href="games/pixtag/maps">draw your own</a>.
        </p>
      ),
    },
  ],
  rulings: [
    'The designer asked for tag over a network, a console, and maps with sprites. Every number and detail is ours.',
    'Two to eight can play, and a round lasts two minutes unless you choose otherwise. Equal times share the win.',
    'Running diagonally is no faster. Runners pass through each other.',
    'A frozen runner tags nobody, but the seconds count. One who was drawn, not tagged, is not frozen.',
    'Where it touches several runners at the same instant, lots decide which is tagged.',
    "A touch counts as the tagger's screen showed it, if that was no more than 0.4 seconds behind.",
    'If your line drops, a bot runs for you until you are back. A latecomer watches, and joins the next round.',
    'A runner who leaves for good cannot win. If they were it, another is drawn, and the last one left wins.',
  ],
  keys: 'Arrows or WASD, a gamepad, or drag anywhere on the field. Enter or ` opens the console, and Esc closes it. On one keyboard the players take the arrows, WASD, IJKL and the number pad.',
  credit: 'PixTag! is by BGenesis, from Spheriki. The tiles, runners and maps are our own.',
};
