import type { Game } from '../../engine/contract/index.ts';
import { imagineOpenGame } from '../../engine/state.ts';
import { withoutSecrets } from '../../engine/turns.ts';
import { bot } from './bots/index.ts';
import { namingPlaces } from './ground/place-names.ts';
import { info } from './info.ts';
import { cleanMap } from './map/check.ts';
import { MAPS } from './map/maps.ts';
import { notesOnSheet } from './map/sheet.ts';
import { forms, read, write } from './notation.ts';
import { playMove, setOut } from './rules/index.ts';
import { audit, measures, pieces, score } from './rules/measures.ts';
import { listMoves } from './rules/moves.ts';
import { refusal } from './rules/refusal.ts';
import { type Excalibur, NONE } from './state.ts';
import { describeMoves } from './words/hint.ts';
import { describe, outcome, pace } from './words/index.ts';

const excalibur: Game<Excalibur> = {
  info,
  version: 1,
  options: {
    map: {
      kind: 'data',
      label: 'Map',
      about: 'One of ours, or a text file of your own from the map painter.',
      default: MAPS[0].text,
      presets: MAPS,
      accept: '.txt,.csv,.xlsx',
      clean: cleanMap,
      notes: notesOnSheet,
    },
    ground: {
      kind: 'choice',
      label: 'Ground',
      about: 'On paper a soldier stands on a square. With the ruler he stands anywhere, and his move is measured.',
      default: 'paper',
      choices: [
        { value: 'paper', label: 'Graph paper' },
        { value: 'ruler', label: 'Tablecloth and ruler' },
      ],
      omitDefault: true,
    },
    maxRounds: {
      kind: 'number',
      label: 'Round limit',
      about: 'After this the side with more castles wins, then more farms, then more soldiers.',
      default: 40,
      min: 1,
      max: 200,
    },
  },
  secrets: false,
  drafts: true,
  roles: ['Red', 'Blue'],
  start: (_seats, options, _chance, tell) => withoutSecrets(setOut(options, tell)),
  moves: (open, _own, _seat, out) => listMoves(open, out),
  refusal: (view, move) => refusal(view.open, move),
  refusesUnlisted: true,
  forms,
  play: (state, _seat, move, chance, tell) => playMove(state.open, move, chance, namingPlaces(state.open, tell)),
  payoff: (open, seat) => (open.winner === NONE ? 0.5 : Number(open.winner === seat)),
  write,
  read,
  describe,
  describeMoves,
  pace,
  outcome,
  imagine: imagineOpenGame,
  bot,
  measures,
  ending: (open) => open.ending ?? 'unfinished',
  score: (state, seat) => score(state.open, seat),
  pieces,
  audit: (state) => audit(state.open),
};

export default excalibur;
