import type { Entry } from './entries.ts';
import type { Snapshot } from './environment.ts';
import type { Claim, PushAddress, Standing } from './protocol.ts';

export interface Person {
  name: string;
  picture: number;
  /** Null once they have left. */
  hash: string | null;
  /** Their devices that take push messages, oldest first. */
  subscriptions: PushAddress[];
}

const MOST_SUBSCRIPTIONS = 5;

type Loss = NonNullable<Standing['lost']>;

/** The part of a table's projection that says who its people are, and which token proves whom. */
export class Roster {
  /** The hash of the token of whoever made the table. */
  host = '';
  actingHost: number | null = null;
  /** By member id, those who have left included. */
  people: Readonly<Person>[] = [];
  /** At most one for each member. */
  claims: (Claim & { hash: string })[] = [];
  private claimsMade = 0;
  /** The hash of each member who has not left, so that no work grows with the number who have. */
  private present = new Map<number, string>();
  private ended = new Map<string, Omit<Loss, 'name'>>();

  save(): Snapshot {
    const { people, ended, ...rest } = this;
    return { roster: [structuredClone(rest)], people: people.slice(), ended: [...ended] };
  }

  restore({ roster: [rest], people, ended }: Snapshot): void {
    Object.assign(this, rest, { people, ended: new Map(ended as [string, unknown][]) });
  }

  has(member: number | null): member is number {
    return member !== null && this.present.has(member);
  }

  members(): number[] {
    return [...this.present.keys()];
  }

  /** All but the seats, which a round decides. */
  standing(hashes: readonly string[]): Standing {
    const standing: Standing = { host: hashes.includes(this.host), members: [], seats: [] };
    for (const [member, hash] of this.present) if (hashes.includes(hash)) standing.members.push(member);
    if (!standing.host && this.actingHost !== null && standing.members.includes(this.actingHost)) {
      standing.host = true;
      standing.actingHost = true;
    }
    const claim = this.claims.find(({ hash }) => hashes.includes(hash));
    if (claim) Object.assign(standing, { claiming: claim.member, claim: claim.id });
    else if (standing.members.length === 0) {
      const loss = this.ended.get(hashes.findLast((hash) => this.ended.has(hash)) ?? '');
      if (loss) standing.lost = { ...loss, name: this.people[loss.member].name };
    }
    return standing;
  }

  /** Says whether the entry is one of the roster's. */
  apply(entry: Entry): boolean {
    switch (entry.type) {
      case 'joined':
        this.present.set(this.people.length, entry.hash);
        this.people.push({ name: entry.name, picture: entry.picture, hash: entry.hash, subscriptions: [] });
        return true;
      case 'renamed':
        this.change(entry.member, { name: entry.name, picture: entry.picture });
        return true;
      case 'left':
        this.replaceToken(entry.member, null);
        if (this.actingHost === entry.member) this.actingHost = null;
        return true;
      case 'reissued':
        this.replaceToken(entry.member, entry.hash);
        return true;
      case 'claimed':
        this.closeClaim(entry.member);
        this.claims.push({ id: this.claimsMade++, member: entry.member, hash: entry.hash });
        return true;
      case 'claim-refused':
        this.closeClaim(entry.member);
        return true;
      case 'acting-host':
        this.actingHost = entry.member;
        return true;
      case 'subscribed':
        this.resubscribe(entry.members, entry.subscription.endpoint, [entry.subscription]);
        return true;
      case 'unsubscribed':
        this.resubscribe(entry.members, entry.endpoint, []);
        return true;
      default:
        return false;
    }
  }

  /** A person is replaced and never changed, since a snapshot that is being written may hold them. */
  private change(member: number, changes: Partial<Person>): void {
    this.people[member] = { ...this.people[member], ...changes };
  }

  private replaceToken(member: number, hash: string | null): void {
    const person = this.people[member];
    this.closeClaim(member);
    if (person.hash !== null) this.ended.set(person.hash, { member, why: hash === null ? 'left' : 'moved' });
    this.change(member, { hash, subscriptions: [] });
    if (hash === null) this.present.delete(member);
    else this.present.set(member, hash);
  }

  private closeClaim(member: number): void {
    for (const claim of this.claims)
      if (claim.member === member) this.ended.set(claim.hash, { member, why: 'refused' });
    this.claims = this.claims.filter((claim) => claim.member !== member);
  }

  private resubscribe(members: readonly number[], endpoint: string, added: PushAddress[]): void {
    for (const member of members) {
      const others = this.people[member].subscriptions.filter((each) => each.endpoint !== endpoint);
      this.change(member, { subscriptions: [...others, ...added].slice(-MOST_SUBSCRIPTIONS) });
    }
  }
}
