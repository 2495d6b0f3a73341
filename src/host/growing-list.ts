/** A list that only grows. Keeping it as it is at some moment costs nothing until that version is read. */
export class GrowingList<Item> {
  private readonly items: Item[];

  constructor(items: readonly Item[]) {
    this.items = items.slice();
  }

  add(items: readonly Item[]): void {
    for (const item of items) this.items.push(item);
  }

  /** The function gives the same list each time. */
  asItIs(): () => Item[] {
    const { length } = this.items;
    let copy: Item[] | undefined;
    return () => {
      copy ??= this.items.slice(0, length);
      return copy;
    };
  }
}
