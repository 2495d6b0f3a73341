import { expect, test } from 'vitest';
import { CARD_ASPECT, layOutFan } from './fan-layout.ts';

const PHONE = { width: 348, height: 200, mostCardWidth: 104 };

test('a hand of any size lies inside its box, and no card hides the index of the one before', () => {
  for (const room of [PHONE, { width: 900, height: 130, mostCardWidth: 104 }]) {
    for (const groupStarts of [[], [1, 2, 3], [4, 9, 13, 27]]) {
      for (let count = 0; count <= 54; count++) {
        const { cardWidth, places } = layOutFan(count, room, groupStarts);
        expect(places).toHaveLength(count);
        const outside = places.filter(
          ({ x, y }) => x < 0 || y < 0 || x + cardWidth > room.width || y + cardWidth * CARD_ASPECT > room.height,
        );
        const hiding = places.slice(1).filter(({ x, y }, before) => {
          return x - places[before].x < 0.43 * cardWidth && y - places[before].y < 0.9 * cardWidth;
        });
        expect({ count, outside, hiding }).toEqual({ count, outside: [], hiding: [] });
      }
    }
  }
});

test('seven cards lie in one row on a phone, and thirty are still wide enough to read', () => {
  const xs = layOutFan(7, { ...PHONE, height: 148 }).places.map(({ x }) => x);
  expect(xs).toEqual(xs.toSorted((a, b) => a - b));
  expect(layOutFan(30, PHONE, [5, 9, 16]).cardWidth).toBeGreaterThan(48);
});
