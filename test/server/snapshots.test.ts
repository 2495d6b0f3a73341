import { test } from 'vitest';
import { checkSnapshots } from '../../src/host/snapshots.fixture.ts';
import { galleryGame } from '../support/gallery.ts';

test.each(['go-fish', 'goofspiel', 'werewolf'])(
  "the gallery's %s opens from a snapshot just as from all its entries",
  async (name) => checkSnapshots(await galleryGame(name), 24),
);
