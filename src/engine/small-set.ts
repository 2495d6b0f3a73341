/** A set of whole numbers from 0 to 30, as a bit mask. It is a plain number, so it costs nothing to copy or to store. */
export type SmallSet = number;

/** A hot loop should take the functions that it needs out of this object first: looking them up costs a fifth. */
export const SmallSet = {
  EMPTY: 0,
  of: (item: number): SmallSet => 1 << item,
  /** The numbers from 0 to `count - 1`. */
  below: (count: number): SmallSet => ~(-1 << count),
  has: (set: SmallSet, item: number): boolean => (set & (1 << item)) !== 0,
  with: (set: SmallSet, item: number): SmallSet => set | (1 << item),
  union: (a: SmallSet, b: SmallSet): SmallSet => a | b,
  intersection: (a: SmallSet, b: SmallSet): SmallSet => a & b,
  difference: (a: SmallSet, b: SmallSet): SmallSet => a & ~b,
  symmetricDifference: (a: SmallSet, b: SmallSet): SmallSet => a ^ b,
  /** The lowest item. With `rest` it walks a set and makes no list. */
  first: (set: SmallSet): number => 31 - Math.clz32(set & -set),
  /** All but the lowest item. */
  rest: (set: SmallSet): SmallSet => set & (set - 1),
  /** From `whole` itself, this steps through each of its subsets down to the empty one. */
  nextSubset: (subset: SmallSet, whole: SmallSet): SmallSet => (subset - 1) & whole,
  size(set: SmallSet): number {
    const pairs = set - ((set >> 1) & 0x55555555);
    const nibbles = (pairs & 0x33333333) + ((pairs >> 2) & 0x33333333);
    return Math.imul((nibbles + (nibbles >> 4)) & 0x0f0f0f0f, 0x01010101) >> 24;
  },
} as const;
