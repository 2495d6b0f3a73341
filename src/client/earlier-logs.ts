import type { GameEvent } from '../engine/contract/index.ts';
import type { Seat } from '../engine/seats.ts';
import type { Command, Reply, Update } from '../host/protocol.ts';

type Sights = Extract<Update, { type: 'sights' }>['sights'];

/** Leaves most of a seat's allowance of messages for its moves. */
export const BETWEEN_PAGES_MS = 40;
const AFTER_REFUSAL_MS = 1000;

/** Fetches the starts of logs that came without them, a page at a time, so that moves can pass in between. */
export class EarlierLogs {
  private wanted?: Sights;

  constructor(
    private readonly request: (command: Command) => Promise<Reply>,
    private readonly deliver: (update: Update) => void,
  ) {}

  /** Gives up any logs that these replace. */
  fetch(sights: Sights): void {
    this.wanted = sights;
    if (sights.some(({ earlier }) => earlier)) void this.fetchAll(sights);
  }

  cancel(): void {
    this.wanted = undefined;
  }

  private async fetchAll(sights: Sights): Promise<void> {
    for (const { sight, earlier } of sights) {
      const { seat } = sight.view;
      const log = earlier && (await this.fetchOne(sights, seat, earlier));
      if (log) this.deliver({ type: 'earlier', seat, log });
    }
  }

  private async fetchOne(sights: Sights, seat: Seat, count: number): Promise<GameEvent[] | undefined> {
    const pages: GameEvent[][] = [];
    for (let before = count, wait = BETWEEN_PAGES_MS; before > 0; ) {
      await new Promise((resolve) => setTimeout(resolve, wait));
      if (this.wanted !== sights) return undefined;
      const { page } = await this.request({ type: 'page', list: 'log', seat, before }).catch((): Reply => ({}));
      wait = page ? BETWEEN_PAGES_MS : AFTER_REFUSAL_MS;
      if (!page) continue;
      pages.push(page.items as GameEvent[]);
      before = page.from;
    }
    return this.wanted === sights ? pages.reverse().flat() : undefined;
  }
}
