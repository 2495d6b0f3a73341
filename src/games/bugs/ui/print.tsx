import type { JSX } from 'preact';
import { capitalised } from '../../../engine/words.ts';
import { BackDrawing } from '../../../kit/print/CardDrawing.tsx';
import type { Printable } from '../../../kit/print/printable.ts';
import { Words } from '../../../kit/print/Words.tsx';
import { BUG_NAMES, type BugsOptions } from '../state.ts';
import { Insect, type InsectName } from './Insect.tsx';

const TINTS: Partial<Record<InsectName, string>> = { ant: '#f9c9c0', stinkbug: '#dcd0ee' };

function Face({ name }: { name: InsectName }): JSX.Element {
  return (
    <g>
      <rect x="2" y="2" width="59" height="84" rx="3" fill={TINTS[name] ?? '#e2f3cf'} data-ink="true" />
      <Insect name={name} x={5.5} y={11} size={52} />
      {name === 'ant' && (
        <>
          <path d="M48.5 4h6l4.5 4.5v6L54.5 19h-6L44 14.5v-6z" fill="#fff" stroke="#cf3527" stroke-width="1.4" />
          <Words box={[45.5, 8, 12, 7]} text="STOP" size={4.5} colour="#cf3527" isBold />
        </>
      )}
      <Words box={[5, 68, 53, 14]} text={capitalised(name)} size={8} isBold />
    </g>
  );
}

export default function print({ bugs, ants, stinkbugs }: BugsOptions): Printable {
  const counts: [InsectName, number][] = [
    ...BUG_NAMES.map((name, kind): [InsectName, number] => [name, Math.ceil((bugs - kind) / BUG_NAMES.length)]),
    ['ant', ants],
    ['stinkbug', stinkbugs],
  ];
  const cards = counts.map(([name, copies]) => ({
    name: capitalised(name),
    copies: Math.max(0, copies),
    face: <Face name={name} />,
  }));
  return {
    decks: [{ name: 'deck', cards, back: <BackDrawing title="Bugs! Bugs! Bugs!" /> }],
    rules: [
      {
        title: 'Your turn',
        paragraphs: [
          'Shuffle the cards, and lay them face down in one pile. Every turn starts by turning up a card.',
          'Keep a bug in front of you. Then turn another card, or stop.',
          'An ant ends your turn. You keep all your bugs.',
          'A stinkbug stays in front of you, and whoever had one is rid of it. Then turn another card, or stop.',
        ],
      },
      {
        title: 'Who wins',
        paragraphs: [
          'The game is over when the pile runs out. Whoever has the stinkbug cannot win. Of the others, the player with the most bugs wins.',
        ],
      },
    ],
  };
}
