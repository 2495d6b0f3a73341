import { strFromU8, strToU8 } from 'fflate';
import type { JSX } from 'preact';
import type { Game } from '../../engine/contract/index.ts';
import { describeEvent } from '../../engine/events.ts';
import type { GameRecord } from '../../engine/record.ts';
import { replay } from '../../engine/replay.ts';
import { SPECTATOR } from '../../engine/seats.ts';
import type { Sample } from '../findings/finding.ts';
import { packRecord, replayPath } from './record-link.ts';

/** The record of each sample game, by `sampleKey`. */
export type SampleRecords = Map<string, GameRecord>;

/** Findings that point at the same game share a key. */
export const sampleKey = ({ setup, number }: Sample): string => JSON.stringify([setup, number]);

const MOST_LINES = 400;

export function SavedSampleLink({
  sample,
  records,
  site,
}: {
  sample: Sample;
  records: SampleRecords;
  site: string;
}): JSX.Element {
  const key = sampleKey(sample);
  const nth = [...records.keys()].indexOf(key) + 1;
  return (
    <>
      <a href={site + replayPath(packRecord(records.get(key) as GameRecord), sample.step)}>Watch {sample.shows}</a>
      <a href={`#sample-${nth}`}>Read game {nth}</a>
    </>
  );
}

function SavedSample({ game, record, nth }: { game: Game; record: GameRecord; nth: number }): JSX.Element {
  const match = replay(game, record);
  const names = record.players?.map(({ name }) => name) ?? [];
  const lines = match.log(SPECTATOR).flatMap((event) => describeEvent(game, event, names) ?? []);
  const { headline, detail } = match.outcome(names);
  return (
    <details class="lab-sample">
      <summary>
        <b>Game {nth}.</b> {headline}. {detail}
      </summary>
      {/* A link to something inside closed details opens them. */}
      <p id={`sample-${nth}`}>
        <a
          download={`${record.game}-${nth}.json`}
          href={`data:application/json;base64,${btoa(strFromU8(strToU8(JSON.stringify(record)), true))}`}
        >
          Save the record
        </a>{' '}
        to open it on any Tablecloth site’s replay page, or with <code>tablecloth replay</code>.
      </p>
      <ol>
        {lines.slice(0, MOST_LINES).map((line, index) => (
          <li key={index}>{line}</li>
        ))}
      </ol>
      {lines.length > MOST_LINES && <p>The record holds {lines.length - MOST_LINES} lines more.</p>}
    </details>
  );
}

/** Every sample game in words, for a reader who has no site to watch it on. */
export function SavedSamples({ game, records }: { game: Game; records: SampleRecords }): JSX.Element {
  return (
    <section class="lab-card">
      <h2>Sample games</h2>
      {[...records].map(([key, record], index) => (
        <SavedSample key={key} game={game} record={record} nth={index + 1} />
      ))}
    </section>
  );
}
