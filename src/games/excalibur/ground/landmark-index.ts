import { COUNTER, centimetresApart, patchCentre, type Spot, squareOf } from '../map/spots.ts';
import { LARGEST_SIDE, rowOf, type Square, STRIDE } from '../map/squares.ts';
import type { LandmarkGroup } from './landmarks.ts';
import { squaredDistance } from './ruler/geometry.ts';

/** Finds the landmark nearest to a spot on the cloth, in a time that does not grow with their number. */
export class LandmarkIndex {
  /** By square: the place of its thing among all the groups' things, from 1, or 0 where there is none. */
  private readonly things: Uint16Array;
  /** By square: the nearest on that side in its row where a landmark stands, itself included, or 0. */
  private readonly west: Uint16Array;
  private readonly east: Uint16Array;
  private readonly burnt: Square[] = [];
  /** The list that `burnt` was last brought up to. Such a list only grows. */
  private followed: readonly Square[] = [];

  constructor(
    private readonly groups: readonly LandmarkGroup[],
    private readonly height: number,
  ) {
    [this.things, this.west, this.east] = [0, 0, 0].map(() => new Uint16Array((height + 2) * STRIDE));
    let number = 0;
    for (const group of groups) {
      for (const squares of group.things) {
        number++;
        for (const square of squares) this.things[square] = number;
      }
    }
    for (let row = 1; row <= height; row++) this.link(row);
  }

  /** Takes out what has burnt since the last call. False if this position lacks an earlier fire, and so needs a new index. */
  follow(burnt: readonly Square[]): boolean {
    if (burnt !== this.followed && this.burnt.some((square, index) => square !== burnt[index])) return false;
    this.followed = burnt;
    if (burnt.length === this.burnt.length) return true;
    const fresh = burnt.slice(this.burnt.length);
    for (const square of fresh) {
      this.things[square] = 0;
      this.burnt.push(square);
    }
    for (const row of new Set(fresh.map(rowOf))) this.link(row);
    return true;
  }

  /** The nearest square of any landmark, and that landmark's name. There is always a castle. */
  nearest(at: Spot): { square: Square; name: string } {
    const here = squareOf(at);
    let best = 0;
    let least = Number.POSITIVE_INFINITY;
    const tryOut = (square: Square): void => {
      if (square === 0) return;
      const gap = squaredDistance(patchCentre(square), at);
      if (gap > least || (gap === least && !this.winsTie(square, best, at))) return;
      best = square;
      least = gap;
    };
    const tryRow = (down: number): void => {
      if (rowOf(here) + down < 1 || rowOf(here) + down > this.height) return;
      tryOut(this.east[here + down * STRIDE]);
      tryOut(this.west[here + down * STRIDE - 1]);
    };
    tryRow(0);
    for (let rows = 1; rows < this.height && ((rows - 1) * COUNTER) ** 2 <= least; rows++) {
      tryRow(-rows);
      tryRow(rows);
    }
    return { square: best, name: this.nameAt(best) };
  }

  private link(row: number): void {
    const { things, west, east } = this;
    const edge = row * STRIDE;
    for (let at = edge + 1; at <= edge + LARGEST_SIDE; at++) west[at] = things[at] ? at : west[at - 1];
    for (let at = edge + LARGEST_SIDE; at > edge; at--) east[at] = things[at] ? at : east[at + 1];
  }

  private nameAt(square: Square): string {
    let thing = this.things[square] - 1;
    let group = 0;
    while (thing >= this.groups[group].things.length) thing -= this.groups[group++].things.length;
    return this.groups[group].nameOf(thing);
  }

  /** Of two that are as near, the first in the groups' order. */
  private winsTie(square: Square, other: Square, at: Spot): boolean {
    const rounding = centimetresApart(square, at) - centimetresApart(other, at);
    return (rounding || this.things[square] - this.things[other] || square - other) < 0;
  }
}
