import { InputError } from '../engine/errors.ts';
import type { GameRecord, RecordedPlayer } from '../engine/record.ts';
import type { Seat } from '../engine/seats.ts';
import { capitalised } from '../engine/words.ts';
import { type Entry, type Plan, type Played, TABLE_FORMAT } from './entries.ts';
import { type ChatLine, KEPT_CHAT_LINES, type Result, type Standing, type TableInfo } from './protocol.ts';
import type { Scene, StoryLine } from './story-protocol.ts';

export interface Person {
  name: string;
  picture: number;
  /** Null once they have left. */
  hash: string | null;
}

export interface Round {
  plan: Plan;
  /** Null until it begins. */
  opening: number[] | null;
  played: Played[];
  result: Result | null;
  /** Seats whose absent owners a bot plays for. */
  standIns: Set<Seat>;
}

/** The state that a table's entries add up to, as in event sourcing. It needs no game's rules. */
export class Projection {
  entries = 0;
  host = '';
  isStory = false;
  /** By member id. */
  readonly people: Person[] = [];
  round: Round | null = null;
  roundNumber = -1;
  past: TableInfo['past'] = [];
  paused = false;
  chatOn = true;
  readonly chat: ChatLine[] = [];
  storyLog: StoryLine[] = [];
  savedScenes: Scene[] = [];

  /** With `lastRound`, it stops before any later round is planned. */
  static of(entries: readonly Entry[], lastRound = Number.POSITIVE_INFINITY): Projection {
    const projection = new Projection();
    for (const entry of entries) {
      if (entry.type === 'planned' && projection.roundNumber >= lastRound) break;
      projection.apply(entry);
    }
    return projection;
  }

  get status(): TableInfo['status'] {
    if (!this.round?.opening) return 'waiting';
    return this.round.result ? 'over' : 'playing';
  }

  get places(): Plan['places'] {
    return this.round?.plan.places ?? [];
  }

  isPresent(member: number | null): member is number {
    return member !== null && typeof this.people[member]?.hash === 'string';
  }

  /** The ids of those who have joined and not left. */
  members(): number[] {
    return [...this.people.keys()].filter((member) => this.isPresent(member));
  }

  /** A member's seat in the present round, or -1. */
  seatOf(member: number): Seat {
    return this.places.findIndex((place) => place.member === member);
  }

  /** The first human seat that somebody could still take, if any. */
  freeSeat(): Seat | null {
    const seat = this.places.findIndex(({ kind, member }) => kind === 'human' && member === null);
    return this.status === 'waiting' && seat >= 0 ? seat : null;
  }

  standing(hashes: readonly string[]): Standing {
    const members: number[] = [];
    this.people.forEach(({ hash }, member) => {
      if (hash !== null && hashes.includes(hash)) members.push(member);
    });
    const seats: Seat[] = [];
    this.places.forEach(({ member }, seat) => {
      if (member !== null && members.includes(member)) seats.push(seat);
    });
    return { host: hashes.includes(this.host), members, seats };
  }

  players(): RecordedPlayer[] {
    return this.places.map(({ kind, member }, seat) => {
      if (kind === 'human') {
        const { name, picture } = member === null ? { name: 'Free seat', picture: 0 } : this.people[member];
        return { name, picture };
      }
      // The number comes first, so that it survives where a narrow board cuts the name short.
      const bots = this.places.flatMap((place, other) => (place.kind === 'human' ? [] : [other]));
      const isAlike = bots.some((other) => other !== seat && this.places[other].kind === kind);
      const name = isAlike ? `Bot ${bots.indexOf(seat) + 1} (${kind})` : `${capitalised(kind)} bot`;
      return { name, picture: seat, bot: kind };
    });
  }

  /** A member's name, or with null the host's title. */
  nameOf(member: number | null): string {
    return member !== null ? this.people[member].name : this.isStory ? 'The game master' : 'The host';
  }

  names(): string[] {
    return this.players().map(({ name }) => name);
  }

  /** Of the present round, as far as it has gone. */
  record(): GameRecord | null {
    if (!this.round?.opening) return null;
    const { plan, opening, played } = this.round;
    const { game, version, options, places } = plan;
    const steps = played.flatMap((entry) => entry.steps);
    return { format: 1, game, version, seats: places.length, options, players: this.players(), opening, steps };
  }

  apply(entry: Entry): void {
    this.entries++;
    if (entry.lines) this.storyLog = [...this.storyLog, ...entry.lines];
    switch (entry.type) {
      case 'created':
        if (entry.format > TABLE_FORMAT) throw new InputError('This table was saved by a newer Tablecloth.');
        this.host = entry.host;
        this.isStory = entry.story;
        if (entry.plan) this.plan(entry.plan);
        break;
      case 'joined':
        this.people.push({ name: entry.name, picture: entry.picture, hash: entry.hash });
        if (entry.seat !== null) this.places[entry.seat].member = this.people.length - 1;
        break;
      case 'renamed':
        Object.assign(this.people[entry.member], { name: entry.name, picture: entry.picture });
        break;
      case 'left':
        this.people[entry.member].hash = null;
        if (this.status !== 'waiting') break;
        for (const place of this.places) if (place.member === entry.member) place.member = null;
        break;
      case 'reissued':
        this.people[entry.member].hash = entry.hash;
        break;
      case 'planned':
        this.plan(entry.plan);
        break;
      case 'paused':
        this.paused = entry.on;
        break;
      case 'chat-allowed':
        this.chatOn = entry.on;
        break;
      case 'said':
        this.chat.push({ member: entry.member, name: this.nameOf(entry.member), text: entry.text });
        if (this.chat.length > KEPT_CHAT_LINES) this.chat.shift();
        break;
      case 'scenes-saved':
        this.savedScenes = entry.scenes;
        break;
      default:
        this.applyToRound(entry);
    }
  }

  private applyToRound(entry: Entry): void {
    const { round } = this;
    if (!round) throw new Error(`A "${entry.type}" entry comes before any round.`);
    switch (entry.type) {
      case 'reseated':
        round.plan.places = entry.places.map((place) => ({ ...place }));
        break;
      case 'began':
        round.opening = entry.opening;
        if (entry.result) this.finish(round, entry.result);
        break;
      case 'played':
        round.played.push(entry);
        if (entry.helper && round.plan.scene) round.plan.scene = { ...round.plan.scene, helper: entry.helper };
        if (entry.result) this.finish(round, entry.result);
        break;
      case 'stand-in':
        if (entry.on) round.standIns.add(entry.seat);
        else round.standIns.delete(entry.seat);
        break;
      case 'overruled':
        this.finish(round, {
          payoffs: round.result?.payoffs ?? [],
          headline: entry.text,
          detail: 'So rules the game master.',
        });
        break;
      default:
        throw new Error(`"${entry.type}" is no kind of entry.`);
    }
  }

  private plan(plan: Plan): void {
    const places = plan.places.map((place) => ({ ...place }));
    this.round = { plan: { ...plan, places }, opening: null, played: [], result: null, standIns: new Set() };
    this.roundNumber++;
    this.paused = false;
  }

  private finish(round: Round, result: Result): void {
    round.result = result;
    this.paused = false;
    const summary = { round: this.roundNumber, game: round.plan.game, headline: result.headline };
    this.past = [...this.past.filter((earlier) => earlier.round !== this.roundNumber), summary];
  }
}
