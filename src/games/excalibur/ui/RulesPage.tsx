import type { ComponentChildren, JSX } from 'preact';
import type { RulesPage } from '../../../kit/ui/board.ts';
import { CASTLE, CAVALRY, CHURCH, FARM, GENERAL, INFANTRY, MANOR } from '../state.ts';
import { Bridge, Building, Counter, Flames, Sketch } from './map/art.tsx';
import './rules-page.css';

function Rule({ picture, children }: { picture: JSX.Element; children: ComponentChildren }): JSX.Element {
  return (
    <p class="excalibur-rule">
      <Sketch>{picture}</Sketch>
      <span>{children}</span>
    </p>
  );
}

export const rules: RulesPage = {
  aim: "Capture all of the enemy's castles, or burn all their farms, or execute their General.",
  sections: [
    {
      title: 'Your turn',
      body: (
        <>
          <Rule picture={<Building side={0} terrain={MANOR} />}>
            <b>Muster.</b> One new Infantry joins you at a castle, and one new Cavalry at a manor.
          </Rule>
          <Rule picture={<Counter side={0} kind={CAVALRY} />}>
            <b>Move.</b> Two dice say how many centimetres each of your soldiers may go. Cavalry goes half as far again.
          </Rule>
          <Rule picture={<Counter side={1} kind={INFANTRY} />}>
            <b>Battle.</b> Enemies who touch have to fight: a die each, and the higher wins. Cavalry adds 1 against
            Infantry, which wins 68 fights in 100. A General adds 1 against Cavalry, and 2 against Infantry (81 in 100).
          </Rule>
          <Rule picture={<Building side={0} terrain={CASTLE} />}>
            <b>Castles.</b> A castle has room for four Infantry. Each of them throws a die, and every 5 or 6 kills an
            enemy at the walls.
          </Rule>
          <Rule picture={<Building side={1} terrain={CASTLE} />}>
            <b>Sieges.</b> Stand on all four sides of an enemy castle to besiege it. Your four throw a die each, and
            every 5 or 6 kills a man inside. In the sixth turn of a siege, all inside die. Surrounded and empty, the
            castle is yours.
          </Rule>
          <Rule picture={<Flames />}>
            <b>Fire.</b> You may burn an enemy farm, manor or church that nobody protects.
          </Rule>
        </>
      ),
    },
    {
      title: 'At all times',
      body: (
        <>
          <Rule picture={<Bridge />}>Bridges belong to nobody, and either side may burn them.</Rule>
          <Rule picture={<Building side={0} terrain={CHURCH} />}>
            Your own church gives sanctuary, while it stands.
          </Rule>
          <Rule picture={<Counter side={0} kind={GENERAL} />}>
            A beaten General becomes the winner's captive. The captor, 1 cm slower now, makes for his nearest castle to
            have him executed. Give chase! Beat the captor, and your General is free.
          </Rule>
          <Rule picture={<Building side={0} terrain={FARM} />}>
            You lose with your last castle, with your last farm, or when your General is executed.
          </Rule>
        </>
      ),
    },
    {
      title: 'On a tablecloth, with a ruler',
      body: (
        <ul>
          <li>There are no squares. Soldiers and buildings are counters 1 cm wide, which keep square to the table.</li>
          <li>
            A move is measured from centre to centre, in up to four straight legs. It goes round water and enemies. A
            soldier may pass over friends, but must end clear of everybody.
          </li>
          <li>Counters touch when they are 2 mm apart or less, at a corner too.</li>
          <li>A garrison shoots at any enemy who is 1 cm or less from its castle, edge to edge.</li>
          <li>
            An enemy closes a side of a castle by touching at least half of it. With all four closed it is besieged, and
            every enemy who touches it throws.
          </li>
          <li>A bridge is empty when no soldier's centre is on it.</li>
        </ul>
      ),
    },
    {
      title: 'Commanding an army',
      body: (
        <ul>
          <li>
            Tap a soldier and then a place, or drag him there. Tap an enemy to attack, or a castle to surround it.
          </li>
          <li>Tap him twice to take those near him too. Box takes all inside a box that you drag.</li>
          <li>All takes everybody but the General, a captor, garrisons, besiegers and guards who stand on farms.</li>
          <li>
            Send soldiers further than they can go, and they march on by themselves in later turns. All takes them too,
            to send them elsewhere.
          </li>
          <li>Send lists the places by name.</li>
          <li>
            On the cloth the tape bends by itself, and a counter that is dropped near another snaps into touch. A group
            that is sent to open ground keeps its formation, at the pace of its slowest.
          </li>
          <li>A dashed ring shows how far a castle on the cloth shoots, and a bar shows each side that is closed.</li>
          <li>
            Nothing counts until you confirm. Undo takes back a step, and a tap on a moved soldier calls him back.
          </li>
          <li>Drag the map, or the small one in its corner, to pan. Pinch it, or turn the wheel, to zoom.</li>
          <li>
            You can draw a battlefield of your own in the <a href="games/excalibur/painter">map painter</a>.
          </li>
        </ul>
      ),
    },
  ],
  rulings: [
    'On paper a square is 1 cm and holds one soldier. A diagonal step is 1.5 cm. Squares touch along an edge, not at a corner. Red starts.',
    'You choose where to muster. If the building is full, you choose a free square that touches it; with none, nobody comes. A besieged castle musters nobody.',
    'A soldier moves once a turn, and the General moves as Infantry. Friends let him pass. Enemies, their buildings and water do not, and he cannot slip diagonally between two of those. Only Infantry enter a castle.',
    'A tie is thrown again, and the loser is removed. Pairs fight one at a time, drawn by lot, until none is left.',
    "A garrison fights no battles. It shoots in its owner's turn, at a target drawn by lot, but at a General last. A General who is shot loses the game.",
    "A siege is counted in the besieger's turns, and starts again if a gap is still open after his battles. The castle changes sides as soon as it is empty.",
    'After the fighting, each soldier may burn one thing that he touches, with no roll. A soldier on or touching his own building protects it. A bridge must be empty, and leaves water; a ruin is open ground. A ford cannot burn.',
    'A soldier in sanctuary cannot fight, be fought or be shot, and he protects, burns and besieges nothing. A General or a captor enters no church and no castle.',
    "Neither the captor's journey nor the chase is enforced. The captive dies if the captor touches any castle of his side at the end of that side's move. The captor's 1 cm comes off after the Cavalry's extra half.",
    "A captive takes no square, does nothing, cannot be shot and is not counted as a soldier. However the captor falls, he is freed on the captor's square. A General can take a General.",
    'After 40 rounds, or the limit that you set, more castles win, then more farms, then more soldiers. Otherwise it is a draw.',
  ],
  keys: 'On the map, the arrows move a cursor by 1 cm (five with Shift), and Enter taps there; Shift with Enter adds a soldier to the group. N picks the next soldier, A picks all, G lists the places to send them to by name, B starts a box, and Esc lets go. T goes round the buildings, bridges and enemies. U takes back, E confirms or skips, and R replays the last turn. + and - zoom, and 0 shows the whole map.',
  credit:
    "Excalibur is BGenesis's, from Spheriki: a game first played with a tablecloth, a measuring tape and cardboard squares. The helmet and the horse are from game-icons.net (CC BY 3.0).",
};
