import { writeFriends } from './friends.ts';

const NAMES_BY_POINTS = [
  `Alex Ari Ash Bo Cam Cruz Dara Eli Fin Gabi Indy Jo Jules Kai Kit Lee Lou Max Mika Nico Noor Pat Ray Ren Sam Sky
   Tal Val Yuki`,
  `Ade Billie Blair Casey Dani Eden Emery Ezra Hao Isa Jamie Jin Kim Lior Luca Mel Nat Noa Remy Riley Sasha Shay
   Toni Zia`,
  'Amal Andy Avery Chidi Drew Ellis Frankie Haru Jesse Kiran Marley Minh Quinn René Robin Rowan Sol Teddy Wren',
];

export const USUAL_FRIENDS = writeFriends(
  NAMES_BY_POINTS.flatMap((names, index) => names.split(/\s+/).map((name) => ({ name, points: index + 1 }))),
);
