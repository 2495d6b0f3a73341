import bear from 'virtual:icon/fluent-emoji-flat/bear';
import cat from 'virtual:icon/fluent-emoji-flat/cat-face';
import dog from 'virtual:icon/fluent-emoji-flat/dog-face';
import fox from 'virtual:icon/fluent-emoji-flat/fox';
import frog from 'virtual:icon/fluent-emoji-flat/frog';
import hedgehog from 'virtual:icon/fluent-emoji-flat/hedgehog';
import koala from 'virtual:icon/fluent-emoji-flat/koala';
import monkey from 'virtual:icon/fluent-emoji-flat/monkey-face';
import octopus from 'virtual:icon/fluent-emoji-flat/octopus';
import owl from 'virtual:icon/fluent-emoji-flat/owl';
import panda from 'virtual:icon/fluent-emoji-flat/panda';
import penguin from 'virtual:icon/fluent-emoji-flat/penguin';
import pig from 'virtual:icon/fluent-emoji-flat/pig-face';
import rabbit from 'virtual:icon/fluent-emoji-flat/rabbit-face';
import robot from 'virtual:icon/fluent-emoji-flat/robot';
import tiger from 'virtual:icon/fluent-emoji-flat/tiger-face';
import turtle from 'virtual:icon/fluent-emoji-flat/turtle';
import type { JSX } from 'preact';
import { Icon } from '../Icon.tsx';

const ANIMALS = {
  fox,
  frog,
  owl,
  cat,
  dog,
  panda,
  rabbit,
  bear,
  tiger,
  penguin,
  octopus,
  turtle,
  hedgehog,
  koala,
  pig,
  monkey,
};
const DRAWINGS = Object.values(ANIMALS);
const TINTS = ['#bfe3f2', '#ffe3a3', '#d5ecc2', '#e3d4f7', '#c4ebe2', '#ffc9b8', '#b9d7f7', '#ffe9b8'];
const BOT_TINT = '#d8dde3';

/** What each picture shows, by its number. */
export const PICTURE_NAMES = Object.keys(ANIMALS);

interface AvatarProps {
  picture: number;
  bot?: boolean;
  /** Pixels, or a CSS length. */
  size?: number | string;
}

/** A player's picture. It is decoration: put the name beside it. */
export function Avatar({ picture, bot = false, size = 36 }: AvatarProps): JSX.Element {
  const side = typeof size === 'number' ? `${size}px` : size;
  const background = bot ? BOT_TINT : TINTS[picture % TINTS.length];
  return (
    <span class="avatar" style={{ width: side, height: side, background }}>
      <Icon icon={bot ? robot : (DRAWINGS[picture % DRAWINGS.length] ?? fox)} size="74%" />
    </span>
  );
}
