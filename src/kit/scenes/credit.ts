/** The credit on the rules page of a minigame from Virtual Machine. */
export const minigameCredit = (name: string): string =>
  `${name} is a minigame from the role-playing game Virtual Machine, whose text is under CC BY-SA 3.0.`;
