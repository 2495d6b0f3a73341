import type { JSX } from 'preact';
import '../widgets.css';

/** A name that may be cut short. The number that tells "Bot 1 (easy)" from "Bot 2 (easy)" is the last thing to go. */
export function PlayerName({ name }: { name: string }): JSX.Element {
  const [, stem, number, rest] = /^(.+)( \d+)( \(.+\))?$/.exec(name) ?? [];
  if (!number) return <bdi>{name}</bdi>;
  return (
    <bdi class="kit-name">
      <span>{stem}</span>
      <span class="kit-name-number">{number}</span>
      <span class="kit-name-rest">{rest}</span>
    </bdi>
  );
}
