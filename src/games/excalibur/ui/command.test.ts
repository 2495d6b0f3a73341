import { afterEach, expect, test, vi } from 'vitest';
import { nameOf, readSquare } from '../map/squares.ts';
import { Field } from '../war.fixture.ts';
import { freshHand } from './hand.ts';
import { memoAfter, standingOrders } from './orders.ts';
import { Command } from './use-command.ts';

vi.mock('../../../kit/ui/motion/sound.ts', () => ({ playSound() {} }));
afterEach(() => vi.unstubAllGlobals());

/** Gives the command as it stands after each gesture. */
function commanding(war, orders = '') {
  let hand = freshHand(war, orders);
  return () => new Command(hand, (next) => (hand = next), [], true);
}

const places = ({ war }) => war.at.slice(2).map(nameOf);
/** The soldier at A1 is on his way to L1. */
const ORDERS = '{"version":1,"round":0,"orders":[[2,129,140]]}';

test("All and then a tap on a picked soldier's square gathers the others round him", () => {
  const command = commanding(new Field(['I.....I']).roll().war);
  command().selectArmy();
  command().tap(readSquare('G1'), false);
  expect([places(command()), command().note]).toEqual([['F1', 'G1'], 'Infantry to F1.']);
});

test('All takes those who marched by order, who keep it until they are sent elsewhere', () => {
  const command = commanding(new Field(['I', '', 'I']).roll(1, 1).war, ORDERS);
  command().selectArmy();
  expect(command().selected).toEqual([2, 3]);
  command().select([]);
  expect(places(command())).toEqual(['C1', 'A3']);
  command().selectArmy();
  command().tap(readSquare('A5'), false);
  expect(places(command())).toEqual(['A3', 'A5']);
  command().undo();
  expect(places(command())).toEqual(['C1', 'A3']);
});

test('orders that the first release left in the browser are carried out', () => {
  vi.stubGlobal('location', { pathname: '/t/abc' });
  vi.stubGlobal('localStorage', { getItem: (key) => (key === 'tablecloth.excalibur.orders.0./t/abc' ? ORDERS : null) });
  const { war } = new Field(['I']).roll(1, 1);
  expect(places(commanding(war, standingOrders([], war))())).toEqual(['C1']);
});

test('a device with an old memo changes nothing by being opened, and keeps two rounds once it gives an order', () => {
  const { war } = new Field(['I']).roll(1, 1);
  const old = [ORDERS.replace('"round":0', '"round":-3')];
  expect(memoAfter(old, commanding(war)().draft)).toBe(old);
  const kept = memoAfter([...old, ORDERS], commanding(war, ORDERS)().draft);
  expect(kept.map((text) => JSON.parse(text).round)).toEqual([0, 1]);
  expect(memoAfter(kept, commanding(war)().draft)).toEqual([ORDERS]);
});
