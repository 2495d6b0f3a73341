import type { JSX } from 'preact';
import type { BUG_NAMES } from '../state.ts';

export type InsectName = (typeof BUG_NAMES)[number] | 'ant' | 'stinkbug';

const INK = '#33231a';
const WING = '#e6f7ff';

interface HeadProps {
  x: number;
  y: number;
  fill: string;
  size?: number;
  feelers?: boolean;
  sly?: boolean;
}

function Head({ x, y, fill, size = 1, feelers = true, sly }: HeadProps): JSX.Element {
  return (
    <g transform={`translate(${x} ${y}) scale(${size})`} stroke-width={2.4 / size}>
      {feelers && <path d="M-6-13q-1-8-7-10m0-1a1.2 1.2 0 1 0 .1 0M6-13q1-8 7-10m0-1a1.2 1.2 0 1 0 .1 0" />}
      <ellipse rx="17" ry="15" fill={fill} />
      <g stroke="none">
        <path d="M-12.5 5h.1M12.5 5h.1" stroke="#ff8f86" stroke-width="5" />
        <path d="M-6.5-2.5v1M6.5-2.5v1" stroke="#fff" stroke-width="10.5" />
        <path d="M-6-2v1M6-2v1" stroke={INK} stroke-width="6" />
        <path d="M-5-3h.1M7-3h.1" stroke="#fff" stroke-width="2" />
      </g>
      <path d={sly ? 'M-5 8q6 3 11-2M-12-9l9 4M12-9l-9 4' : 'M-4.5 7q4.5 4.5 9 0'} stroke-width="2" />
    </g>
  );
}

/** Draws the left half, and the right half as its mirror image. */
function Both({ children }: { children: JSX.Element | JSX.Element[] }): JSX.Element {
  return (
    <>
      {children}
      <g transform="matrix(-1 0 0 1 100 0)">{children}</g>
    </>
  );
}

const LEGS = 'M28 52l-12-4-4-7M24 66H13l-5 5M29 80l-9 6-1 7';

const DRAWINGS: Record<InsectName, () => JSX.Element> = {
  ladybird: () => (
    <>
      <Both>
        <path d={LEGS} />
        <path d="M50 34a30 30 0 0 0 0 60z" fill="#ee4035" />
        <path d="M30 60h.1M40 80h.1M42 65h.1" stroke-width="9" />
      </Both>
      <Head x={50} y={33} size={1.15} fill="#8b7268" />
    </>
  ),
  bee: () => (
    <>
      <Both>
        <path d="M38 52C28 22 2 28 6 46c2 10 20 12 32 6z" fill={WING} />
        <path d="M36 56C22 50 8 58 14 68c6 7 18-2 22-12z" fill={WING} />
      </Both>
      <path d="M46 88l4 9 4-9z" fill={INK} />
      <ellipse cx="50" cy="64" rx="21" ry="25" fill="#ffc828" />
      <path d="M30 58q20 8 40 0M33 73q17 8 34 0" stroke-width="7" stroke-linecap="butt" />
      <Head x={50} y={33} size={1.12} fill="#ffd95c" />
    </>
  ),
  butterfly: () => (
    <>
      <Both>
        <path d="M47 60C20 56 8 72 16 86c10 13 28-2 31-26z" fill="#ff9f3e" />
        <path d="M47 58C38 16 2 12 4 38c1 20 22 27 43 20z" fill="#ff74ad" />
        <path d="M18 38h.1M28 76h.1" stroke="#fff6c9" stroke-width="12" />
        <path d="M31 52h.1" stroke="#fff6c9" stroke-width="6" />
      </Both>
      <ellipse cx="50" cy="63" rx="7" ry="22" fill="#a985e0" />
      <Head x={50} y={35} size={0.9} fill="#c3a5f2" />
    </>
  ),
  grasshopper: () => (
    <>
      <path d="M22 28Q18 10 6 8M34 26Q40 8 56 6M36 66l-7 19h-7M48 70l-2 15h-7" />
      <path d="M32 46c24-2 52 10 62 24-20 8-52 6-62-8z" fill="#63b83f" />
      <path d="M72 36l14 49h9" stroke-width="3.5" />
      <path d="M52 66q-3-20 20-32 3 22-12 34-6 3-8-2z" fill="#a6e06a" />
      <Head x={27} y={43} size={1.15} fill="#a6e06a" feelers={false} />
    </>
  ),
  beetle: () => (
    <>
      <Both>
        <path d={LEGS} />
        <path d="M43 26C28 22 28 8 42 3c-4 5-4 7-3 9l6-1-4 5q2 4 7 6z" fill="#ffd36b" />
        <path d="M50 44H30c-12 22-4 50 20 51z" fill="#3f74e0" />
        <path d="M33 60q-2 12 4 21" stroke="#a9c9ff" stroke-width="4" />
      </Both>
      <Head x={50} y={37} size={1.1} fill="#79a7f7" feelers={false} />
    </>
  ),
  caterpillar: () => (
    <>
      <path d="M87 80v8M69 78v10M50 80v8M31 76v12" stroke-width="4" />
      <circle cx="86" cy="71" r="10" fill="#ffe066" />
      <circle cx="69" cy="64" r="14" fill="#43bf8a" />
      <circle cx="50" cy="68" r="14" fill="#ffe066" />
      <circle cx="31" cy="63" r="15" fill="#43bf8a" />
      <path d="M72 59h.1M54 64h.1M35 66h.1" stroke="#ff8a4c" stroke-width="6" />
      <Head x={27} y={39} size={1.2} fill="#7fdcae" />
    </>
  ),
  dragonfly: () => (
    <>
      <Both>
        <path d="M47 44C30 26 2 26 3 37c1 10 26 12 44 7z" fill={WING} />
        <path d="M47 49C28 46 4 54 9 63c6 8 28-3 38-14z" fill={WING} />
        <path d="M40 42 14 36M40 52l-21 7" stroke="#7fcbe6" />
      </Both>
      <path d="M42 38h16l-4 55q-4 6-8 0z" fill="#1fb5c9" />
      <path d="M44 62h12M45 72h10M46 82h8" />
      <Head x={50} y={24} size={1.05} fill="#63d8e3" feelers={false} />
    </>
  ),
  firefly: () => (
    <>
      <circle cx="50" cy="74" r="25" fill="#ffe95c" opacity=".55" stroke="none" />
      <path d="M19 80l-8 2M27 94l-5 4M81 80l8 2M73 94l5 4" stroke="#f5a900" stroke-width="3.5" />
      <ellipse cx="50" cy="72" rx="16" ry="19" fill="#fff36e" />
      <path d="M35 42h30v21q-15 6-30 0z" fill="#f08a4b" />
      <Both>
        <path d="M47 42C26 36 12 54 14 70c18 2 30-12 33-28z" fill="#565089" />
      </Both>
      <Head x={50} y={31} size={1.05} fill="#ffa869" />
    </>
  ),
  moth: () => (
    <>
      <Both>
        <path d="M47 56 22 72q0 20 16 17 8-10 9-33z" fill="#e9ddf7" />
        <path d="M47 42C26 36 6 52 3 72c16 10 38 0 44-18z" fill="#a992cf" />
        <circle cx="22" cy="61" r="5.5" fill="#fff0b8" />
        <path d="M44 22Q40 4 24 6q2 16 20 16z" fill="#f2c98a" />
        <path d="M44 22 31 11" stroke-width="1.5" />
      </Both>
      <ellipse cx="50" cy="65" rx="9" ry="21" fill="#fbeed5" />
      <path d="M43 62q7 4 14 0M44 72q6 4 12 0" stroke-width="1.8" />
      <Head x={50} y={35} fill="#fbeed5" feelers={false} />
    </>
  ),
  ant: () => (
    <>
      <path d="M46 64l-12 9-4 14h-6M51 66l-2 10 1 11h-6M56 64l10 12 5 11h6" stroke-width="3" />
      <ellipse cx="77" cy="54" rx="20" ry="15" transform="rotate(-18 77 54)" fill="#b5432a" />
      <path d="M72 46q8-4 15-1" stroke="#e88f72" stroke-width="3.5" />
      <circle cx="50" cy="58" r="10" fill="#b5432a" />
      <Head x={26} y={42} size={1.2} fill="#dd6b4a" />
    </>
  ),
  stinkbug: () => (
    <>
      <Both>
        <path d="M11 34q-7-7 0-13t0-14M23 26q-5-5 0-10t0-11" stroke="#8fc718" stroke-width="4" />
        <path d={LEGS} />
      </Both>
      <path d="M34 38 17 52l9 7q0 26 24 37 24-11 24-37l9-7-17-14z" fill="#7c8a2e" />
      <path d="M31 57h38L50 81z" fill="#b5bd4c" />
      <path d="M50 81v14" />
      <Head x={50} y={35} size={1.12} fill="#b5bd4c" sly />
    </>
  ),
};

interface InsectProps {
  name: InsectName;
  /** Inside another SVG: the top left corner and the size. Otherwise CSS sizes it. */
  x?: number;
  y?: number;
  size?: number;
}

export function Insect({ name, x, y, size }: InsectProps): JSX.Element {
  return (
    <svg
      class={size ? undefined : 'bugs-insect'}
      viewBox="0 0 100 100"
      {...{ x, y }}
      width={size}
      height={size}
      aria-hidden="true"
    >
      <g fill="none" stroke={INK} stroke-width="2.4" stroke-linecap="round" stroke-linejoin="round">
        {DRAWINGS[name]()}
      </g>
    </svg>
  );
}
