// `tablecloth/engine`: the whole contract, matches, records and the conformance suite.
export { type Chance, SecureChance, SeededChance } from '../engine/chance.ts';
export { type Fault, findFaults } from '../engine/conformance/index.ts';
export type {
  AnyView,
  Bot,
  BotSpec,
  Game,
  GameEvent,
  GameInfo,
  HostInput,
  Level,
  Measure,
  Mode,
  Move,
  Names,
  Open,
  Outcome,
  Shape,
  State,
  Tell,
  View,
} from '../engine/contract/index.ts';
export { InputError } from '../engine/errors.ts';
export { Match } from '../engine/match.ts';
export { type Argument, defineNotation, type MoveForm, oneOf, wholeNumber } from '../engine/notation.ts';
export {
  type DataOption,
  type OptionSpec,
  type OptionSpecs,
  type Options,
  parsedFile,
  perOptions,
} from '../engine/options.ts';
export { readRecord } from '../engine/read-record.ts';
export type { GameRecord, Step } from '../engine/record.ts';
export { ScriptedChance } from '../engine/recorded-chance.ts';
export { replay } from '../engine/replay.ts';
export {
  type Audience,
  allBut,
  allSeats,
  EVERYONE,
  includes,
  NOBODY,
  nextSeat,
  only,
  type Seat,
  SPECTATOR,
  shareOfWin,
} from '../engine/seats.ts';
export { copyOpen, imagineOpenGame } from '../engine/state.ts';
export {
  awaitVerdict,
  chooseInSecret,
  endGame,
  markDone,
  newOpen,
  passTurn,
  startRace,
  startRealTime,
  withoutSecrets,
} from '../engine/turns.ts';
