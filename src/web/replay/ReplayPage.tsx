import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { messageOf } from '../../engine/errors.ts';
import { readRecord } from '../../engine/read-record.ts';
import type { GameRecord } from '../../engine/record.ts';
import { readTextFile } from '../../kit/ui/browser/files.ts';
import { type Box, openBox } from '../catalog.ts';
import { FileButton } from '../parts/fields.tsx';
import { Page, Waiting } from '../parts/Page.tsx';
import { useLoaded } from '../parts/use-loaded.ts';
import type { Route } from '../router.ts';
import { Problem } from '../setup/OptionFields.tsx';
import { Replay } from './Replay.tsx';
import { recordAt } from './records.ts';
import { Timeline } from './timeline.ts';

const MOST_MEGABYTES = 20;

interface Showing {
  box: Box;
  timeline: Timeline;
  overruling?: string;
}

async function prepare(record: GameRecord): Promise<Showing> {
  const box = await openBox(record.game, record.version);
  return { box, timeline: new Timeline(box.game, record) };
}

function OpenRecord({ onOpen }: { onOpen(showing: Showing): void }): JSX.Element {
  const [problem, setProblem] = useState('');
  const open = (file: File): Promise<void> =>
    readTextFile(file, MOST_MEGABYTES)
      .then((text) => prepare(readRecord(text)))
      .then(onOpen, (error) => setProblem(messageOf(error)));
  return (
    <Page title="Open a record">
      <p>Every finished game can be saved as a record. Open one to step through it. The file stays on this device.</p>
      <FileButton label="Choose a record" accept=".json,application/json" onFile={open} />
      <Problem text={problem} />
    </Page>
  );
}

export default function ReplayPage({ place }: { place: Route }): JSX.Element {
  const [uploaded, setUploaded] = useState<Showing>();
  const { value, error } = useLoaded(async () => {
    const found = await recordAt(place);
    return found ? { ...(await prepare(found.record)), overruling: found.overruling } : null;
  }, []);
  const showing = uploaded ?? value;
  if (showing) return <Replay {...showing} place={place} />;
  return value === null ? <OpenRecord onOpen={setUploaded} /> : <Waiting error={error} />;
}
