/**
 * A list that never changes for whoever has read it, as patches require. It is copied only at the first change after a
 * read, so taking in a table's whole history costs no more than its length.
 */
export class CopyOnWriteList<Item> {
  private items: Item[] = [];
  private isShared = false;

  read(): Item[] {
    this.isShared = true;
    return this.items;
  }

  edit(): Item[] {
    if (this.isShared) this.items = [...this.items];
    this.isShared = false;
    return this.items;
  }

  /** It looks from the end. With nothing to put in its place, the item is removed. */
  replace(item: Item, ...others: Item[]): void {
    const index = this.items.lastIndexOf(item);
    if (index >= 0) this.edit().splice(index, 1, ...others);
  }
}
