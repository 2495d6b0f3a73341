import { cpSync, mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { edit } from './tutorial.ts';

const CARDS = `Card Name,Qty,Price,Strength,Acorns,Kind,Colour,Image,Text
Żółw,4,1,1,3,Reptile,green,Turtle,"Gain 2 {acorn} and 1 {coin}.
Then rest."
Σκίουρος,4,2,2,2,Rodent,#c06020,art/turtle.svg,${'A very long text that has to shrink to fit its place. '.repeat(6)}
Ёжик в тумане,2,3,5,0,Spiky,blue,missing.png,Lose 1 {heart}.
`;
const picture = (body) => `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 60">${body}</svg>`;

/** The template's game, with a designer's own headings, alphabets, pictures and icons. */
export function writeArtGame(folder) {
  cpSync(new URL('../../templates/own-game', import.meta.url), folder, { recursive: true });
  mkdirSync(join(folder, 'art'));
  writeFileSync(join(folder, 'cards.csv'), CARDS);
  const turtle =
    '<rect width="100" height="60" fill="#9cf"/><path d="M20 48a30 30 0 0 1 60 0z" fill="#282"/><circle cx="86" cy="42" r="7" fill="#6b4"/>';
  writeFileSync(join(folder, 'art/turtle.svg'), picture(turtle));
  writeFileSync(join(folder, 'acorn.svg'), picture('<ellipse cx="50" cy="30" rx="40" ry="30" fill="#853"/>'));
  const look = "look: { cost: 'price', value: 'strength', type: 'kind', icons: { acorn: 'acorn.svg' } },";
  edit(join(folder, 'game.ts'), '  cards,', `  cards,\n  ${look}`);
  return join(folder, 'game.ts');
}
