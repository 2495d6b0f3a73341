import { capitalised } from '../engine/words.ts';
import { PICTURE_NAMES } from '../kit/ui/players/Avatar.tsx';
import { changeSettings, settings } from './settings.ts';

/** A player is a name and a picture. With no name, they go by the animal in the picture. */
export interface Person {
  name: string;
  picture: number;
}

export function animalName(picture: number): string {
  const animal = PICTURE_NAMES[picture % PICTURE_NAMES.length];
  return capitalised(animal);
}

export const named = ({ name, picture }: Person): Person => ({ name: name.trim() || animalName(picture), picture });

/** Somebody else at this device, with a picture that differs from the others'. */
export const companionOf = ({ picture }: Person, number: number): Person => ({
  name: '',
  picture: number === 0 ? picture : (picture + number) % GIVEN_PICTURES,
});

// The last two are the pig and the monkey: names to choose, not to be given.
const GIVEN_PICTURES = PICTURE_NAMES.length - 2;

if (settings.value.picture === null) changeSettings({ picture: Math.floor(Math.random() * GIVEN_PICTURES) });

/** The owner of this device. */
export const me = (): Person => ({ name: settings.value.name, picture: settings.value.picture ?? 0 });
