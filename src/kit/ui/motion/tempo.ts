/** What the page multiplies `Game.pace` by, as the player's settings ask: 1 as usual, 0 for no pauses. */
export const tempo = { scale: 1 };
