import { botName } from '../engine/bot-spec.ts';
import { InputError } from '../engine/errors.ts';
import type { GameRecord, RecordedPlayer } from '../engine/record.ts';
import type { Seat } from '../engine/seats.ts';
import { capitalised } from '../engine/words.ts';
import { spaced } from '../kit/define/words.ts';
import { type Entry, type Feedback, inputOf, isFeedback, type Plan, type Played, TABLE_FORMAT } from './entries.ts';
import type { Snapshot } from './environment.ts';
import { type ChatLine, type Draft, KEPT_CHAT_LINES, type Result, type Standing, type TableInfo } from './protocol.ts';
import { type Person, Roster } from './roster.ts';
import { StoryLog } from './story-log.ts';
import type { Scene } from './story-protocol.ts';

export interface Round {
  plan: Plan;
  /** The number of the entry that planned it. */
  from: number;
  /** Of the entries in `played`. */
  bytes: number;
  /** Null until it begins. */
  opening: number[] | null;
  played: Played[];
  result: Result | null;
  /** Seats that a bot plays for, and why. */
  standIns: Map<Seat, 'absent' | 'idle'>;
  /** Each seat's last stored draft, and how many have been stored for that same chance to act. */
  drafts: Map<Seat, { draft: Draft; saves: number }>;
  memos: Map<Seat, string>;
}

/** Where an earlier round that was finished lies among the entries, and what they do not tell by themselves. */
export interface ArchivedRound {
  round: number;
  from: number;
  to: number;
  players: RecordedPlayer[];
  overruling?: string;
}

export const overrulingOf = ({ result }: Round): { overruling?: string } =>
  result?.decidedBy === 'ruling' ? { overruling: result.headline } : {};

export function emptyRecord(
  { game, version, options }: Plan,
  opening: number[],
  players: RecordedPlayer[],
): GameRecord {
  return { format: 1, game, version, seats: players.length, options, players, opening, steps: [] };
}

const senderOf = (entry: Feedback): string => `${entry.type} ${entry.type === 'refused' ? entry.seat : entry.member}`;

/** The state that a table's entries add up to, as in event sourcing. It needs no game's rules. */
export class Projection {
  entries = 0;
  bytes = 0;
  isStory = false;
  readonly roster = new Roster();
  round: Round | null = null;
  roundNumber = -1;
  paused = false;
  pausesAfterRace = false;
  chatOn = true;
  /** What people have said, with the table's own notices among it. */
  readonly transcript: ChatLine[] = [];
  savedScenes: Scene[] = [];
  /** The finished rounds, the present one included. */
  readonly past: TableInfo['past'] = [];
  readonly archive: ArchivedRound[] = [];
  readonly storyLog = new StoryLog();
  /** For each sender and kind: how many have come in this round, and the last if nothing has been played since. */
  private readonly feedback = new Map<string, { count: number; last: string; played: number }>();

  static restore(snapshot: Snapshot): Projection {
    const { past, archive, played } = snapshot;
    const projection = Object.assign(new Projection(), snapshot.projection[0], { past, archive });
    if (projection.round) projection.round.played = played as Played[];
    projection.roster.restore(snapshot);
    projection.storyLog.restore(snapshot);
    return projection;
  }

  save(): Snapshot {
    const { roster, storyLog, past, archive, round, transcript, feedback, ...plain } = this;
    const roundNow = round && {
      ...round,
      plan: { ...round.plan, places: structuredClone(round.plan.places) },
      played: [],
      standIns: new Map(round.standIns),
      drafts: new Map(round.drafts),
      memos: new Map(round.memos),
    };
    return {
      projection: [{ ...plain, round: roundNow, transcript: transcript.slice(), feedback: new Map(feedback) }],
      played: round?.played.slice() ?? [],
      past: past.slice(),
      archive: archive.slice(),
      ...roster.save(),
      ...storyLog.save(),
    };
  }

  get status(): TableInfo['status'] {
    if (!this.round?.opening) return 'waiting';
    return this.round.result ? 'over' : 'playing';
  }

  /** By member id. */
  get people(): readonly Readonly<Person>[] {
    return this.roster.people;
  }

  get places(): Plan['places'] {
    return this.round?.plan.places ?? [];
  }

  isPresent(member: number | null): member is number {
    return this.roster.has(member);
  }

  /** The ids of those who have joined and not left. */
  members(): number[] {
    return this.roster.members();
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
    const standing = this.roster.standing(hashes);
    this.places.forEach(({ member }, seat) => {
      if (member !== null && standing.members.includes(member)) standing.seats.push(seat);
    });
    return standing;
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
      const bot = botName(kind);
      const name = isAlike ? `Bot ${bots.indexOf(seat) + 1} (${bot})` : `${capitalised(spaced(bot))} bot`;
      return { name, picture: seat, bot };
    });
  }

  /** A member's name, or with null the host's title. */
  nameOf(member: number | null): string {
    return member !== null ? this.people[member].name : this.isStory ? 'The game master' : 'The host';
  }

  names(): string[] {
    return this.players().map(({ name }) => name);
  }

  /** Of the present round, before its first step. */
  emptyRecord(): GameRecord | null {
    return this.round?.opening ? emptyRecord(this.round.plan, this.round.opening, this.players()) : null;
  }

  /** What the sender of this feedback has already sent of its kind in this round. */
  feedbackLike(entry: Feedback): { count: number; last?: string } | undefined {
    const earlier = this.feedback.get(senderOf(entry));
    return earlier?.played === this.round?.played.length ? earlier : earlier && { count: earlier.count };
  }

  apply(entry: Entry, bytes = 0): void {
    const number = this.entries++;
    this.bytes += bytes;
    if (isFeedback(entry)) {
      const count = (this.feedbackLike(entry)?.count ?? 0) + 1;
      this.feedback.set(senderOf(entry), {
        count,
        last: JSON.stringify(entry),
        played: this.round?.played.length ?? 0,
      });
      return;
    }
    this.storyLog.apply(entry, number);
    if (entry.notice) this.say({ member: entry.by ?? null, name: 'The table', text: entry.notice, notice: true });
    const isRosters = this.roster.apply(entry);
    switch (entry.type) {
      case 'created':
        if (entry.format > TABLE_FORMAT) throw new InputError('This table was saved by a newer Tablecloth.');
        this.roster.host = entry.host;
        this.isStory = entry.story;
        if (entry.plan) this.plan(entry.plan, number);
        break;
      case 'joined':
        if (entry.seat !== null) this.places[entry.seat].member = this.people.length - 1;
        break;
      case 'left':
        if (this.status !== 'waiting') break;
        for (const place of this.places) if (place.member === entry.member) place.member = null;
        break;
      case 'planned':
        this.plan(entry.plan, number);
        break;
      case 'paused':
        this.pausesAfterRace = entry.afterRace === true;
        this.paused = entry.on && !entry.afterRace;
        break;
      case 'chat-allowed':
        this.chatOn = entry.on;
        break;
      case 'said':
        this.say({ member: entry.member, name: this.nameOf(entry.member), text: entry.text });
        break;
      case 'scenes-saved':
        this.savedScenes = entry.scenes;
        break;
      default:
        if (!isRosters) this.applyToRound(entry, bytes);
    }
  }

  private say(line: ChatLine): void {
    this.transcript.push(line);
    if (this.transcript.length > KEPT_CHAT_LINES) this.transcript.shift();
  }

  private applyToRound(entry: Entry, bytes: number): void {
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
        if (inputOf(entry)?.type === 'race' && this.pausesAfterRace)
          [this.paused, this.pausesAfterRace] = [true, false];
        round.played.push(entry);
        round.bytes += bytes;
        if (entry.helper && round.plan.scene) round.plan.scene = { ...round.plan.scene, helper: entry.helper };
        if (entry.result) this.finish(round, entry.result);
        break;
      case 'stand-in':
        if (entry.on) round.standIns.set(entry.seat, entry.idle ? 'idle' : 'absent');
        else round.standIns.delete(entry.seat);
        break;
      case 'clock-set':
        round.plan.clock = entry.seconds;
        break;
      case 'drafted': {
        const earlier = round.drafts.get(entry.seat);
        const saves = earlier?.draft.at === entry.draft.at ? earlier.saves + 1 : 1;
        round.drafts.set(entry.seat, { draft: entry.draft, saves });
        if (entry.memo !== undefined) round.memos.set(entry.seat, entry.memo);
        break;
      }
      case 'overruled':
        this.overrule(round, entry);
        break;
      default:
        throw new Error(`"${entry.type}" is no kind of entry.`);
    }
  }

  private plan(plan: Plan, number: number): void {
    if (this.round?.result) {
      const { roundNumber: round, round: last } = this;
      this.archive.push({ round, from: last.from, to: number, players: this.players(), ...overrulingOf(last) });
    }
    const places = plan.places.map((place) => ({ ...place }));
    this.round = {
      plan: { ...plan, places },
      from: number,
      bytes: 0,
      opening: null,
      played: [],
      result: null,
      standIns: new Map(),
      drafts: new Map(),
      memos: new Map(),
    };
    this.roundNumber++;
    this.feedback.clear();
    this.paused = this.pausesAfterRace = false;
  }

  private overrule(round: Round, { text, payoffs }: Extract<Entry, { type: 'overruled' }>): void {
    const shares = payoffs ? { payoffs } : { payoffs: round.result?.payoffs ?? [], wordsOnly: true as const };
    this.finish(round, { headline: text, detail: 'So rules the game master.', ...shares, decidedBy: 'ruling' });
  }

  private finish(round: Round, result: Result): void {
    round.result = result;
    this.paused = this.pausesAfterRace = false;
    const summary = { round: this.roundNumber, game: round.plan.game, headline: result.headline };
    if (this.past.at(-1)?.round === this.roundNumber) this.past.pop();
    this.past.push(summary);
  }
}
