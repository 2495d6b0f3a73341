import type { Entry } from './entries.ts';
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
  readonly people: Person[] = [];
  /** At most one for each member. */
  claims: (Claim & { hash: string })[] = [];
  private claimsMade = 0;
  /** The hash of each member who has not left, so that no work grows with the number who have. */
  private readonly present = new Map<number, string>();
  private readonly ended = new Map<string, Omit<Loss, 'name'>>();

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
        Object.assign(this.people[entry.member], { name: entry.name, picture: entry.picture });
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

  private replaceToken(member: number, hash: string | null): void {
    const person = this.people[member];
    this.closeClaim(member);
    if (person.hash !== null) this.ended.set(person.hash, { member, why: hash === null ? 'left' : 'moved' });
    Object.assign(person, { hash, subscriptions: [] });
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
      const person = this.people[member];
      const others = person.subscriptions.filter((each) => each.endpoint !== endpoint);
      person.subscriptions = [...others, ...added].slice(-MOST_SUBSCRIPTIONS);
    }
  }
}
