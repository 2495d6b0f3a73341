import type { JSX } from 'preact';
import { pick, SeededChance } from '../../../engine/chance.ts';
import type { Friend } from '../options/friends.ts';

const INK = '#33231a';
const SKINS = ['#ffe0c7', '#f6c9a0', '#e2a977', '#c68750', '#9c6238', '#7d4a2a'];
const HAIRS = ['#2a1d18', '#2a1d18', '#54331d', '#8a5226', '#d0642a', '#eac054'];
const SHIRTS = ['#e8584a', '#3f8fdc', '#f3b72e', '#3fae7a', '#9a6fd6', '#f07fb0', '#2db6b6'];

/** What is behind the head, and the fringe. */
const HAIRSTYLES = [
  ['', 'M13 30Q10 8 30 8t17 22q-3-8-6-12-10 5-23 2-3 3-5 10z'],
  ['M9 50Q4 7 30 7t21 43z', 'M13 28q1-19 17-19t17 19q-12-3-17-12-5 9-17 12z'],
  [
    'M11 36a8 8 0 0 1-3-14 9 9 0 0 1 9-13 10 10 0 0 1 13-4 10 10 0 0 1 13 4 9 9 0 0 1 9 13 8 8 0 0 1-3 14z',
    'M14 25q2-14 16-14t16 14q-5-7-16-7t-16 7z',
  ],
  ['M11 6a8 8 0 1 0 .1 0M49 6a8 8 0 1 0 .1 0', 'M13 29q0-19 17-19t17 19q-9-4-17-11-8 7-17 11z'],
  ['', 'M13 29 10 14l7 1 2-9 7 4 5-7 5 7 7-4 1 9 7-1-4 15-5-9H18z'],
  ['M9 42Q6 8 30 8t21 34q-21 6-42 0z', 'M13 24q2-15 17-15t17 15z'],
  ['M30 0a7 7 0 1 0 .1 0', 'M13 29q0-19 17-19t17 19q-4-11-9-12-8 7-21 5z'],
];

const MOUTHS = ['M24 39q6 6 12 0', 'M24 38h12q-1 7-6 7t-6-7z', 'M25 40q6 3 11-2'];

const seedOf = ({ name, face }: Friend): number =>
  face ?? [...name].reduce((seed, letter) => (seed * 131 + (letter.codePointAt(0) ?? 0)) % 1_000_003, 7);

/** A friend's portrait, put together from parts that the name or the face number picks. */
export function Face({ friend, size }: { friend: Friend; size?: number }): JSX.Element {
  const looks = new SeededChance(seedOf(friend));
  const [skin, hair, shirt, mouth] = [SKINS, HAIRS, SHIRTS, MOUTHS].map((choices) => pick(choices, looks));
  const [back, fringe] = pick(HAIRSTYLES, looks);
  const extra = looks.below(5);
  return (
    <svg
      class="hyla-face"
      viewBox="0 0 60 60"
      width={size}
      height={size}
      aria-hidden="true"
      stroke-linecap="round"
      stroke-linejoin="round"
    >
      <rect width="60" height="60" fill={shirt} opacity=".25" />
      <path d={back} fill={hair} />
      <path d="M9 60q2-13 21-13t21 13z" fill={shirt} />
      <path d="M13 32h.1M47 32h.1M30 47v1" stroke={skin} stroke-width="8" />
      <ellipse cx="30" cy="30" rx="17" ry="18" fill={skin} />
      <path d={fringe} fill={hair} />
      <path d="M19 37h.1M41 37h.1" stroke="#ff6f61" stroke-width="5" opacity=".35" />
      <path d="M23 30v1.5M37 30v1.5" stroke={INK} stroke-width="3.6" />
      <path d={mouth} fill={mouth.endsWith('z') ? '#fff' : 'none'} stroke={INK} stroke-width="1.7" />
      {extra === 0 && <path d="M29 31a6 6 0 1 0 0 .1h2a6 6 0 1 0 0-.1" fill="none" stroke={INK} stroke-width="1.5" />}
      {extra === 1 && <path d="M13 22Q14 6 30 6t17 14l9 3z" fill={shirt} />}
    </svg>
  );
}
