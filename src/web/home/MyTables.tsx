import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { listed } from '../../engine/words.ts';
import { coverOf, nameOf } from '../catalog.ts';
import { type MyTable, myTables, pathOf } from '../my-tables.ts';

const AT_FIRST = 3;

const STATUS = { waiting: 'Waiting for players', playing: 'In play', over: 'Finished' };

/** First where other people wait for me. Bots can wait. */
const urgency = (table: MyTable): number => (table.myTurn && !table.local ? 2 : table.status === 'over' ? 0 : 1);

function Ticket({ table }: { table: MyTable }): JSX.Element {
  return (
    <a class="ticket" href={pathOf(table)} data-my-turn={(table.myTurn && !table.local) || undefined}>
      <img src={coverOf(table.game)} alt="" width={80} height={60} />
      <span>
        <strong>{table.story ? 'Game master’s table' : nameOf(table.game)}</strong>
        <small>{table.progress ?? listed(table.names)}</small>
        <em>
          {table.myTurn ? 'Your turn' : STATUS[table.status]}
          {table.local && ' · on this device'}
        </em>
      </span>
    </a>
  );
}

export function MyTables(): JSX.Element | null {
  const [all, setAll] = useState(false);
  const tables = myTables().sort((a, b) => urgency(b) - urgency(a));
  if (tables.length === 0) return null;
  return (
    <section class="shelf" aria-labelledby="my-tables">
      <h2 id="my-tables">Your tables</h2>
      <ul class="tickets">
        {(all ? tables : tables.slice(0, AT_FIRST)).map((table) => (
          <li key={table.id}>
            <Ticket table={table} />
          </li>
        ))}
      </ul>
      {!all && tables.length > AT_FIRST && (
        <button type="button" class="button small" onClick={() => setAll(true)}>
          Show all {tables.length}
        </button>
      )}
    </section>
  );
}
