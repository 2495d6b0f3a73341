// A designer's game has no artwork, so its box and its cloth are made from its id: the same each time, and seldom like its neighbour's.
import type { GameUi } from '../../kit/ui/board.ts';

const CLOTHS = ['#2f5d46', '#27506e', '#6b2f35', '#4a3a6b', '#1f5a5c', '#5d4424', '#45562a'];
const WEAVES = ['linen', 'gingham', 'felt', 'plaid', 'stripes', 'dots'] as const;
const WOODS = ['#ff9478', '#79c2f7', '#ffd45e', '#8fd88a', '#cdaaf7'];

/** Gives a different choice for each `salt`. */
function chooser(id: string): <Item>(items: readonly Item[], salt: string) => Item {
  return (items, salt) => {
    const hash = [...(salt + id)].reduce((sum, letter) => Math.imul(sum ^ letter.charCodeAt(0), 16_777_619), 1);
    return items[(hash >>> 9) % items.length];
  };
}

export function ownCloth(id: string): GameUi['cloth'] {
  const choose = chooser(id);
  return { colour: choose(CLOTHS, 'cloth'), weave: choose(WEAVES, 'weave') };
}

const PATTERNS = [
  '<path d="M0 0h20v40H0z"/><path d="M0 0h40v20H0z"/>',
  '<circle cx="10" cy="10" r="6"/><circle cx="30" cy="30" r="6"/>',
  '<path d="M20 0 40 20 20 40 0 20z"/>',
  '<path d="M0 0h16v40H0zM22 0h4v40h-4z"/>',
];

const pawn = (colour: string): string =>
  `<path d="M-27 42q2-17 17-46h20q15 29 17 46z" fill="${colour}"/><circle cy="-20" r="20" fill="${colour}"/>`;
const die = (): string =>
  '<rect x="-29" y="-29" width="58" height="58" rx="12" fill="#fff6e3"/><path d="M-14-14h0M14-14h0M0 0h0M-14 14h0M14 14h0" stroke-width="11" stroke-linecap="round"/>';
const chips = (colour: string): string =>
  [22, 8, -6]
    .map(
      (y) =>
        `<path d="M-34 ${y}v11a34 14 0 0 0 68 0v-11" fill="${colour}"/><ellipse cy="${y}" rx="34" ry="14" fill="${colour}"/>`,
    )
    .join('');
const cards = (colour: string): string =>
  `<rect x="-40" y="-44" width="60" height="84" rx="7" fill="#b93527" transform="rotate(-14)"/><rect x="-22" y="-44" width="60" height="84" rx="7" fill="#fffdf7"/><path d="m8-24 15 22L8 20-7-2z" fill="${colour}"/>`;

/** The picture on the lid, as a URL: the game's initial on a seal, between two playing things. */
export function ownCover(id: string, name: string): string {
  const choose = chooser(id);
  const things = [pawn, die, chips, cards];
  const left = choose(things, 'left');
  const right = choose(
    things.filter((thing) => thing !== left),
    'right',
  );
  const initial = /[\p{L}\d]/u.exec(name)?.[0].toUpperCase() ?? '';
  const { colour } = ownCloth(id);
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 400 300">
    <pattern id="p" width="40" height="40" patternUnits="userSpaceOnUse"><g fill="#fff6e3" fill-opacity=".1">${choose(PATTERNS, 'weave')}</g></pattern>
    <rect width="400" height="300" fill="${colour}"/><rect width="400" height="300" fill="url(#p)"/>
    <rect x="14" y="14" width="372" height="272" rx="10" fill="none" stroke="#ecd6a8" stroke-width="3" stroke-dasharray="10 8"/>
    <g stroke="#33231a" stroke-width="4" stroke-linejoin="round">
      <circle cx="200" cy="136" r="92" fill="${choose(WOODS, 'seal')}"/><circle cx="200" cy="136" r="74" fill="#fff6e3"/>
      <g transform="translate(92 212) rotate(-9) scale(1.15)">${left(choose(WOODS, 'first'))}</g>
      <g transform="translate(308 214) rotate(11) scale(1.15)">${right(choose(WOODS, 'second'))}</g>
    </g>
    <text x="200" y="174" font-family="Georgia,serif" font-size="108" font-weight="700" text-anchor="middle" fill="${colour}">${initial}</text>
  </svg>`;
  return `data:image/svg+xml,${encodeURIComponent(svg)}`;
}
