import { lchownSync, statSync } from 'node:fs';
import { dirname } from 'node:path';

/** A file that root makes in a service's data folder would be closed to the service, so it goes to the folder's owner. */
export function giveToFolderOwner(file: string): void {
  if (process.getuid?.() !== 0) return;
  const { uid, gid } = statSync(dirname(file));
  if (statSync(file).uid !== uid) lchownSync(file, uid, gid);
}
