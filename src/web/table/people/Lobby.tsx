import type { JSX } from 'preact';
import { coverOf, nameOf } from '../../catalog.ts';
import { Glyph } from '../../parts/Glyph.tsx';
import { HouseRulesList } from '../panels/HouseRulesList.tsx';
import type { Panel } from '../panels/titles.ts';
import type { Session } from '../session/session.ts';
import { Invitation } from './Invitation.tsx';
import { People } from './People.tsx';
import { JoinForm } from './PersonForm.tsx';

/** A table that waits for its players. */
export function Lobby({ session, open }: { session: Session; open(panel: Panel): void }): JSX.Element {
  const { table, you } = session.now;
  const isStranger = you.members.length === 0 && !(table.story && you.host);
  const game = session.box.value?.game;
  return (
    <div class="lobby">
      <div class="sheet lobby-sheet">
        {/* Drawn before the rules have loaded, since coming late it would push the form from under a finger. */}
        {table.game && (
          <div class="lobby-game">
            <img src={coverOf(table.game)} alt="" width={400} height={300} />
            <div>
              <h2>{nameOf(table.game)}</h2>
              <button type="button" class="button quiet small" onClick={() => open('rules')}>
                <Glyph name="book" />
                How to play
              </button>
            </div>
          </div>
        )}
        {isStranger ? <JoinForm session={session} /> : <Invitation path={`t/${table.id}`} />}
        <p class="row">
          {you.host && game && (
            <button
              type="button"
              class="button primary"
              onClick={() => session.ask({ type: 'start', round: table.round })}
            >
              Start with who is here
            </button>
          )}
          {you.members.length > 0 && (
            <button type="button" class="button quiet small" onClick={() => open('join')}>
              <Glyph name="plus" />
              Another player on this device
            </button>
          )}
        </p>
        <People session={session} />
        {game && <HouseRulesList game={game} table={table} />}
      </div>
    </div>
  );
}
