import type { GameRecord } from '../../engine/record.ts';
import { download } from '../../kit/ui/browser/files.ts';

export function downloadRecord(record: GameRecord): void {
  const day = new Date().toISOString().slice(0, 10);
  download(`${record.game}-${day}.json`, JSON.stringify(record), 'application/json');
}
