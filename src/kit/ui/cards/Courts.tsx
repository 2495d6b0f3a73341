import type { JSX } from 'preact';

const GOLD = '#e6ae35';
const SKIN = '#f8dcbb';
const INK = '#33261f';
const BLUE = '#31679b';
const CREAM = '#fffaf0';

function Face(): JSX.Element {
  return (
    <>
      <ellipse cx="50" cy="41" rx="10.5" ry="12" fill={SKIN} />
      <g stroke="none">
        <path d="M44 43.5a2 2 0 1 0-.1 0M56 43.5a2 2 0 1 0 .1 0" fill="#ee9d86" transform="translate(0 3)" />
        <circle cx="45.8" cy="39.5" r="1.3" fill={INK} />
        <circle cx="54.2" cy="39.5" r="1.3" fill={INK} />
      </g>
      <path d="M47 46.5q3 2.4 6 0" fill="none" />
    </>
  );
}

function Robe(): JSX.Element {
  return (
    <>
      <path d="M23 70q2-14 19-17h16q17 3 19 17z" fill="currentColor" stroke="none" />
      <path d="M39 53h22l-5 17H44z" fill={GOLD} stroke="none" />
      <path d="M44 53h12l-3 17h-6z" fill={BLUE} stroke="none" />
      <path d="m33 60 2.5 3.5L33 67l-2.5-3.5zM67 60l2.5 3.5L67 67l-2.5-3.5z" fill={CREAM} stroke="none" />
    </>
  );
}

function Jack(): JSX.Element {
  return (
    <>
      <Robe />
      <path d="M38 31q-5 14-1 20h26q4-6-1-20z" fill="#a9662f" />
      <path d="m40 52 4 7 6-4 6 4 4-7z" fill={CREAM} />
      <Face />
      <path d="M55 26q3-15 19-15-2 13-19 15z" fill={GOLD} />
      <path d="M35 32q-1-12 15-12t16 11q-15-1-31 1z" fill="currentColor" />
      <path d="M37 30h26v4H37z" fill={BLUE} />
    </>
  );
}

function Queen(): JSX.Element {
  return (
    <>
      <Robe />
      <path d="M39 28q-7 10-5 19-4 9 5 11h22q9-2 5-11 2-9-5-19z" fill="#6f3d22" />
      <path d="M43 52h14q0 9-7 10-7-1-7-10z" fill={SKIN} />
      <Face />
      <path d="M39 39q7-2 11-8 4 6 11 8 1-11-11-11T39 39z" fill="#6f3d22" />
      <path d="m40 30-3-12q6 7 9 3l4-7 4 7q3 4 9-3l-3 12q-10-3-20 0z" fill={GOLD} />
      <circle cx="50" cy="24" r="2" fill="currentColor" stroke="none" />
      <circle cx="50" cy="13" r="2" fill={CREAM} />
    </>
  );
}

function King(): JSX.Element {
  return (
    <>
      <Robe />
      <path d="M38 30q-5 12-2 20h28q3-8-2-20z" fill="#e4ded2" />
      <Face />
      <path d="M39.5 42q2 5 6 3.5l4.5-2 4.5 2q4 1.5 6-3.5 2 15-10.5 21-12.5-6-10.5-21z" fill="#f3eee4" />
      <path d="M47 49.5q3 2 6 0" fill="none" />
      <path d="m37 32-2-18 8 8 7-12 7 12 8-8-2 18z" fill={GOLD} />
      <path d="M37 28h26v4H37z" fill="currentColor" />
    </>
  );
}

const FIGURES = [Jack, Queen, King];

/** A double-headed jack, queen or king, for a face of 100 by 140. */
export function Court({ rank }: { rank: number }): JSX.Element {
  const Figure = FIGURES[rank - 11];
  return (
    <g stroke={INK} stroke-width="0.9" stroke-linejoin="round" stroke-linecap="round">
      <Figure />
      <g transform="rotate(180 50 70)">
        <Figure />
      </g>
      <path d="M23 70h54" stroke={GOLD} stroke-width="2.5" />
    </g>
  );
}

export function Jester(): JSX.Element {
  return (
    <g
      transform="translate(-22 22) scale(1.5)"
      stroke={INK}
      stroke-width="0.8"
      stroke-linejoin="round"
      stroke-linecap="round"
    >
      <path d="m42 50-11 11 11-1 1 10 7-8 7 8 1-10 11 1-11-11z" fill="currentColor" />
      <Face />
      <path d="M43 30q0-14 7-20 7 6 7 20z" fill={GOLD} />
      <path d="M39 35q-3-11-11-4 3-18 22-3v6z" fill="currentColor" />
      <path d="M61 35q3-11 11-4-3-18-22-3v6z" fill={BLUE} />
      <g fill={GOLD}>
        <circle cx="28" cy="33" r="2.5" />
        <circle cx="72" cy="33" r="2.5" />
        <circle cx="50" cy="9" r="2.5" />
      </g>
    </g>
  );
}
