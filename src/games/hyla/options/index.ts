import { type DataOption, type OptionSpecs, parsedFile, perOptions } from '../../../engine/options.ts';
import { type Friend, notesOnFriends, readFriends, writeFriends } from './friends.ts';
import { cleanPath, type Path, readPath, USUAL_PATH } from './path.ts';
import { USUAL_FRIENDS } from './usual-friends.ts';

export interface HylaOptions {
  fourMoves: boolean;
  keepEffortWhenShort: boolean;
  board: string;
  friends: string;
}

const board: DataOption<Path> = {
  kind: 'data',
  default: USUAL_PATH,
  label: 'Board',
  about: 'A text file: S start, . plain, H Hyla, E event, F finish.',
  presets: [
    { name: 'usual', label: 'The school year', text: USUAL_PATH },
    { name: 'short', label: 'One term (short)', text: 'S.HH.H.EEE.H.HH.EEEH.H.H.EEEF' },
  ],
  accept: '.txt',
  clean: cleanPath,
  parse: readPath,
};

const friends: DataOption<Friend[]> = {
  kind: 'data',
  default: USUAL_FRIENDS,
  label: 'Friends',
  about: 'A spreadsheet (.csv or .xlsx) with the columns "name" and "points".',
  accept: '.csv,.tsv,.txt,.xlsx',
  clean: (text) => writeFriends(readFriends(text)),
  parse: readFriends,
  notes: notesOnFriends,
};

export const options: OptionSpecs = {
  fourMoves: {
    kind: 'flag',
    default: false,
    label: 'A 4 moves you too',
    about: 'A 4 gives its effort and also moves you four squares.',
  },
  keepEffortWhenShort: {
    kind: 'flag',
    default: false,
    label: 'Keep your effort when short',
    about: 'If you cannot pay at an event, you keep the effort that you had.',
  },
  board,
  friends,
};

/** The board and the friend deck. */
export const boxOf = perOptions((chosen: HylaOptions) => ({
  path: parsedFile(board, chosen.board),
  cards: parsedFile(friends, chosen.friends),
}));
