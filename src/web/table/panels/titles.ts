import type { Question } from '../../parts/Dialog.tsx';

export const TITLES = {
  menu: 'This table',
  rules: 'How to play',
  log: 'Log',
  chat: 'Chat',
  people: 'Players',
  invite: 'Invite friends',
  join: 'Join the table',
  move: 'Move to another device',
  settings: 'Settings',
  note: 'A note for the designer',
  questions: 'About the last game',
  next: 'The next game',
};

export type Panel = keyof typeof TITLES | Question;
